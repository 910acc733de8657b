package network

import (
	"io"
	"strings"
	"testing"

	"github.com/beevik/etree"
	"github.com/google/go-cmp/cmp"

	"github.com/markergraph/markergraph/internal/output/table"
)

func roadmapOf(rows ...[]any) *Network {
	return Roadmap(&table.Table{Columns: []string{"from", "to", "datasets", "from_year", "to_year", "inferred", "evidence"}, Rows: rows})
}

func written(t *testing.T, write func(io.Writer) error) string {
	t.Helper()
	var out strings.Builder
	if err := write(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// expect takes no notice of how much white space stands between words.
func expect(t *testing.T, got, want string) {
	t.Helper()
	if diff := cmp.Diff(strings.Fields(want), strings.Fields(got)); diff != "" {
		t.Errorf("%s\nin\n%s", diff, got)
	}
}

func TestDrawings(t *testing.T) {
	n := roadmapOf(
		[]any{"A", "B", []any{"X", "Y"}, int64(2015), int64(2016), false, ""},
		[]any{"B", "C", []any{}, int64(2016), nil, true, ""})
	expect(t, written(t, n.WriteDOT), `digraph roadmap { rankdir="LR";
		n1[label="A (2015)",shape="box"]; n2[label="B (2016)",shape="box"]; n3[label="C",shape="box"];
		n1->n2[label="X, Y"]; n2->n3[label="",style="dashed"]; }`)
	expect(t, written(t, n.WriteMermaid), `flowchart LR n1["A (2015)"] n2["B (2016)"] n3["C"] n1 -->|"X, Y"| n2 n2 -.-> n3`)
}

func TestTreeHangsAMethodUnderItsLatestParentAndPutsTheFocusFirst(t *testing.T) {
	n := roadmapOf(
		[]any{"Lone", "Focus", []any{}, int64(2010), int64(2018), false, ""},
		[]any{"Root", "Early", []any{"X"}, int64(2014), int64(2015), false, ""},
		[]any{"Root", "Late", []any{}, int64(2014), int64(2016), true, ""},
		[]any{"Late", "Focus", []any{"X", "Y"}, int64(2016), int64(2018), false, ""})
	want := []string{
		"Root (2014)\n",
		"├─ Late (2016)  [inferred]\n",
		"│  └─ Focus (2018) ◀  on X, Y; also after Lone\n",
		"└─ Early (2015)  on X\n",
	}
	if diff := cmp.Diff(want, n.Tree("Focus")); diff != "" {
		t.Error(diff)
	}
}

func TestExchangeFormatsFindColumnsByName(t *testing.T) {
	n := &Network{
		Nodes: &table.Table{
			Columns: []string{"label", "papers", "id", "year"},
			Rows:    [][]any{{"A", int64(3), "a", nil}, {"B", int64(2), "b", int64(2016)}},
		},
		Edges:      &table.Table{Columns: []string{"weight", "target", "source"}, Rows: [][]any{{0.0625, "b", "a"}, {2.0, "a", "b"}}},
		Undirected: true,
	}
	expect(t, written(t, n.WriteGraphML), `<?xml version="1.0" encoding="UTF-8"?> <graphml xmlns="http://graphml.graphdrawing.org/xmlns">
		<key id="n0" for="node" attr.name="label" attr.type="string"/>
		<key id="n1" for="node" attr.name="papers" attr.type="long"/>
		<key id="n3" for="node" attr.name="year" attr.type="long"/>
		<key id="e0" for="edge" attr.name="weight" attr.type="double"/>
		<graph edgedefault="undirected">
		<node id="a"><data key="n0">A</data><data key="n1">3</data></node>
		<node id="b"><data key="n0">B</data><data key="n1">2</data><data key="n3">2016</data></node>
		<edge source="a" target="b"><data key="e0">0.0625</data></edge>
		<edge source="b" target="a"><data key="e0">2</data></edge>
		</graph> </graphml>`)
	expect(t, written(t, n.WriteVOSviewer), `{"network":{"items":[{"description":"a","id":1,"label":"A","weights":{"Papers":3}},`+
		`{"description":"b","id":2,"label":"B","scores":{"Year":2016},"weights":{"Papers":2}}],`+
		`"links":[{"source_id":1,"strength":0.0625,"target_id":2}]}}`)
}

func TestHostileTextStaysText(t *testing.T) {
	const name = "=cmd(\"]; </data>\\N&lt;\u00a0\x1b[2J"
	n := roadmapOf([]any{name, "B", []any{name}, int64(2015), int64(2016), false, name})
	for text, want := range map[string]string{
		written(t, n.WriteDOT):        `label="=cmd(\"]; </data>\\N&#38;lt;&#160;`,
		written(t, n.WriteMermaid):    "#61;cmd(#34;#93;",
		written(t, n.Edges.WriteCSV):  `"'=cmd(""]`,
		written(t, n.Edges.WriteText): "\ufffd[2J",
		written(t, n.WriteVOSviewer):  "\\u0026lt;/data",
		strings.Join(n.Tree("B"), ""): "└─ B (2016) ◀",
	} {
		if !strings.Contains(text, want) || strings.Contains(text, "\x1b") {
			t.Errorf("want %s in %q", want, text)
		}
	}
	parsed := etree.NewDocument()
	err := parsed.ReadFromString(written(t, n.WriteGraphML))
	if err != nil || parsed.FindElement("//node/data").Text() != table.Printable(name) {
		t.Errorf("GraphML: %v", err)
	}
}
