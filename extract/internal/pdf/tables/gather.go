package tables

import (
	"math"
	"slices"

	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// partReach is the widest blank between tables that share a caption, or between one and that caption, in ems.
const partReach = 3.0

// Gather gives the captions the tables without one that stand next to theirs, and their subcaptions. It returns the other tables.
func (t *Finder) Gather(captions []layout.Box, regions []Region) (rest []Region) {
	for i, caption := range captions {
		t.addOtherHalf(caption, &regions[i])
	}
	rest = t.uncaptioned()
	for grown := len(captions) > 0; grown; {
		before := len(rest)
		rest = slices.DeleteFunc(rest, func(part Region) bool {
			owner := t.ownerOf(part, captions, regions)
			if owner != nil {
				owner.add(part)
			}
			return owner != nil
		})
		grown = len(rest) < before
	}
	for i := range regions {
		if len(regions[i].Lines) > 0 {
			t.takeSubcaptions(&regions[i])
		}
	}
	return rest
}

func (r *Region) add(part Region) {
	r.Lines, r.Rules, r.Turned = append(r.Lines, part.Lines...), append(r.Rules, part.Rules...), append(r.Turned, part.Turned...)
}

// addOtherHalf looks to both sides of a caption that is centred on two tables, and may be too short to reach either.
func (t *Finder) addOtherHalf(caption layout.Box, r *Region) {
	const slack = 2 // ems
	if len(r.Lines) > 0 && math.Abs(r.Box().Centre()-caption.Centre()) < slack*t.em {
		return
	}
	left, right := caption, caption
	left.Left, left.Right = caption.Centre()-t.column, caption.Centre()
	right.Left, right.Right = caption.Centre(), caption.Centre()+t.column
	for _, side := range []Side{Below, Above} {
		halves := []Region{t.Beside(left, side), t.Beside(right, side)}
		if len(r.Lines) > 0 { // it is one of them
			halves = []Region{halves[count(r.Box().Centre() < caption.Centre())], *r}
		}
		if halves[0].likeness() < bareRows || halves[1].likeness() < bareRows {
			continue
		}
		a, b := halves[0].Box(), halves[1].Box()
		if a.OverlapX(b) < 0 && a.OverlapY(b) > 0 && math.Abs(a.Union(b).Centre()-caption.Centre()) < slack*t.em {
			*r = halves[1]
			r.add(halves[0])
			r.Take(flow.Row)
			return
		}
	}
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

// ownerOf returns the nearest of the regions to which a table may belong, or nil.
func (t *Finder) ownerOf(part Region, captions []layout.Box, regions []Region) (owner *Region) {
	nearest := partReach * t.em
	for i, caption := range captions {
		if distance := t.distance(t.withSubcaptions(part), caption, regions[i]); distance < nearest {
			owner, nearest = &regions[i], distance
		}
	}
	return owner
}

func (t *Finder) withSubcaptions(r Region) layout.Box {
	box := r.Box()
	for _, s := range t.near(box) {
		box = box.Union(s.Box)
	}
	return box
}

// distance returns how far a table is from a caption and its tables, if it may be another of them.
func (t *Finder) distance(part, caption layout.Box, r Region) float64 {
	if len(r.Lines) == 0 {
		if -part.OverlapX(caption) > sideReach*t.em {
			return math.Inf(1)
		}
		return -part.OverlapY(caption)
	}
	own := t.withSubcaptions(r)
	level := part.OverlapY(own) > min(part.Height(), own.Height())/2
	both := own.Union(part)
	// A caption in the middle of its table is not also that of a table in the other column.
	shared := part.OverlapX(caption) > 0 || math.Abs(both.Centre()-caption.Centre()) < math.Abs(own.Centre()-caption.Centre()) ||
		math.Abs(own.Centre()-caption.Centre()) < t.em && own.Left < t.middle && t.middle < own.Right
	switch {
	case level && shared:
		return 0
	case part.OverlapX(own) > 0:
		return -part.OverlapY(own)
	}
	return math.Inf(1)
}

// shareOut gives a caption without a table the nearer of two that stand between it and another caption, which took both.
func (t *Finder) shareOut(caption layout.Box, regions []Region) Region {
	for i, r := range regions {
		if len(r.Lines) == 0 || r.Box().OverlapX(caption) <= 0 || -r.Box().OverlapY(caption) > partReach*t.em {
			continue
		}
		gaps := r.gapsBetweenRules()
		if len(gaps) == 0 {
			continue
		}
		near, far := r.splitAt(gaps[0].y)
		if caption.Middle() > r.Box().Middle() {
			far, near = r.splitAt(gaps[len(gaps)-1].y)
		}
		if near.isTable() && far.isTable() {
			regions[i] = far
			return near
		}
	}
	return Region{}
}

// AtTop returns the rows with which the sheet begins, if no caption has taken them.
func (t *Finder) AtTop() Region {
	at := slices.IndexFunc(t.items[Below], func(it item) bool { return it.line != nil && it.line.Role == flow.Open && !it.line.InFigure })
	if at < 0 {
		return Region{}
	}
	first := t.items[Below][at]
	for _, it := range t.items[Below][max(at-1, 0):min(at+leastRows+1, len(t.items[Below]))] { // a group's label may come first
		if it.OverlapX(first.Box) > -t.em*sideReach && first.Top-it.Top < t.em &&
			(it.line == nil || it.line.Role == flow.Open && isRow(it.line)) {
			first.Box = first.Union(it.Box)
		}
	}
	r := t.Beside(layout.Box{Left: first.Left, Right: first.Right, Top: first.Top - 1, Bottom: first.Top - 1}, Below)
	if countScoreRows(r.Lines) == 0 {
		return Region{}
	}
	return r
}

// IsAtEnd reports whether nothing stands above a box on its sheet, or nothing under it, but notes and small print.
func (t *Finder) IsAtEnd(box layout.Box, side Side) bool {
	box = facing(box, side)
	return !slices.ContainsFunc(t.items[side], func(it item) bool {
		return it.line != nil && it.Middle() > box.Bottom && it.OverlapX(box) > 0 && it.line.Role != flow.Footnote &&
			(it.line.Running || it.line.Role == flow.Caption || it.line.Role == flow.Row && isRow(it.line))
	})
}
