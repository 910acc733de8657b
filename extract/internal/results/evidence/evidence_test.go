package evidence

import (
	"reflect"
	"slices"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/mention"
	"github.com/markergraph/markergraph/extract/internal/results/grid"
	"github.com/markergraph/markergraph/extract/internal/results/tabletest"
	"github.com/markergraph/markergraph/internal/marker"
)

// invented is a paper with a main table, and an ablation that names no dataset but repeats a number of the first.
func invented() *Paper {
	var tables []Table
	for i, f := range []doc.Figure{tabletest.Placed("Results.", `
		Method      Reef dev F1   Lag.   GSM8K
		Alpha [1]   61.5          51.5   41.5
		Ours        62.7          52.7   42.7`), tabletest.Placed("Ablation.", `
		Variant   Score
		Full      52.7
		No gate   50.1`)} {
		g := grid.Read(f)[0]
		tables = append(tables, Table{Grid: g, Number: []string{"1", "2"}[i], Caption: g.Caption})
	}
	text := "We propose ZorbNet. We train on Coral. Table 1 has the results on the test set of Reef and on Lagoon. ZorbNet reaches 62.7."
	d := &doc.Document{Title: "ZorbNet: Kites", Sections: []doc.Section{{Heading: "Experiments", Paragraphs: []doc.Text{{Text: text}}}}}
	d.References = []doc.Reference{{Title: "Coral: An Invented Dataset"}}
	return NewPaper(d, tables, []mention.Mention{
		{Kind: marker.Method, Text: "ZorbNet", Role: marker.Proposed},
		{Kind: marker.Dataset, Text: "Reef"}, {Kind: marker.Dataset, Text: "Lagoon"}, {Kind: marker.Dataset, Text: "Coral"},
	}, nil)
}

func texts(g *Graph, nodes []int) (all []string) {
	for _, n := range nodes {
		all = append(all, g.Nodes[n].Text)
	}
	return all
}

func TestLabelsGiveTheirPartsAndWhatTheyStandFor(t *testing.T) {
	g := invented().graph(0)
	for column, want := range map[int][]string{1: {"Reef", "dev", "F1"}, 2: {"Lagoon"}, 3: {"accuracy"}} {
		got := texts(g, g.Columns[column].Labels[0].Parts)
		if slices.ContainsFunc(want, func(text string) bool { return !slices.Contains(got, text) }) {
			t.Errorf("column %d has the parts %q, want %q among them", column, got, want)
		}
	}
}

func TestCandidatesFromOutsideSayWhereTheyStand(t *testing.T) {
	p := invented()
	p.SetProposed([]string{"ZorbNet"})
	for _, c := range []struct {
		table int
		text  string
		key   Key
		has   bool
	}{
		{0, "Lagoon", Key{"in reference", ""}, true},
		{0, "Coral", Key{"in reference", ""}, false},
		{0, "Coral", Key{"in paragraph", ""}, true},
		{0, "Coral", Key{"after the word", "on"}, true},
		{0, "ZorbNet", Key{"in quotation", ""}, true},
		{0, "ZorbNet", Key{"main name", "is it"}, true},
		{0, "test", Key{"candidate", "split in reference"}, true},
		{1, "Lagoon", Key{"in reference", ""}, false},
		{0, "Lagoon", Key{"occurs with the heads", ""}, true},
		{0, "Coral", Key{"occurs with the heads", ""}, false},
		{0, "Coral", Key{"leads a cited title", ""}, true},
		{0, "ZorbNet", Key{"in cited titles", ""}, false},
	} {
		g := p.graph(c.table)
		at := slices.Index(texts(g, g.Outside), c.text)
		if at < 0 {
			t.Fatalf("table %d lacks %q among %q", c.table, c.text, texts(g, g.Outside))
		}
		if has := slices.ContainsFunc(g.Nodes[g.Outside[at]].Features, func(f Feature) bool { return f.Key == c.key }); has != c.has {
			t.Errorf("table %d: %q has %v: %v, want %v", c.table, c.text, c.key, has, c.has)
		}
	}
}

