package body

import (
	"testing"

	ft "github.com/markergraph/markergraph/extract/internal/pdf/flow/flowtest"
)

func TestTableGoesOnOverThePage(t *testing.T) {
	begun := func() *ft.Paper {
		return ft.New().Paragraph().Skip(12).Lines(ft.Plain, "Table 1: Scores.").Skip(6).
			Row(ft.Plain, 100, "Model", "F1").Row(ft.Plain, 100, "Ant", "1.5")
	}
	rows := func(p *ft.Paper) *ft.Paper {
		return p.Row(ft.Plain, 100, "Bee", "2.5").Row(ft.Plain, 100, "Cat", "3.5")
	}
	for _, c := range []struct {
		name  string
		paper *ft.Paper
		want  bool
	}{
		{name: "bare", paper: rows(begun().NewPage()), want: true},
		{name: "under a caption of the same number", paper: rows(begun().NewPage().Lines(ft.Plain, "Table 1 (continued)").Skip(6)), want: true},
		{name: "under another caption", paper: rows(begun().NewPage().Lines(ft.Plain, "Table 2: More.").Skip(6))},
		{name: "after prose", paper: rows(begun().Skip(12).Paragraph().NewPage())},
		{name: "with other columns", paper: begun().NewPage().Row(ft.Plain, 50, "Bee", "2.5", "1.5").Row(ft.Plain, 50, "Cat", "3.5", "1.5")},
	} {
		figures := read(c.paper).Figures
		last := figures[len(figures)-1]
		if got := last.Continues != nil && last.Number == "1" && len(last.Rows) == 2; got != c.want {
			t.Errorf("%s: got %+v", c.name, last)
		}
	}
}
