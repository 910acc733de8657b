package tables

import (
	"slices"

	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// columnsByRow returns for each row the columns of the numbers among which or above which it stands. Under new heads they may be others.
func columnsByRow(rows []*row) []*row {
	all := make([]*row, len(rows))
	for start := 0; start < len(rows); {
		end, numbers := start, false
		for ; end < len(rows); end++ {
			if r := rows[end]; numbers && !r.hasNumbers() && len(r.words) > 2 && widthOf(r) > widthOf(rows[end-1])/2 {
				break
			}
			numbers = numbers || rows[end].hasScores()
		}
		columns := columnsOf(rows[start:end])
		if !numbers && start > 0 {
			columns = all[start-1]
		}
		for ; start < end; start++ {
			all[start] = columns
		}
	}
	return all
}

func widthOf(r *row) float64 { return r.cells[len(r.cells)-1].Right - r.cells[0].Left }

// hasScores reports whether a row is mostly numbers, of which some have a fraction.
func (r *row) hasScores() bool {
	return r.hasNumbers() && slices.ContainsFunc(r.words, func(w layout.Word) bool { return isDecimal(w.Text) })
}

// hasNumbers reports whether half of a row's cells are numbers.
func (r *row) hasNumbers() bool {
	n := 0
	for _, c := range r.cells {
		if isNumber(c.Lines[0].Words[0].Text) {
			n++
		}
	}
	return 2*n >= len(r.cells)
}

// columnsOf returns a row whose cells are as wide as the columns of the rows of numbers, or of all rows if there are none.
func columnsOf(rows []*row) *row {
	body := slices.DeleteFunc(slices.Clone(rows), func(r *row) bool { return !r.hasNumbers() || len(r.cells) < 2 })
	if len(body) == 0 {
		body = slices.Clone(rows)
	}
	slices.SortStableFunc(body, func(a, b *row) int { return len(b.cells) - len(a.cells) })
	columns := &row{em: body[0].em}
	for _, r := range body {
		for _, c := range r.cells {
			if at := columns.over(c); len(at) == 1 {
				columns.cells[at[0]].Box = columns.cells[at[0]].Union(c.Box)
			} else if len(at) == 0 && 2*len(r.cells) > len(body[0].cells) {
				columns.add([]Cell{c})
			}
		}
	}
	return columns
}