func TestRowThatRepeatsOursSaysSo(t *testing.T) {
	g := invented().graph(1)
	for row, want := range []bool{true, false} {
		features := g.Nodes[g.Rows[row].Node].Features
		if got := slices.ContainsFunc(features, func(f Feature) bool { return f.Name == "printed elsewhere as ours" }); got != want {
			t.Errorf("row %d: got %v, want %v", row, got, want)
		}
	}
}

func TestNodesOfOneTextAreNamesakesAcrossTables(t *testing.T) {
	graphs := invented().Graphs()
	groups, count := Namesakes(graphs)
	groupOf := func(table int, text string) int {
		return groups[table][slices.IndexFunc(graphs[table].Nodes, func(n Node) bool { return n.Text == text })]
	}
	if reef := groupOf(0, "Reef"); reef != groupOf(1, "Reef") || reef == groupOf(0, "Lagoon") ||
		slices.Max(slices.Concat(groups...)) != count-1 {
		t.Errorf("got %v of %d", groups, count)
	}
}

func TestSamePaperGivesSameGraphs(t *testing.T) {
	a, b := invented(), invented()
	if !reflect.DeepEqual(a.Subject(), b.Subject()) || !reflect.DeepEqual(a.graph(0), b.graph(0)) {
		t.Error("two readings differ")
	}
}

func TestClean(t *testing.T) {
	for printed, want := range map[string]string{
		"Acc. (%) ↑": "Acc.", "FID (↓)": "FID", "Alpha† [12]": "Alpha", "(b) Beta": "Beta", "Gamma (Mock et al., 2020)": "Gamma",
		"E T T h 1": "ETTh1", "Dice (liver)": "Dice (liver)", "- dropout": "- dropout", "10%": "10%",
	} {
		if got := clean(printed); got != want {
			t.Errorf("clean(%q) = %q, want %q", printed, got, want)
		}
	}
}

func TestFirstPhrases(t *testing.T) {
	got := firstPhrases("Table 2: Success rate (%) of agents on Reef-v2, averaged.")
	if want := []string{"Success rate", "agents", "Reef-v2", "averaged"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDefinedIn(t *testing.T) {
	for caption, want := range map[string]string{
		"Errors on Electricity (E) and Traffic (T).": "Electricity", "E: Electricity, T: Traffic.": "Electricity",
		"Errors. E denotes Electricity.": "Electricity", "E stands for Electricity.": "Electricity", "Errors of E on Traffic.": "",
	} {
		if got := definedIn(caption, "E"); got != want {
			t.Errorf("%q defines E as %q, want %q", caption, got, want)
		}
	}
}

func TestAlike(t *testing.T) {
	for _, c := range []struct {
		a, b string
		want bool
	}{
		{"Acc", "Top-1 accuracy", true}, {"F1", "dev F1", true}, {"R", "accuracy", false}, {"✓", "✓", true}, {"✓", "✗", false}, {"", "x", false},
	} {
		if Alike(c.a, c.b) != c.want || Alike(c.b, c.a) != c.want {
			t.Errorf("Alike(%q, %q) is not %v both ways", c.a, c.b, c.want)
		}
	}
}

func TestTablesIn(t *testing.T) {
	if got := tablesIn("Tables 2 and 3, Tab. IV and Table A1 show a stable 7."); !slices.Equal(got, []string{"2", "3", "IV", "A1"}) {
		t.Errorf("got %q", got)
	}
}

func TestFirstValueOfAListIsNoConditionOfTheTable(t *testing.T) {
	for caption, want := range map[string]bool{
		"Means under prediction lengths T ∈ {96, 192, 336, 720}.": false, "Results at horizon 96 and 192.": false,
		"Results at horizon 96, 3 runs each.": true, "Results at horizon 96.": true,
	} {
		g := grid.Read(tabletest.Placed(caption, `
			Method      MSE
			Alpha [1]   0.41
			Ours        0.38`))[0]
		graph := NewPaper(&doc.Document{}, []Table{{Grid: g, Caption: g.Caption}}, nil, nil).graph(0)
		isCondition := func(n Node) bool {
			return slices.Contains(n.Features, Feature{Key{"candidate", "condition in caption"}, 1})
		}
		if got := slices.ContainsFunc(graph.Nodes, isCondition); got != want {
			t.Errorf("%s: got %v, want %v", caption, got, want)
		}
	}
}
