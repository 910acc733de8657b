//go:build tex

package typeset

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/testing/tex"
)

func TestTeXCompilesTablesOfHostileTexts(t *testing.T) {
	hostile := tex.Hostile()
	lists := Comparison{Caption: hostile[0], Headings: []string{"Proposes", "Baselines"}}
	matrix := Comparison{Caption: hostile[1], Headings: hostile, Ticks: true}
	var entries, body strings.Builder
	const papers = 400 // more floats than LaTeX can hold back
	for i := range papers {
		text := hostile[i%len(hostile)]
		key := bib.Key(text, []string{fmt.Sprint("Invented A", i)})
		fmt.Fprintf(&entries, "@misc{%s, author = {Invented}, title = {{%s}}}\n", key, bib.LaTeX(text))
		lists.Rows = append(lists.Rows, Row{Title: text, Year: "2020", Key: key, Cells: []string{"", text}})
		matrix.Rows = append(matrix.Rows, Row{Title: text, Key: key, Cells: slices.Repeat([]string{Tick}, len(hostile))})
	}
	for _, c := range []Comparison{lists, matrix, {Caption: "Empty", Ticks: true}} {
		if err := c.WriteLaTeX(&body); err != nil {
			t.Fatal(err)
		}
	}
	if cited := strings.Count(tex.Compile(t, body.String(), entries.String()), `\bibitem`); cited != papers {
		t.Errorf("%d papers are cited, want %d", cited, papers)
	}
}
