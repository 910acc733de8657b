// Package tables finds the lines that belong to a caption, and cuts those of a table into rows and cells.
package tables

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// Region is the lines and rules on one side of a caption.
type Region struct {
	Lines    []*flow.Line
	Rules    []layout.Box // horizontal ones, and the edges of frames
	Distance float64      // from the caption, in points
}

// Side is above or below.
type Side int

// The sides.
const (
	Above Side = iota
	Below
)

// item is a line or, without one, a rule. For the side above, its box is upside down, so that a region always grows downwards.
type item struct {
	layout.Box
	line *flow.Line
}

// Finder finds regions on one sheet.
type Finder struct {
	sheet *flow.Sheet
	em    float64   // the size of the running text
	reach float64   // the widest blank within a region, in points
	items [2][]item // for each side, in the order in which a region meets them
}

// Distances, in ems of the running text.
const (
	captionReach = 4.5 // from a caption to its table
	rowReach     = 1.1 // between rows, beyond the leading
	ruledReach   = 8.0 // between rows, where a rule is still to close the table
	floatMargin  = 0.9 // the running text keeps at least this far from a float
	shortestRule = 3.0 // shorter strokes underline a score, or part a fraction
)

// NewFinder sorts a sheet's lines and rules.
func NewFinder(f *flow.Flow, s *flow.Sheet) *Finder {
	t := &Finder{sheet: s, em: f.Pages.Body.Size, reach: (f.Leading + rowReach) * f.Pages.Body.Size}
	add := func(b layout.Box, l *flow.Line) {
		if l != nil || b.Width() > shortestRule*t.em {
			t.items[Below] = append(t.items[Below], item{Box: b, line: l})
			t.items[Above] = append(t.items[Above], item{Box: facing(b, Above), line: l})
		}
	}
	for _, l := range s.Lines {
		add(l.Box, l)
	}
	for _, b := range s.Across {
		add(b, nil)
	}
	for _, b := range s.Frames {
		add(layout.Box{Left: b.Left, Right: b.Right, Top: b.Top, Bottom: b.Top}, nil)
		add(layout.Box{Left: b.Left, Right: b.Right, Top: b.Bottom, Bottom: b.Bottom}, nil)
	}
	for _, items := range t.items {
		slices.SortStableFunc(items, func(a, b item) int { return cmp.Compare(a.Middle(), b.Middle()) })
	}
	return t
}

// facing turns a box upside down for the side above, and back again.
func facing(b layout.Box, side Side) layout.Box {
	if side == Above {
		b.Top, b.Bottom = -b.Bottom, -b.Top
	}
	return b
}

// Beside returns what stands on one side of a caption, up to the running text, another float or a wide blank.
func (t *Finder) Beside(caption layout.Box, side Side) Region {
	caption = facing(caption, side)
	items := t.items[side]
	items = items[sort.Search(len(items), func(i int) bool { return items[i].Middle() >= caption.Bottom }):]
	taken := trim(t.grow(caption, items))
	if len(taken) == 0 {
		return Region{}
	}
	r := Region{Distance: taken[0].Top - caption.Bottom}
	box := taken[0].Box
	for _, it := range taken {
		box = box.Union(it.Box)
		if it.line == nil {
			r.Rules = append(r.Rules, facing(it.Box, side))
		}
	}
	// Cells that were drawn one by one may have been passed before the region's width was known.
	for _, it := range items {
		if it.Middle() > box.Bottom {
			break
		}
		if it.line != nil && it.line.Role == flow.Open && box.Holds(it.Box) {
			r.Lines = append(r.Lines, it.line)
		}
	}
	return r
}

// growth is a region in the making.
type growth struct {
	span    layout.Box // around the caption and all that is taken
	taken   []item
	first   *flow.Line
	closing float64 // where the next rule lies that matches one already taken
}

func (t *Finder) grow(caption layout.Box, items []item) []item {
	g := growth{span: caption, closing: math.Inf(-1)}
	for i, it := range items {
		if it.Top-g.span.Bottom > ruledReach*t.em {
			break
		}
		if it.OverlapX(g.span) < min(it.Width(), g.span.Width())/2 {
			continue
		}
		if t.ends(&g, it) {
			break
		}
		g.taken, g.span = append(g.taken, it), g.span.Union(it.Box)
		if it.line == nil && it.Width() > g.span.Width()/2 {
			g.closing = max(g.closing, closingRule(it, items[i+1:]))
		}
		g.first = cmp.Or(g.first, it.line)
	}
	return g.taken
}

// ends reports whether an item lies beyond a region.
func (t *Finder) ends(g *growth, it item) bool {
	blank, enclosed := it.Top-g.span.Bottom, it.Middle() <= g.closing
	afterRule := len(g.taken) > 0 && g.taken[len(g.taken)-1].line == nil
	switch {
	case len(g.taken) == 0 && blank > captionReach*t.em:
		return true
	case len(g.taken) > 0 && blank > t.reach && (afterRule || !enclosed):
		return true
	case it.line == nil:
		return false
	case it.line.Role != flow.Open:
		return true
	case it.line.Running:
		return !enclosed || afterRule && blank > floatMargin*t.em
	}
	return g.first != nil && g.first.InFigure != it.line.InFigure && !enclosed
}

// closingSearch bounds the items between two rules of one table.
const closingSearch = 400

// closingRule returns the height of the next rule of the same extent, unless a caption or another float comes first.
func closingRule(rule item, rest []item) float64 {
	for _, it := range rest[:min(len(rest), closingSearch)] {
		if it.line == nil && SameExtent(it.Box, rule.Box) {
			return it.Middle()
		}
		if it.line != nil && it.line.Role != flow.Open && rule.Left < it.Centre() && it.Centre() < rule.Right {
			break
		}
	}
	return math.Inf(-1)
}

// SameExtent reports whether two boxes begin and end alike from left to right.
func SameExtent(a, b layout.Box) bool {
	return math.Abs(a.Left-b.Left) < 2*flow.Touch && math.Abs(a.Right-b.Right) < 2*flow.Touch
}

// trim drops what follows a table's last rule or row: its notes, a heading, or the labels of a figure.
func trim(taken []item) []item {
	end, widest := 0, 0.0
	for i, it := range taken {
		if it.line == nil && it.Width() > widest/2 {
			end, widest = i+1, max(widest, it.Width())
		}
	}
	// Rows go on without a rule at their end, if none is much further from the last than the rows are high.
	for i := end; i < len(taken); i++ {
		it := taken[i]
		if it.line == nil {
			continue
		}
		if i > 0 && end > 0 && it.Top-taken[i-1].Bottom > it.line.Size*openRowReach(taken[i-1]) {
			break
		}
		if isRow(it.line) {
			end = i + 1
		}
	}
	return taken[:end]
}

// openRowReach is the widest blank, in ems, before a row that no rule follows. After a rule it is less, since that may be the last.
func openRowReach(before item) float64 {
	const afterRule, afterRow = 1.0, 1.8
	if before.line == nil {
		return afterRule
	}
	return afterRow
}

// isRow reports whether a line has cells, or is all numbers, as a row with narrow gaps or a cell drawn by itself is.
func isRow(l *flow.Line) bool {
	numbers := 0
	for _, w := range l.Words {
		if isNumber(w.Text) {
			numbers++
		}
	}
	return l.HasCells() || 2*numbers > len(l.Words) || len(l.Cells()) > 1 && isNumber(l.Words[len(l.Words)-1].Text)
}
