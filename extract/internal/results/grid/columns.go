package grid

import (
	"slices"
	"sort"
	"strings"
)

// columnsOf begins with the fullest row. A cell that stands under none of its columns makes a new one.
func (t *table) columnsOf(b block) (columns []extent) {
	rows := slices.DeleteFunc(slices.Clone(b.body), func(l line) bool { return !l.hasNumbers() })
	slices.SortStableFunc(rows, func(a, b line) int { return len(b.cells) - len(a.cells) })
	for _, l := range rows {
		for _, c := range l.cells {
			switch from, to := under(columns, c.extent); {
			case len(columns) > MaxColumns:
				return columns
			case from == to:
				columns = slices.Insert(columns, from, c.extent)
			case from+1 == to:
				columns[from] = columns[from].union(c.extent)
			}
		}
	}
	for _, l := range b.body { // labels that stand between their rows
		if c := l.cells[0]; l.role == lone && len(columns) > 0 && c.right < columns[0].left && t.standsAmongRows(l, b.body) {
			columns = slices.Insert(columns, 0, c.extent)
		}
	}
	return t.withoutSplits(columns, rows, b.header)
}

// standsAmongRows reports whether a line has a row less than a line's height away.
func (t *table) standsAmongRows(l line, body []line) bool {
	return l.cells[0].turned || slices.ContainsFunc(body, func(row line) bool {
		return row.hasNumbers() && row.y-l.y < halfLine*t.em && l.y-row.y < halfLine*t.em
	})
}

// halfLine is the distance in ems within which a label stands beside a row, and not above or under it.
const halfLine = 0.95

// under returns the range of the columns that share some of an extent.
func under(columns []extent, e extent) (from, to int) {
	from = sort.Search(len(columns), func(i int) bool { return columns[i].right > e.left })
	for to = from; to < len(columns) && columns[to].left < e.right; {
		to++
	}
	return from, to
}

// usage says what each row has in a column.
type usage struct {
	extent
	filled                   []bool
	cells, numbers, addition int
	bridges                  int  // the labels that reach into it from the column before
	turned                   bool // it has a label that runs up or down
}

func usageOf(columns []extent, rows []line) []usage {
	all := make([]usage, len(columns))
	for c := range all {
		all[c] = usage{extent: columns[c], filled: make([]bool, len(rows))}
	}
	for i, l := range rows {
		for _, c := range l.cells {
			from, to := under(columns, c.extent)
			for bridged := from + 1; bridged < to; bridged++ {
				all[bridged].bridges += count(c.Kind == Text)
			}
			if to == from+1 {
				u := &all[from]
				u.filled[i], u.cells = true, u.cells+1
				u.numbers += count(c.Kind == Number)
				u.addition += count(isSpreadCell(c.Cell))
				u.turned = u.turned || c.turned
			}
		}
	}
	return all
}

// isSpreadCell reports whether a cell is like "± 0.3" or "(0.3)".
func isSpreadCell(c Cell) bool {
	return strings.HasPrefix(c.Text, "±") || c.Kind == Amount && strings.HasPrefix(c.Text, "(")
}

func (u usage) sharesRowWith(other usage) bool {
	for i, filled := range u.filled {
		if filled && other.filled[i] {
			return true
		}
	}
	return false
}

// withoutSplits mends the columns that are none: those of cells that stand between two columns and span both,
// of cells that are set otherwise than the rest of their column, of the ends of stretched labels,
// and of the spreads of the scores to their left.
func (t *table) withoutSplits(columns []extent, rows, header []line) (mended []extent) {
	all := usageOf(columns, rows)
	var last usage
	for c, u := range all {
		switch {
		case c == 0 || u.turned || last.turned:
		case c+1 < len(all) && 2*u.cells < min(last.cells, all[c+1].cells) && !u.sharesRowWith(last) && !u.sharesRowWith(all[c+1]):
			continue
		case haveOwnHeads(header, last.extent, u.extent, t.em):
		case !u.sharesRowWith(last) && isFull(u.cells+last.cells, len(rows)) && (u.left-last.right < t.em || u.numbers+last.numbers == 0),
			u.bridges >= u.cells && 2*u.numbers < u.cells+1 && last.numbers == 0,
			2*u.addition > u.cells && 2*last.numbers > last.cells:
			last.extent, last.cells, last.numbers = last.union(u.extent), last.cells+u.cells, last.numbers+u.numbers
			for i, filled := range u.filled {
				last.filled[i] = last.filled[i] || filled
			}
			mended[len(mended)-1] = last.extent
			continue
		}
		mended, last = append(mended, u.extent), u
	}
	return mended
}

// haveOwnHeads reports whether a header has a head over each of two columns that is not over the other.
func haveOwnHeads(header []line, a, b extent, em float64) bool {
	hasOwn := func(column, other extent) bool {
		return slices.ContainsFunc(header, func(l line) bool {
			return slices.ContainsFunc(l.cells, func(c placed) bool { return c.overlap(column) > -em/4 && c.overlap(other) < 0 })
		})
	}
	return hasOwn(a, b) && hasOwn(b, a)
}

// isFull reports whether nearly each row has a cell. Labels that stand for several rows leave more blank.
func isFull(cells, rows int) bool { return 10*cells >= 9*rows }
