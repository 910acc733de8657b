package grid

import (
	"slices"
)

// sideBySide cuts a grid before each column of labels that repeats the first one's head,
// or its labels, or has the first scores' head after it.
func (g Grid) sideBySide() (parts []Grid) {
	from := 0
	for c := 2; c <= len(g.Columns); c++ {
		if c < len(g.Columns) && !g.beginsPart(c) {
			continue
		}
		part := g
		part.Columns, part.Rows, part.Appended = g.Columns[from:c], nil, from > 0
		for _, r := range g.Rows {
			part.Rows = append(part.Rows, Row{Group: r.Group, Cells: r.Cells[from:c]})
		}
		parts, from = append(parts, part), c
	}
	return parts
}

func (g Grid) beginsPart(c int) bool {
	if c+1 == len(g.Columns) || g.IsNumeric(c) || !g.IsNumeric(c-1) {
		return false
	}
	labels, repeated := map[string]bool{}, 0
	for _, r := range g.Rows {
		if r.Cells[c].Kind == Text && hasWord(r.Cells[c].Text) {
			labels[r.Cells[c].Text] = true
			repeated += count(r.Cells[c].Text == r.Cells[0].Text)
		}
	}
	sameScores := 2*len(labels) > len(g.Rows) && g.IsNumeric(1) && g.Columns[1].Head() != "" && g.Columns[c+1].Head() == g.Columns[1].Head()
	return 3*len(labels) > len(g.Rows) && (g.Columns[c].lowest() == g.Columns[0].lowest() || 2*repeated > len(g.Rows) || sameScores)
}

// lowest returns the text of a column's lowest head.
func (c Column) lowest() string {
	for _, head := range slices.Backward(c.Heads) {
		if head.Text != "" {
			return head.Text
		}
	}
	return ""
}
