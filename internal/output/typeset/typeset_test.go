package typeset

import (
	"fmt"
	"strings"
	"testing"
)

func TestMarkdownKeepsTextAsText(t *testing.T) {
	row := Row{Title: "A | ![b](c)\n<i>*d*", Year: "2020", Cells: []string{Tick}}
	var out strings.Builder
	err := Comparison{Headings: []string{"F_1"}, Ticks: true, Rows: []Row{row}}.WriteMarkdown(&out)
	const want = "| Paper | Year | F\\_1 |\n|---|---|:-:|\n| A \\| !\\[b\\](c) &lt;i&gt;\\*d\\* | 2020 | ✓ |\n"
	if err != nil || out.String() != want {
		t.Errorf("got %v and\n%s", err, &out)
	}
}

func TestALongTableIsCutIntoFloatsAndLosesNoRow(t *testing.T) {
	c := Comparison{Headings: []string{"Baselines"}}
	const rows = 100
	for i := range rows {
		c.Rows = append(c.Rows, Row{Title: "KiteNet: Faster Kites", Key: fmt.Sprint("a", i, "-kitenet"), Cells: []string{"HawkNet"}})
	}
	var out strings.Builder
	if err := c.WriteLaTeX(&out); err != nil {
		t.Fatal(err)
	}
	floats, cited := strings.Count(out.String(), `\begin{table*}`), strings.Count(out.String(), `KiteNet \cite`)
	if floats != 3 || cited != rows {
		t.Errorf("%d floats cite %d papers:\n%s", floats, cited, &out)
	}
}
