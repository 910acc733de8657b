package tables

import (
	"cmp"
	"math"
	"slices"

	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// Turned is a line that runs across the others, with its place among them.
type Turned struct {
	layout.Box
	Line *flow.Line
}

func turnedOf(page *layout.Page, l *flow.Line, sheet layout.Turn) Turned {
	if l.Turn != layout.Slanted {
		return Turned{Box: page.Turned(page.Unturned(l.Box, l.Turn), sheet), Line: l}
	}
	sin, cos := math.Sincos(float64(l.Angle) * math.Pi / 180)
	corner := func(x, y float64) layout.Box {
		x, y = x*cos+y*sin, y*cos-x*sin
		return layout.Box{Left: x, Right: x, Top: y, Bottom: y}
	}
	box := corner(l.Left, l.Top).Union(corner(l.Left, l.Bottom)).Union(corner(l.Right, l.Top)).Union(corner(l.Right, l.Bottom))
	return Turned{Box: box, Line: l}
}

// turnedCells makes a cell of each turned line. Those side by side that label rows are the lines of one cell, unless a stroke parts them.
func turnedCells(all []Turned, rows []*row, strokes []layout.Box) (cells []Cell) {
	columns := columnsOf(rows)
	first := slices.IndexFunc(rows, (*row).hasNumbers)
	all = narrowSlanted(slices.SortedStableFunc(slices.Values(all), func(a, b Turned) int { return cmp.Compare(a.Left, b.Left) }), columns)
	for _, turned := range all {
		cell := Cell{Box: turned.Box, Lines: []layout.Line{turned.Line.Line}, Turned: true}
		inBody := first >= 0 && turned.Middle() > rows[first].baseline-rows[first].em
		at := slices.IndexFunc(cells, func(c Cell) bool {
			if turned.Line.Turn == layout.Slanted {
				return c.OverlapX(cell.Box) > 0 && c.OverlapY(cell.Box) > 0
			}
			return inBody && isNextTurnedLine(c, cell, strokes)
		})
		switch {
		case at < 0:
			cells = append(cells, cell)
		case turned.Line.Turn == layout.Downward:
			cells[at].Box, cells[at].Lines = cell.Union(cells[at].Box), append(cell.Lines, cells[at].Lines...)
		default:
			cells[at].Box, cells[at].Lines = cell.Union(cells[at].Box), append(cells[at].Lines, cell.Lines...)
		}
	}
	return cells
}

func isNextTurnedLine(c, next Cell, strokes []layout.Box) bool {
	em := next.Lines[0].Size
	linesUp := math.Abs(c.Middle()-next.Middle()) < em/2 || math.Abs(c.Bottom-next.Bottom) < em/4
	return linesUp && next.Left-c.Right < em/2 && !slices.ContainsFunc(strokes, func(s layout.Box) bool {
		return c.Centre() < s.Left && s.Right < next.Centre() && s.OverlapY(next.Box) > 0
	})
}

// narrowSlanted sets each slanted head over one column. Either the middles of all stand over their columns, or their feet.
func narrowSlanted(all []Turned, columns *row) []Turned {
	nearest := func(x float64) layout.Box {
		return slices.MinFunc(columns.cells, func(a, b Cell) int { return cmp.Compare(math.Abs(a.Centre()-x), math.Abs(b.Centre()-x)) }).Box
	}
	foot := func(t Turned) float64 {
		if t.Line.Angle < 0 {
			return t.Right - t.Line.Size/2
		}
		return t.Left + t.Line.Size/2
	}
	lead := 0.0
	for _, t := range all {
		if t.Line.Turn == layout.Slanted {
			lead += math.Abs(nearest(t.Centre()).Centre()-t.Centre()) - math.Abs(nearest(foot(t)).Centre()-foot(t))
		}
	}
	for i, t := range all {
		if t.Line.Turn != layout.Slanted {
			continue
		}
		column := nearest(t.Centre())
		if lead > 0 {
			column = nearest(foot(t))
		}
		all[i].Left, all[i].Right = column.Left, column.Right
	}
	return all
}

// addTurned puts each turned cell in the row nearest to its middle that has nothing in its place.
// Those that stand beside no such row are heads of columns, and make a row of their own.
func addTurned(rows []*row, cells []Cell) []*row {
	heads := &row{baseline: math.Inf(1)}
	for _, cell := range cells {
		host, nearest := heads, cell.Height()/2
		for _, r := range rows {
			if distance := math.Abs(r.baseline - r.em/2 - cell.Middle()); distance < nearest && len(r.over(cell)) == 0 {
				host, nearest = r, distance
			}
		}
		if host.add([]Cell{cell}); host == heads {
			heads.baseline = min(heads.baseline, cell.Middle())
		}
	}
	if len(heads.cells) == 0 {
		return rows
	}
	at := slices.IndexFunc(rows, func(r *row) bool { return r.baseline > heads.baseline })
	return slices.Insert(rows, max(at, 0), heads)
}
