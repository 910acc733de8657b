package tables

import (
	"cmp"
	"math"
	"slices"

	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// Cell is the lines in one place of a table.
type Cell struct {
	layout.Box
	Lines  []layout.Line
	Turned bool // it runs across the other cells
}

// Table is a region's rows from the top down, and its strokes.
type Table struct {
	Rows  [][]Cell
	Rules []layout.Box
	Parts []Part // if it is several tables
}

// Part is one of several tables under one caption.
type Part struct {
	FirstRow int
	Caption  []layout.Line // its own, if it has one
}

// Cut finds the rows and cells of a region.
func (t *Finder) Cut(r Region) (table Table) {
	if len(r.Lines) == 0 {
		return table
	}
	box := r.Box()
	box = layout.Box{Left: box.Left - flow.Touch, Top: box.Top - flow.Touch, Right: box.Right + flow.Touch, Bottom: box.Bottom + flow.Touch}
	for _, stroke := range t.sheet.Strokes {
		if box.Holds(stroke) {
			table.Rules = append(table.Rules, stroke)
		}
	}
	parts := r.parts(r.subcaptions)
	for _, part := range parts {
		if len(parts) > 1 {
			table.Parts = append(table.Parts, Part{FirstRow: len(table.Rows), Caption: r.subcaptionOf(part)})
		}
		rows := rowsOf(part.Lines)
		cutCells(rows, t.sheet, t.spaces)
		rows = joinWrapped(joinCentred(rows), table.Rules)
		for _, row := range addTurned(rows, turnedCells(part.Turned, rows, t.sheet.Down)) {
			table.Rows = append(table.Rows, row.cells)
		}
	}
	return table
}

// row is what stands on one baseline.
type row struct {
	words    []layout.Word
	cells    []Cell
	baseline float64 // of its last line, once wrapped cells are joined
	em       float64
}

// Distances between baselines, in ems.
const (
	sameRow    = 0.4
	halfRow    = 0.8 // a cell that is centred beside two lines stands within this of both
	wrappedRow = 1.45
)

func rowsOf(lines []*flow.Line) (rows []*row) {
	var level []layout.Line
	for _, l := range lines {
		level = append(level, byBaseline(l.Line)...)
	}
	slices.SortStableFunc(level, func(a, b layout.Line) int { return cmp.Compare(a.Baseline, b.Baseline) })
	for _, l := range level {
		if len(rows) == 0 || l.Baseline-rows[len(rows)-1].baseline > sameRow*l.Size {
			rows = append(rows, &row{baseline: l.Baseline})
		}
		last := rows[len(rows)-1]
		last.words, last.em = append(last.words, l.Words...), max(last.em, l.Size)
		last.words[len(last.words)-len(l.Words)].Glued = false
	}
	for _, r := range rows {
		r.words = joinNumbers(leftToRight(r.words))
	}
	return rows
}

// byBaseline cuts a line into its cells if they stand at different heights, as one does that is centred beside two lines.
func byBaseline(l layout.Line) []layout.Line {
	isOff := func(baseline float64) bool { return math.Abs(baseline-l.Baseline) > sameRow*l.Size/2 }
	if !slices.ContainsFunc(l.Words, func(w layout.Word) bool { return isOff(w.Baseline) && !w.Raised && !w.Lowered && !w.Math }) {
		return []layout.Line{l}
	}
	return l.Cells()
}

// leftToRight sorts words. Scripts that stand one above the other, as the bounds of a score do, stay in the order of drawing.
func leftToRight(words []layout.Word) []layout.Word {
	var runs [][]layout.Word
	start, right := 0, words[0].Right
	for i := 1; i <= len(words); i++ {
		if i < len(words) && (words[i].Raised || words[i].Lowered) && words[i].Left >= words[start].Left &&
			words[i].Left < right+words[i].Size/2 {
			right = max(right, words[i].Right)
			continue
		}
		run := words[start:i:i]
		run[len(run)-1].Right = right // what follows is parted from them all
		if runs, start = append(runs, run), i; i < len(words) {
			right = words[i].Right
		}
	}
	slices.SortStableFunc(runs, func(a, b []layout.Word) int { return cmp.Compare(a[0].Left, b[0].Left) })
	return slices.Concat(runs...)
}

// joinNumbers makes one word of a number whose point or signs come from another font.
func joinNumbers(words []layout.Word) (joined []layout.Word) {
	const longest = 40 // bytes; more are a row of dots
	for _, w := range words {
		n := len(joined)
		if n > 0 && touches(joined[n-1], w) && len(joined[n-1].Text) < longest && layout.Letters(joined[n-1].Text+w.Text) == 0 {
			last := &joined[n-1]
			last.Text, last.Box, last.Math, last.Bold = last.Text+w.Text, last.Union(w.Box), false, last.Bold || w.Bold
		} else {
			joined = append(joined, w)
		}
	}
	return joined
}

// touches reports whether a word follows one of its size with no space. In turned text the PDF engine may see one that is not there.
func touches(a, b layout.Word) bool {
	const kern = 0.05 // ems
	return a.Size == b.Size && math.Abs(a.Baseline-b.Baseline) < a.Size/4 && (b.Glued || math.Abs(b.Left-a.Right) < kern*a.Size)
}
