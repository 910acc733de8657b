package grid

import (
	"slices"
)

// sideBySide cuts a grid before each column of labels that repeats the first one's head.
func (g Grid) sideBySide() (parts []Grid) {
	from := 0
	for c := 2; c <= len(g.Columns); c++ {
		if c < len(g.Columns) && !g.beginsPart(c) {
			continue
		}
		part := Grid{Columns: g.Columns[from:c], Title: g.Title, Positioned: g.Positioned, Appended: g.Appended || from > 0}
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
	labels := map[string]bool{}
	for _, r := range g.Rows {
		if r.Cells[c].Kind == Text && hasWord(r.Cells[c].Text) {
			labels[r.Cells[c].Text] = true
		}
	}
	return 3*len(labels) > len(g.Rows) && g.Columns[c].lowest() == g.Columns[0].lowest()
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
