package grid

import (
	"math"
	"slices"
)

// stack gathers the rows of a body from the top down, and gives each the labels that stand on other lines.
type stack struct {
	*table
	columns []extent
	rows    []*stacked
	loose   []loose
}

// stacked is a row with its height.
type stacked struct {
	cells []placed
	y     float64
	group Label
	opens *loose // the group's label, if it stands directly above
}

// loose is a label on a line without numbers.
type loose struct {
	placed
	column int
	wide   bool // it stands over several columns, or over none, or among the numbers
	next   int  // the row after it
}

// placeRows puts the cells of a body in their columns.
func (t *table) placeRows(body []line, columns []extent) (rows []Row) {
	s := &stack{table: t, columns: columns}
	for _, l := range body {
		s.add(l)
	}
	shared := s.sharedColumns()
	between := map[int][]loose{}
	s.loose = slices.DeleteFunc(s.loose, func(l loose) bool {
		beside := !l.wide && slices.Contains(shared, l.column) && s.standsBeside(l)
		if beside {
			between[l.column] = append(between[l.column], l)
		}
		return beside
	})
	s.setGroups(s.joinWrapped())
	for _, c := range shared {
		s.share(c, between[c])
	}
	for _, r := range s.rows {
		row := Row{Group: r.group, Cells: make([]Cell, len(columns))}
		for c, cell := range r.cells {
			row.Cells[c] = cell.Cell
		}
		if r.y >= t.ownFrom {
			rows = append(rows, row)
		}
	}
	return rows
}

func (s *stack) add(l line) {
	values := s.overScores(l)
	spreads := len(values) > 0 && !slices.ContainsFunc(values, func(c placed) bool { return !isSpreadCell(c.Cell) && c.Kind != Blank }) &&
		slices.ContainsFunc(values, func(c placed) bool { return c.Kind != Blank })
	switch {
	case spreads && len(s.rows) > 0: // they belong to the row above, and so may the labels beside them
		s.addLoose(l.cells[:len(l.cells)-len(values)])
	case l.hasNumbers() || l.role == words && !slices.ContainsFunc(values, s.isWide):
		s.addRow(l)
	case len(values) > 0 || slices.ContainsFunc(l.cells, s.isWide):
		whole := l.cells[0]
		for _, c := range l.cells[1:] {
			whole = s.joined(whole, c)
		}
		s.addLoose([]placed{whole})
	default:
		s.addLoose(l.cells)
	}
}

func (s *stack) isWide(c placed) bool {
	from, to := under(s.columns, c.extent)
	return to != from+1
}

func (s *stack) addRow(l line) {
	r := &stacked{cells: make([]placed, len(s.columns)), y: l.y}
	for _, c := range l.cells {
		// A number across columns belongs to none for sure.
		if from, to := under(s.columns, c.extent); to == from+1 || to > from && c.Kind != Number {
			r.cells[from] = s.joined(r.cells[from], c)
		}
	}
	s.rows = append(s.rows, r)
}

func (s *stack) addLoose(cells []placed) {
	for _, c := range cells {
		from, _ := under(s.columns, c.extent)
		column := min(from, len(s.columns)-1)
		s.loose = append(s.loose, loose{placed: c, column: column, wide: s.isWide(c) || c.left >= s.scoresFrom, next: len(s.rows)})
	}
}

// isRuled reports whether a stroke crosses a column between two heights.
func (s *stack) isRuled(above, below float64, column int) bool {
	return s.rules.within(above, below).cross(s.columns[column].centre())
}

// setGroups gives each row the last label above it. Labels on successive lines make one.
// A group whose rows are indented ends before one that is not.
func (s *stack) setGroups(labels []loose) {
	var group Label
	var indenting *loose
	for i, r := range s.rows {
		for ; len(labels) > 0 && labels[0].next == i; labels = labels[1:] {
			if r.opens == nil {
				group = Label{}
			}
			group, r.opens, indenting = group.join(labels[0].Label), &labels[0], nil
		}
		switch {
		case r.opens != nil && s.isIndented(r.cells[r.opens.column], r.opens.placed):
			indenting = r.opens
		case indenting != nil && !r.cells[indenting.column].isEmpty() && math.Abs(r.cells[indenting.column].left-indenting.left) < s.em/10:
			group, indenting = Label{}, nil
		}
		r.group = group
	}
}
