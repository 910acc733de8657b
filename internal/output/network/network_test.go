package network

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"github.com/beevik/etree"

	"github.com/markergraph/markergraph/internal/output/table"
)

func TestHostileTextStaysText(t *testing.T) {
	const name = "=cmd(\"]; </data>\x1b[2J"
	n := Roadmap(&table.Table{
		Columns: []string{"from", "to", "datasets", "from_year", "to_year", "inferred", "evidence"},
		Rows:    [][]any{{name, "B", []any{name}, int64(2015), int64(2016), false, name}},
	})
	written := func(write func(io.Writer) error) string {
		var out bytes.Buffer
		if err := write(&out); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	for text, want := range map[string]string{
		written(n.WriteDOT): `=cmd(\"]`, written(n.WriteMermaid): "#61;cmd(#34;#93;", written(n.Edges.WriteCSV): `"'=cmd(""]`,
		written(n.Edges.WriteText): "\ufffd[2J", strings.Join(n.Tree("B"), ""): "└─ B (2016) ◀", written(n.WriteVOSviewer): "\\u0026lt;/data",
	} {
		if !strings.Contains(text, want) || strings.Contains(text, "\x1b") {
			t.Errorf("want %s in %q", want, text)
		}
	}
	parsed := etree.NewDocument()
	if err := parsed.ReadFromString(written(n.WriteGraphML)); err != nil || parsed.FindElement("//node/data").Text() != table.Printable(name) {
		t.Errorf("GraphML: %v", err)
	}
}
