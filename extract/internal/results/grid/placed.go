package grid

import (
	"cmp"
	"slices"
	"sort"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// extent is a stretch from left to right.
type extent struct{ left, right float64 }

func (e extent) centre() float64       { return (e.left + e.right) / 2 }
func (e extent) holds(x float64) bool  { return e.left <= x && x <= e.right }
func (e extent) union(o extent) extent { return extent{min(e.left, o.left), max(e.right, o.right)} }

// placed is a cell with its position.
type placed struct {
	Cell
	extent
	top, bottom float64
}

func (p placed) middle() float64 { return (p.top + p.bottom) / 2 }

// line is a printed row.
type line []placed

// middle goes by the last cell, since a label that stands for several rows may be set off from this one.
func (l line) middle() float64 { return l[len(l)-1].middle() }

// counts returns how many of the cells after the first are of each sort.
func (l line) counts() (numbers, decimals, texts int) {
	for i, c := range l {
		switch {
		case c.isDecimal():
			numbers, decimals = numbers+1, decimals+1
		case i == 0:
		case c.Kind == Number:
			numbers++
		case c.Kind == Text:
			texts++
		}
	}
	return numbers, decimals, texts
}

// rule is a horizontal stroke.
type rule struct {
	extent
	y float64
}

// rules are in order from the top down.
type rules []rule

func rulesOf(strokes []doc.Box) (all rules) {
	for _, s := range strokes {
		if s.Right-s.Left > s.Bottom-s.Top {
			all = append(all, rule{extent: extent{s.Left, s.Right}, y: (s.Top + s.Bottom) / 2})
		}
	}
	slices.SortStableFunc(all, func(a, b rule) int { return cmp.Compare(a.y, b.y) })
	return all
}

// between returns the first rule between two heights that passes x.
func (all rules) between(above, below, x float64) (r rule, found bool) {
	for _, r := range all[sort.Search(len(all), func(i int) bool { return all[i].y > above }):] {
		if r.y >= below {
			break
		}
		if r.holds(x) {
			return r, true
		}
	}
	return rule{}, false
}

// readPlaced reads a table whose cells have positions.
func readPlaced(f doc.Figure) (grids []Grid) {
	strokes := rulesOf(f.Rules)
	var before []line
	title, lines := cutTitle(f.Caption.Text, linesOf(f))
	for _, b := range blocksOf(lines, strokes) {
		columns := columnsOf(b.body)
		if len(columns) == 0 || len(columns) > MaxColumns {
			continue
		}
		g := Grid{Columns: make([]Column, len(columns)), Title: title, Positioned: true}
		g.Rows = placeRows(b.body, columns, strokes)
		b.header = withInherited(b.header, before)
		header{grid: &g, columns: columns, rules: strokes, slack: b.body[0][0].bottom - b.body[0][0].top}.span(b.header)
		before = b.header
		grids = append(grids, g.sideBySide()...)
	}
	return grids
}

// MaxColumns is the most columns of a table that is read. The widest in print have a column for each of some forty classes.
const MaxColumns = 200

func linesOf(f doc.Figure) (lines []line) {
	for _, row := range f.Rows {
		var l line
		for _, c := range row {
			cell := cellOf(labelOf(marked(c.Content)))
			cell.Box, cell.Bold = c.Box, c.Bold
			l = append(l, placed{Cell: cell, extent: extent{c.Box.Left, c.Box.Right}, top: c.Box.Top, bottom: c.Box.Bottom})
		}
		if len(l) > 0 {
			lines = append(lines, l)
		}
	}
	return lines
}

func (l line) label() (all Label) {
	for _, c := range l {
		all = all.join(c.Label)
	}
	return all
}

// columnsOf begins with the fullest line. A cell that stands under none of its columns makes a new one.
func columnsOf(body []line) (columns []extent) {
	byFullness := slices.SortedStableFunc(slices.Values(body), func(a, b line) int { return len(b) - len(a) })
	for _, l := range byFullness {
		if len(l) == 1 && len(columns) > 0 && l[0].right > columns[0].left {
			continue
		}
		for _, c := range l {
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
	return columns
}

// under returns the range of the columns that share some of an extent.
func under(columns []extent, e extent) (from, to int) {
	from = sort.Search(len(columns), func(i int) bool { return columns[i].right > e.left })
	for to = from; to < len(columns) && columns[to].left < e.right; {
		to++
	}
	return from, to
}

// placeRows puts the cells of a body in their columns.
func placeRows(body []line, columns []extent, strokes rules) []Row {
	s := newStack(len(columns))
	for _, l := range body {
		if !slices.ContainsFunc(l, func(c placed) bool { return c.Kind != Text }) || len(l) == 1 && !l[0].isDecimal() {
			from, to := under(columns, l[0].extent)
			s.addLoose(loose{Label: l.label(), y: l[0].middle(), column: from, wide: to != from+1 || len(l) > 1})
			continue
		}
		row := s.addRow(l.middle())
		for _, c := range l {
			from, to := under(columns, c.extent)
			if from == to || to > from+1 && c.Kind == Number { // a number across columns belongs to none for sure
				continue
			}
			row.put(from, c.Cell, c.middle())
		}
	}
	return s.finish(func(above, below float64, column int) bool {
		_, found := strokes.between(above, below, columns[column].centre())
		return found
	})
}
