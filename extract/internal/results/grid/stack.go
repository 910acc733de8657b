package grid

import (
	"slices"
	"strings"
)

// stack gathers the rows of a body from the top down, and gives each the labels that stand for several rows.
type stack struct {
	width int
	rows  []*stacked
	loose []loose
}

// stacked is a row with its height, and that of each of its cells.
type stacked struct {
	Row
	y       float64
	heights []float64
	opens   bool // a group's label stands directly above it
}

// loose is a label on a line without numbers.
type loose struct {
	Label
	y      float64
	column int
	wide   bool // it stands over several columns, or over none
	next   int  // the row after it
}

// ruled reports whether a stroke crosses a column between two heights.
type ruled func(above, below float64, column int) bool

func newStack(width int) *stack { return &stack{width: width} }

func (s *stack) addRow(y float64) *stacked {
	r := &stacked{Row: Row{Cells: make([]Cell, s.width)}, y: y, heights: make([]float64, s.width)}
	s.rows = append(s.rows, r)
	return r
}

func (r *stacked) put(column int, c Cell, y float64) {
	if before := r.Cells[column]; before.Text != "" {
		c = cellOf(before.join(c.Label))
		c.Box, c.Bold = before.Box, before.Bold
	}
	r.Cells[column], r.heights[column] = c, y
}

func (s *stack) addLoose(l loose) {
	l.next = len(s.rows)
	s.loose = append(s.loose, l)
}

func (s *stack) finish(isRuled ruled) []Row {
	shared := s.sharedColumns()
	between := map[int][]loose{}
	var groups []loose
	for _, l := range s.loose {
		switch {
		case !l.wide && slices.Contains(shared, l.column) && s.standsBeside(l, isRuled):
			between[l.column] = append(between[l.column], l)
		case !s.joinToRow(l):
			groups = append(groups, l)
		}
	}
	s.setGroups(groups)
	for _, c := range shared {
		s.share(c, between[c], isRuled)
	}
	rows := make([]Row, len(s.rows))
	for i, r := range s.rows {
		rows[i] = r.Row
	}
	return rows
}

// sharedColumns returns the leading columns in which a blank means that a label stands for several rows.
// Those are left of a column that is fuller, and hold no ticks.
func (s *stack) sharedColumns() (shared []int) {
	for c := range s.width - 1 {
		filled, decimals, ticks := 0, 0, 0
		for _, r := range s.rows {
			switch cell := r.Cells[c]; {
			case cell.isDecimal():
				decimals++
			case cell.Kind == Text && !hasWord(cell.Text) && digitsLength(cell.Text[len(cell.Text)-1:]) == 0:
				ticks++
			case cell.Text != "":
				filled++
			}
		}
		if decimals > filled {
			break
		}
		if ticks <= filled && filled+ticks+decimals < len(s.rows) {
			shared = append(shared, c)
		}
	}
	return shared
}

// standsBeside reports whether a loose label stands between rows that it labels, and does not head those that follow.
func (s *stack) standsBeside(l loose, isRuled ruled) bool {
	if l.next == 0 || l.next == len(s.rows) {
		return false
	}
	above, below := s.rows[l.next-1], s.rows[l.next]
	return (above.Cells[l.column].Text == "" || below.Cells[l.column].Text == "") && !isRuled(above.y, below.y, l.column)
}

// joinToRow joins a line of a wrapped label to the rest of it.
func (s *stack) joinToRow(l loose) bool {
	if l.wide || l.column >= s.width {
		return false
	}
	if l.next < len(s.rows) {
		if c := &s.rows[l.next].Cells[l.column]; c.Kind == Text &&
			(strings.HasPrefix(c.Text, "(") && len(c.Text) > len("(10) ") && strings.HasSuffix(c.Text, ")") ||
				strings.HasSuffix(l.Text, "+")) {
			c.Label = l.join(c.Label)
			return true
		}
	}
	if l.next > 0 && (l.Text == "" || strings.HasPrefix(l.Text, "+") || strings.HasPrefix(l.Text, "(") && strings.HasSuffix(l.Text, ")")) {
		c := &s.rows[l.next-1].Cells[l.column]
		c.Label = c.join(l.Label)
		return true
	}
	return false
}

// setGroups gives each row the last label above it. Labels on successive lines make one.
func (s *stack) setGroups(labels []loose) {
	var group Label
	for i, r := range s.rows {
		for ; len(labels) > 0 && labels[0].next == i; labels = labels[1:] {
			if !r.opens {
				group = Label{}
			}
			group, r.opens = group.join(labels[0].Label), true
		}
		r.Group = group
	}
}
