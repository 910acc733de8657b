package tables

import (
	"math"
	"slices"

	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// Distances in ems.
const (
	plainSpace  = 0.36 // the widest space between words of one cell, in most fonts
	centreSlack = 0.5
	edgeSlack   = 0.2
)

// cutByColumns cuts the cells that a mere space parts from their neighbours, as the heads of narrow columns often are.
// The pieces must line up with the columns of the fullest rows, which the words of a spanning header do not.
func cutByColumns(rows []*row) {
	columns, space := columnsOf(rows), widestSpace(rows)
	for _, r := range rows {
		if len(r.cells) >= len(columns.cells) {
			continue
		}
		var cells []Cell
		for _, c := range r.cells {
			cells = append(cells, columns.cut(c, space)...)
		}
		r.cells = cells
	}
}

// widestSpace returns the width in points up to which a gap may be a space. Very small type has wide ones.
func widestSpace(rows []*row) float64 {
	const stray = 1.1
	narrowest, em := math.Inf(1), rows[0].em
	for _, r := range rows {
		for i := 1; i < len(r.words); i++ {
			if !r.words[i].Glued && flow.IsWord(r.words[i-1]) && flow.IsWord(r.words[i]) {
				narrowest = min(narrowest, r.words[i].Left-r.words[i-1].Right)
			}
		}
	}
	return max(plainSpace*em, stray*min(narrowest, narrowGap*em))
}

// columnsOf returns a row whose cells are as wide as those of all the fullest rows.
func columnsOf(rows []*row) *row {
	fullest := slices.MaxFunc(rows, func(a, b *row) int { return len(a.cells) - len(b.cells) })
	columns := &row{cells: slices.Clone(fullest.cells), em: fullest.em}
	for _, r := range rows {
		if len(r.cells) < len(columns.cells) {
			continue
		}
		for i, c := range r.cells {
			if len(columns.over(c)) == 1 && c.OverlapX(columns.cells[i].Box) > 0 {
				columns.cells[i].Box = columns.cells[i].Union(c.Box)
			}
		}
	}
	return columns
}

// cut returns a cell's pieces, one for each of the row's cells under it, or else the cell whole.
func (r *row) cut(c Cell, space float64) []Cell {
	at, line := r.over(c), c.Lines[0]
	if len(at) < 2 || len(at) > len(line.Words) {
		return []Cell{c}
	}
	var pieces []Cell
	words, sure := line.Words, len(at) > 2
	for i, column := range at {
		n := len(words)
		if i+1 < len(at) {
			if n = widestGap(words, r.cells[column].Right, r.cells[column+1].Left, r.em); n == 0 {
				return []Cell{c}
			}
			sure = sure || words[n].Left-words[n-1].Right > space || isDecimal(words[n].Text)
		}
		piece := newCell(words[:n:n], line.Page)
		if !linesUp(piece.Box, r.cells[column].Box, r.em) {
			return []Cell{c}
		}
		pieces, words = append(pieces, piece), words[n:]
	}
	if !sure {
		return []Cell{c}
	}
	return pieces
}

// widestGap returns how many words stand before the widest gap that lies between two columns, or 0.
func widestGap(words []layout.Word, from, to, em float64) (n int) {
	widest := 0.0
	for i := 1; i < len(words) && words[i-1].Right < to+edgeSlack*em; i++ {
		a, b := words[i-1], words[i]
		if gap := b.Left - a.Right; gap > widest && b.Left > from-edgeSlack*em && !b.Glued && !belongTogether(a, b) {
			n, widest = i, gap
		}
	}
	return n
}

func linesUp(piece, column layout.Box, em float64) bool {
	return math.Abs(piece.Centre()-column.Centre()) < centreSlack*em ||
		math.Abs(piece.Left-column.Left) < edgeSlack*em || math.Abs(piece.Right-column.Right) < edgeSlack*em
}
