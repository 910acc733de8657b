package tables

import (
	"math"
	"regexp"
	"slices"

	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// subcaption is the caption of one of several tables, such as "(b) Results on Reef".
type subcaption struct {
	layout.Box
	text  []layout.Line
	lines []*flow.Line // that hold the text, and may hold its neighbour's too
}

var subcaptionMark = regexp.MustCompile(`^(?:\(?(?:[a-hA-H]|i{1,3}|iv)\)|Panel [A-H]\b)`)

// subcaptions returns what begins like one and is no row.
func (t *Finder) subcaptions() (found []subcaption) {
	lines := t.sheet.Lines
	for i, l := range lines {
		if l.Role != flow.Open && l.Role != flow.Row || !subcaptionMark.MatchString(l.Text) {
			continue
		}
		if cells := l.Cells(); len(cells) > 1 && !slices.ContainsFunc(cells, func(c layout.Line) bool { return !subcaptionMark.MatchString(c.Text) }) {
			for _, c := range cells {
				found = append(found, subcaption{Box: c.Box, text: []layout.Line{c}, lines: []*flow.Line{l}})
			}
			continue
		}
		if l.HasCells() {
			continue
		}
		n := 1
		for i+n < len(lines) && t.goesOnInSubcaption(lines[i+n-1], lines[i+n]) {
			n++
		}
		found = append(found, subcaption{Box: flow.Around(lines[i : i+n]), text: flow.Bare(lines[i : i+n]), lines: lines[i : i+n]})
	}
	return found
}

func (t *Finder) goesOnInSubcaption(last, next *flow.Line) bool {
	const leading = 1.4 // ems at most
	return last.Precedes(next.Line) && next.Baseline-last.Baseline < leading*last.Size && last.IsWordy() && next.Width() < last.Width()+2*last.Size &&
		next.Role != flow.Caption && !isRow(next) && !subcaptionMark.MatchString(next.Text) && !t.sheet.RuleBetween(last, next)
}

// subcaptionReach is the widest blank between a table and its own caption, in ems.
const subcaptionReach = 1.8

// near returns the subcaptions in a box or next to it.
func (t *Finder) near(box layout.Box, all []subcaption) (found []subcaption) {
	for _, s := range all {
		if -s.OverlapY(box) < subcaptionReach*t.em && s.OverlapX(box) > min(s.Width(), box.Width())/2 {
			found = append(found, s)
		}
	}
	return found
}

// takeSubcaptions moves a region's subcaptions out of its lines. There are none unless one stands outside the rows:
// labels such as "(a) Baselines" may also head groups of rows.
func (t *Finder) takeSubcaptions(r *Region, all []subcaption) {
	found := t.near(r.Box(), all)
	isIn := func(l *flow.Line) bool {
		return slices.ContainsFunc(found, func(s subcaption) bool { return slices.Contains(s.lines, l) })
	}
	rest := slices.DeleteFunc(slices.Clone(r.Lines), isIn)
	if len(found) < 2 || len(rest) == 0 {
		return
	}
	rows := flow.Around(slices.DeleteFunc(slices.Clone(rest), func(l *flow.Line) bool { return !isRow(l) }))
	above := slices.ContainsFunc(found, func(s subcaption) bool { return s.Middle() < rows.Top })
	if !above && !slices.ContainsFunc(found, func(s subcaption) bool { return s.Middle() > rows.Bottom }) {
		return
	}
	r.Lines, r.subcaptions, r.captionedAbove = rest, found, above
	for _, s := range found {
		flow.Take(s.lines, flow.Row)
	}
}

// subcaptionOf returns the nearest subcaption on the side of a part where the region has them.
func (r Region) subcaptionOf(part Region) []layout.Line {
	var text []layout.Line
	box, nearest := part.Box(), math.Inf(1)
	for _, s := range r.subcaptions {
		onItsSide := r.captionedAbove == (s.Middle() < box.Middle())
		if distance := math.Abs(s.Centre()-box.Centre()) - s.OverlapY(box); onItsSide && s.OverlapX(box) > 0 && distance < nearest {
			text, nearest = s.text, distance
		}
	}
	return text
}
