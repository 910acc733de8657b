package grid

import (
	"math"
	"slices"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// withPagesBefore sets the earlier parts of a table above its rows, as if it stood on one long page.
func withPagesBefore(rows [][]doc.Cell, strokes []doc.Box, before *doc.Figure) ([][]doc.Cell, []doc.Box) {
	for ; before != nil && len(before.Rows) > 0; before = before.Continues {
		earlier := before.Rows
		if n := len(before.Parts); n > 0 && before.Parts[n-1].FirstRow < len(earlier) {
			earlier = earlier[before.Parts[n-1].FirstRow:]
		}
		own, other := boxAround(rows), boxAround(earlier)
		const rowGap = 4 // points
		down := own.Top - rowGap - other.Bottom
		across := shiftOf(rows, earlier, strokes, before.Rules)
		move := func(b doc.Box) doc.Box {
			by := across((b.Left + b.Right) / 2)
			return doc.Box{Left: b.Left + by, Right: b.Right + by, Top: b.Top + down, Bottom: b.Bottom + down}
		}
		moved := make([][]doc.Cell, len(earlier))
		for i, row := range earlier {
			for _, c := range row {
				c.Box = move(c.Box)
				moved[i] = append(moved[i], c)
			}
		}
		rows, strokes = append(moved, rows...), slices.Clone(strokes)
		for _, s := range before.Rules {
			strokes = append(strokes, move(s))
		}
	}
	return rows, strokes
}

// shiftOf returns what moves a place in a table's earlier part to the same column on this page. Each page may have its own widths.
func shiftOf(rows, earlier [][]doc.Cell, strokes, earlierStrokes []doc.Box) func(x float64) float64 {
	byLength := func(a, b []doc.Cell) int { return len(a) - len(b) }
	own, other := slices.MaxFunc(rows, byLength), slices.MaxFunc(earlier, byLength)
	if len(own) != len(other) || len(own) < 2 {
		by := shift(rows, earlier, strokes, earlierStrokes)
		return func(float64) float64 { return by }
	}
	centre := func(c doc.Cell) float64 { return (c.Box.Left + c.Box.Right) / 2 }
	return func(x float64) float64 {
		if x < other[0].Box.Right {
			return own[0].Box.Left - other[0].Box.Left
		}
		next := max(1, slices.IndexFunc(other, func(c doc.Cell) bool { return centre(c) > x }))
		if x >= centre(other[len(other)-1]) {
			next = len(other) - 1
		}
		by := centre(own[next]) - centre(other[next])
		if next == 1 || x >= centre(other[next]) {
			return by
		}
		share := (centre(other[next]) - x) / (centre(other[next]) - centre(other[next-1]))
		return by + share*(centre(own[next-1])-centre(other[next-1])-by)
	}
}

// shift returns how much further right a table stands than its earlier part, as it does on facing pages or in the next column.
func shift(rows, earlier [][]doc.Cell, strokes, earlierStrokes []doc.Box) float64 {
	leftmost := func(boxes []doc.Box) float64 {
		left := math.Inf(1)
		for _, b := range boxes {
			left = min(left, b.Left)
		}
		return left
	}
	if len(strokes) > 0 && len(earlierStrokes) > 0 {
		return leftmost(strokes) - leftmost(earlierStrokes)
	}
	// The labels' column may be empty in the heads, or be set otherwise, but the last column ends much alike.
	const usualStray = 15 // points by which the text of one column differs
	if by := boxAround(rows).Right - boxAround(earlier).Right; math.Abs(by) > usualStray {
		return by
	}
	return 0
}

func boxAround(rows [][]doc.Cell) doc.Box {
	box := noBox()
	for _, row := range rows {
		for _, c := range row {
			box = union(box, c.Box)
		}
	}
	return box
}

func noBox() doc.Box {
	return doc.Box{Left: math.Inf(1), Top: math.Inf(1), Right: math.Inf(-1), Bottom: math.Inf(-1)}
}

func union(a, b doc.Box) doc.Box {
	return doc.Box{Left: min(a.Left, b.Left), Top: min(a.Top, b.Top), Right: max(a.Right, b.Right), Bottom: max(a.Bottom, b.Bottom)}
}
