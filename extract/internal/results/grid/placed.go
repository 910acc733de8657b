package grid

import (
	"math"
	"slices"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// extent is a stretch from left to right.
type extent struct{ left, right float64 }

func (e extent) centre() float64          { return (e.left + e.right) / 2 }
func (e extent) width() float64           { return e.right - e.left }
func (e extent) holds(x float64) bool     { return e.left <= x && x <= e.right }
func (e extent) union(o extent) extent    { return extent{min(e.left, o.left), max(e.right, o.right)} }
func (e extent) overlap(o extent) float64 { return min(e.right, o.right) - max(e.left, o.left) }

// linesUp reports whether two stretches begin alike, or have the same centre.
func (e extent) linesUp(o extent, slack float64) bool {
	return math.Abs(e.left-o.left) < slack || math.Abs(e.centre()-o.centre()) < slack
}

// placed is a cell with its position.
type placed struct {
	Cell
	extent
	top, bottom    float64
	italic, turned bool
}

func (p placed) middle() float64 { return (p.top + p.bottom) / 2 }
func (p placed) isEmpty() bool   { return p.Text == "" && !p.Cited }

// line is a printed row.
type line struct {
	cells []placed
	y     float64 // the middle of most cells; a label that stands for several rows may be set off from it
	role  role
}

func lineOf(cells []placed) line {
	var middles, ofNumbers []float64
	for _, c := range cells {
		if middles = append(middles, c.middle()); c.Kind == Number {
			ofNumbers = append(ofNumbers, c.middle())
		}
	}
	if ofNumbers != nil {
		middles = ofNumbers
	}
	return line{cells: cells, y: median(middles)}
}

func (l line) label() (all Label) {
	for _, c := range l.cells {
		all = all.join(c.Label)
	}
	return all
}

func (l line) extent() extent { return l.cells[0].union(l.cells[len(l.cells)-1].extent) }

// median sorts its values.
func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[len(values)/2]
}

// table is the lines of one printed table, and what is drawn among them.
type table struct {
	notation
	lines    []line
	rules    rules
	uprights uprights
	em       float64 // the height of a line of type
	ownFrom  float64 // the height from which rows are this figure's, and not those of the page before

	scoresFrom float64   // where the columns of numbers begin
	probes     []float64 // the centres of a full row's last label and of its numbers: a rule across the table passes them
}

// readPlaced reads a table whose cells have positions.
func readPlaced(f doc.Figure) (grids []Grid) {
	parts := f.Parts
	if len(parts) == 0 {
		parts = []doc.Part{{}}
	}
	title := ""
	var before []block
	for i, part := range parts {
		rows := f.Rows[part.FirstRow:]
		if i+1 < len(parts) {
			rows = f.Rows[part.FirstRow:parts[i+1].FirstRow]
		}
		t := tableOf(f, rows, i == 0)
		if i == 0 {
			title, t.lines = cutTitle(captionOf(f), t.lines)
		}
		before = t.blocks(before)
		for _, g := range t.grids(before) {
			g.Title, g.Subcaption = title, part.Caption
			grids = append(grids, g.sideBySide()...)
		}
	}
	return grids
}

// tableOf measures some rows of a figure. Its first rows are set under those of the pages before.
func tableOf(f doc.Figure, rows [][]doc.Cell, first bool) *table {
	t, strokes := &table{ownFrom: math.Inf(-1)}, f.Rules
	if first && f.Continues != nil && len(rows) > 0 {
		t.ownFrom = boxAround(rows).Top
		rows, strokes = withPagesBefore(rows, strokes, f.Continues)
	}
	t.notation = notationOf(rows)
	var heights []float64
	for _, row := range rows {
		var cells []placed
		for _, c := range row {
			cells, heights = append(cells, t.place(c)), append(heights, c.Box.Bottom-c.Box.Top)
		}
		if len(cells) > 0 {
			t.lines = append(t.lines, lineOf(cells))
		}
	}
	slices.Sort(heights)
	if t.em = 1; len(heights) > 0 {
		t.em = max(1, heights[len(heights)/3]) // wrapped cells are higher, and scripts lower
	}
	t.rules, t.uprights = rulesOf(strokes).withoutUnderlines(t.lines, t.em), uprightsOf(strokes)
	return t
}

func (t *table) place(c doc.Cell) placed {
	cell := t.cellOf(labelOf(marked(c.Content)))
	cell.Box, cell.Bold = c.Box, c.Bold
	return placed{
		Cell: cell, extent: extent{c.Box.Left, c.Box.Right}, top: c.Box.Top, bottom: c.Box.Bottom, italic: c.Italic, turned: c.Turned,
	}
}

// joined makes one cell of two that stand side by side, or one under the other.
func (t *table) joined(first, second placed) placed {
	if first.isEmpty() {
		return second
	}
	both := first
	both.Cell = t.cellOf(first.joinLine(second.Label))
	both.Box, both.Bold = first.Box, first.Bold
	both.extent, both.top, both.bottom = first.union(second.extent), min(first.top, second.top), max(first.bottom, second.bottom)
	return both
}

// grids makes a grid of each block.
func (t *table) grids(blocks []block) (grids []Grid) {
	var before Grid
	for _, b := range blocks {
		columns := t.columnsOf(b)
		if len(columns) == 0 || len(columns) > MaxColumns {
			continue
		}
		g := Grid{Rows: t.placeRows(b.body, columns), Positioned: true}
		g.Columns = t.headsOf(b.header, columns, g)
		g.inheritLabelHeads(before)
		if before = g; len(g.Rows) > 0 {
			grids = append(grids, g)
		}
	}
	return grids
}
