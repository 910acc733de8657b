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
	Turned   []Turned     // the heads of narrow columns, and of groups of rows
	Distance float64      // from the caption, in points

	subcaptions    []subcaption
	captionedAbove bool // they stand above their tables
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
	sheet  *flow.Sheet
	em     float64   // the size of the running text
	reach  float64   // the widest blank within a region, in points
	items  [2][]item // for each side, in the order in which a region meets them
	turned []Turned
	middle float64 // of the page
	column float64 // the width of the running text
	spaces Spaces

	subcaptions []subcaption
}

// Distances, in ems of the running text.
const (
	captionReach = 2.2 // from a caption to its table, beyond the widest blank between rows
	rowReach     = 1.1 // between rows, beyond the leading
	ruledReach   = 8.0 // between rows, where a rule is still to close the table
	floatMargin  = 0.9 // the running text keeps at least this far from a float
	shortestRule = 3.0 // shorter strokes underline a score, or part a fraction
)

// NewFinder sorts a sheet's lines and rules.
func NewFinder(f *flow.Flow, s *flow.Sheet, spaces Spaces) *Finder {
	t := &Finder{sheet: s, em: f.Pages.Body.Size, reach: (f.Leading + rowReach) * f.Pages.Body.Size, spaces: spaces}
	t.middle, t.column, t.subcaptions = f.Pages.Page(s.Page).Width/2, f.Pages.Column, subcaptionsOf(s)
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
	for _, l := range s.Crosswise {
		t.turned = append(t.turned, turnedOf(f.Pages.Page(s.Page), l, s.Turn))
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
	grown := t.grow(t.pastTurned(caption, side), items)
	taken := trim(grown)
	if side == Above {
		taken = withHeads(grown, len(taken))
	}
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
	box.Top = caption.Bottom
	r.Turned = t.turnedIn(facing(box, side))
	return r
}

// pastTurned stretches a caption's box over the turned heads of columns beside it, which may be long.
func (t *Finder) pastTurned(caption layout.Box, side Side) layout.Box {
	stretched := caption
	for _, turned := range t.turned {
		b := facing(turned.Box, side)
		if blank := b.Top - caption.Bottom; blank > 0 && blank < t.reach && b.OverlapX(caption) > 0 {
			stretched.Bottom = max(stretched.Bottom, b.Middle())
		}
	}
	return stretched
}

func (t *Finder) turnedIn(box layout.Box) (found []Turned) {
	for _, turned := range t.turned {
		if turned.Line.Role == flow.Open && box.Holds(turned.Box) {
			found = append(found, turned)
		}
	}
	return found
}

// sideReach is the widest blank, in ems, between a table and a caption that stands to its left or right.
const sideReach = 8

// Alongside returns the table that begins level with a caption, to its left or right.
func (t *Finder) Alongside(caption layout.Box) Region {
	for _, it := range t.items[Below] {
		apart := -it.OverlapX(caption)
		if it.line == nil || it.line.Role != flow.Open || apart < 0 || apart > sideReach*t.em || !isRow(it.line) {
			continue
		}
		if caption.Top-ruledReach*t.em < it.Top && it.Top < caption.Bottom {
			top := it.Top - t.em
			return t.Beside(layout.Box{Left: it.Left, Right: it.Right, Top: top, Bottom: top}, Below)
		}
	}
	return Region{}
}

// Take gives a region's lines their role.
func (r Region) Take(role flow.Role) {
	flow.Take(r.Lines, role)
	for _, turned := range r.Turned {
		turned.Line.Role = role
	}
}

// growth is a region in the making.
type growth struct {
	span    layout.Box // around the caption and all that is taken
	taken   []item
	first   *flow.Line
	hasText bool    // lines like those of the running text were taken
	closing float64 // where the next rule lies that matches one already taken
}

func (t *Finder) grow(caption layout.Box, items []item) []item {
	g := growth{span: caption, closing: math.Inf(-1)}
	for i, it := range items {
		if it.Top-g.span.Bottom > ruledReach*t.em {
			break
		}
		if it.OverlapX(g.span) < min(it.Width(), g.span.Width())/2 ||
			isHidden(it, items[max(i-hiddenSearch, 0):min(i+hiddenSearch, len(items))]) {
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
		g.hasText = g.hasText || it.line != nil && it.line.Running
	}
	return g.taken
}

// hiddenSearch bounds the items on either side of a line that may lie over it.
const hiddenSearch = 3

// isHidden reports whether an item is a figure's text where the page has its own. It was cropped off, and nobody sees it.
func isHidden(it item, near []item) bool {
	return it.line != nil && it.line.InFigure && !isRow(it.line) && slices.ContainsFunc(near, func(other item) bool {
		return other.line != nil && !other.line.InFigure && other.OverlapY(it.Box) > -other.line.Size && other.OverlapX(it.Box) > 0
	})
}

// ends reports whether an item lies beyond a region.
func (t *Finder) ends(g *growth, it item) bool {
	blank, enclosed := it.Top-g.span.Bottom, it.Middle() <= g.closing
	afterRule := len(g.taken) > 0 && g.taken[len(g.taken)-1].line == nil
	switch {
	case len(g.taken) == 0 && blank > t.reach+captionReach*t.em:
		return true
	case len(g.taken) > 0 && blank > t.reach && (!enclosed || afterRule && g.first != nil && it.line != nil && !isRow(it.line)):
		return true
	case it.line == nil:
		return false
	case it.line.Role != flow.Open:
		return true
	case it.line.Running && !isAmong(it.line, t.subcaptions):
		return !enclosed || blank > floatMargin*t.em && (afterRule || !g.hasText)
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
