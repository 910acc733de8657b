package grid

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// slots is a row of TEI with a cell for each column. A cell that spans columns is repeated in each.
type slots struct {
	cells   []Cell
	spanned []bool // for each column: its cell stands in others too
	printed int    // the cells that are not empty
}

// readUnplaced reads a table whose cells have only their order and their spans, as in TEI.
// GROBID often runs cells together. Nothing shows where they belong then, so such rows are left out.
func readUnplaced(f doc.Figure) (grids []Grid) {
	var rows []slots
	n := notationOf(f.Rows)
	for _, row := range f.Rows {
		if s := slotsOf(row, n); s.printed > 0 {
			rows = append(rows, s)
		}
	}
	isData := slots.hasNumber
	if slices.ContainsFunc(rows, slots.hasDecimal) {
		isData = slots.hasDecimal
	}
	for len(rows) > 0 {
		start := 1
		for start < len(rows) && !isData(rows[start]) && rows[start].printed > 1 {
			start++
		}
		end := start
		for end < len(rows) && (isData(rows[end]) || !rows[end].hasHeads()) {
			end++
		}
		if g, regular := regularGrid(rows[:start], rows[start:end]); regular {
			g.Appended = len(grids) > 0
			grids = append(grids, g)
		}
		rows = rows[end:]
	}
	return grids
}

func slotsOf(row []doc.Cell, n notation) (s slots) {
	for _, c := range row {
		cell, span := n.cellOf(labelOf(marked(c.Content))), min(max(c.Columns, 1), MaxColumns+1)
		if cell.Text != "" {
			s.printed++
		}
		for range span {
			s.cells, s.spanned = append(s.cells, cell), append(s.spanned, span > 1)
		}
	}
	return s
}

func (s slots) hasNumber() bool {
	return slices.ContainsFunc(s.cells[1:], func(c Cell) bool { return c.Kind == Number })
}

func (s slots) hasDecimal() bool {
	return slices.ContainsFunc(s.cells, func(c Cell) bool { return c.isDecimal() || decimalsIn(c.Text) > 1 })
}

func (s slots) hasHeads() bool {
	return s.printed > 1 && slices.ContainsFunc(s.cells[1:], func(c Cell) bool { return c.Kind == Text && hasWord(c.Text) })
}

// isRegular reports whether a row of scores has each in a cell and a column of its own.
func (s slots) isRegular(width int) bool {
	for i, c := range s.cells {
		if n := decimalsIn(c.Text); n > 1 || s.spanned[i] && (c.Kind == Number || n > 0) {
			return false
		}
	}
	return len(s.cells) == width
}

// decimalsIn counts the numbers with a fraction that only spaces part from the rest. A spread is not among them.
func decimalsIn(text string) (n int) {
	before := ""
	for w := range strings.FieldsSeq(text) {
		w = strings.TrimRight(w, marks+"%")
		if numberLength(w) == len(w) && strings.Contains(w, ".") && !strings.ContainsAny(before, "±?/") {
			n++
		}
		before = w
		if w == "" {
			before = "?"
		}
	}
	return n
}

// irregularShare is the share of a table's rows that may be left out before the others are not trusted either.
const irregularShare = 0.25

func regularGrid(heads, body []slots) (g Grid, regular bool) {
	width := len(heads[len(heads)-1].cells)
	if width > MaxColumns || len(heads) > maxHeaderLines || slices.ContainsFunc(heads, slots.hasDecimal) {
		return g, false
	}
	var group Label
	leftOut := 0
	for _, row := range body {
		switch first := slices.IndexFunc(row.cells, func(c Cell) bool { return c.Text != "" }); {
		case row.printed == 1 && !row.hasDecimal():
			group = row.cells[first].Label
		case row.isRegular(width):
			g.Rows = append(g.Rows, Row{Group: group, Cells: row.cells})
		default:
			leftOut++
		}
	}
	g.Columns = make([]Column, width)
	for _, row := range heads {
		if len(row.cells) != width {
			continue
		}
		for c, cell := range row.cells {
			g.Columns[c].Heads = append(g.Columns[c].Heads, cell.Label)
		}
	}
	for c, spanned := range heads[len(heads)-1].spanned {
		if spanned && g.IsNumeric(c) { // the lowest heads of several columns are in one cell
			return g, false
		}
	}
	return g, len(g.Rows) > 0 && float64(leftOut) <= irregularShare*float64(leftOut+len(g.Rows))
}
