package body

import (
	"math"
	"slices"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/extract/internal/pdf/tables"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

type sheetID struct {
	page int
	turn layout.Turn
}

// noteIfOpen remembers a table with which its sheet ends.
func (r *reader) noteIfOpen(s *flow.Sheet, finder *tables.Finder, figure int, box layout.Box) {
	if finder.IsAtEnd(box, tables.Below) {
		r.open[sheetID{page: s.Page, turn: s.Turn}] = figure
	}
}

// openTableBefore returns the table with which the page before ends, or doc.None.
func (r *reader) openTableBefore(s *flow.Sheet) int {
	if figure, found := r.open[sheetID{page: s.Page - 1, turn: s.Turn}]; found {
		return figure
	}
	return doc.None
}

// addContinued adds the rows at the top of a sheet that go on with the table of the page before.
func (r *reader) addContinued(s *flow.Sheet, finder *tables.Finder, before int) {
	if before == doc.None {
		return
	}
	region := finder.AtTop()
	if len(region.Lines) == 0 {
		return
	}
	first := r.doc.Figures[before]
	figure := doc.Figure{Number: first.Number, Table: true, Page: s.Page, Section: first.Section, Continues: asEarlierPart(first)}
	table := finder.Cut(region)
	if isText(table, "") {
		return
	}
	if r.fillTable(&figure, finder, region); areAlike(first, figure) {
		region.Take(flow.Row)
		r.doc.Figures = append(r.doc.Figures, figure)
		r.noteIfOpen(s, finder, len(r.doc.Figures)-1, region.Box())
	}
}

// linkCaptioned joins the table at the top of a page to the one before, if its caption has the same number,
// or stands under it while the other has none.
func (r *reader) linkCaptioned(at, before int, captionBelow bool) {
	figure, first := &r.doc.Figures[at], &r.doc.Figures[before]
	if !areAlike(*first, *figure) {
		return
	}
	if first.Number == "" && captionBelow {
		first.Number, first.Caption = figure.Number, figure.Caption
	}
	if first.Number == figure.Number {
		figure.Continues = asEarlierPart(*first)
	}
}

// asEarlierPart returns a copy of a table that leads to no more than its first two parts, which have the heads.
// So the parts of a long table do not each hold all that came before.
func asEarlierPart(f doc.Figure) *doc.Figure {
	for f.Continues != nil && f.Continues.Continues != nil && f.Continues.Continues.Continues != nil {
		f.Continues = f.Continues.Continues
	}
	return &f
}

// areAlike reports whether two pieces may be one table: they are as wide, or have as many columns. A caption alone fits any rows.
func areAlike(first, second doc.Figure) bool {
	if len(first.Rows) == 0 || len(second.Rows) == 0 {
		return len(second.Rows) > 0
	}
	if a, b := widestRule(first), widestRule(second); a > 0 && b > 0 {
		return math.Abs(a-b) < 2*flow.Touch || mostCells(first) == mostCells(second) && math.Abs(a-b) < a/5
	}
	return mostCells(first) == mostCells(second) || !hasNumber(first) && mostCells(first) < mostCells(second)
}

// hasNumber is false of a table's first heads, if the page ends after them.
func hasNumber(f doc.Figure) bool {
	return slices.ContainsFunc(slices.Concat(f.Rows...), func(c doc.Cell) bool { return layout.Letters(c.Content.Text) == 0 })
}

func widestRule(f doc.Figure) float64 {
	left, right := math.Inf(1), math.Inf(-1)
	for _, rule := range f.Rules {
		left, right = min(left, rule.Left), max(right, rule.Right)
	}
	return max(0, right-left)
}

func mostCells(f doc.Figure) int {
	return len(slices.MaxFunc(f.Rows, func(a, b []doc.Cell) int { return len(a) - len(b) }))
}

var continuedNote = pattern.MustCompile(`(?i)^\W*(?:table \S+\W+)?(?:to be )?` +
	`(?:continue[ds]?|cont['’.]?d?)\b(?: (?:on|from|in|overleaf)\b.*)?\W*$`)

// isContinuedNote reports whether a row only says that the table goes on.
func isContinuedNote(row []doc.Cell) bool {
	return len(row) == 1 && continuedNote.MatchString(row[0].Content.Text)
}
