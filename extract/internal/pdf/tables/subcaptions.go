package tables

import (
	"math"
	"slices"

	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// subcaption is the caption of one of several tables, such as "(b) Results on Reef".
type subcaption struct {
	layout.Box
	text  []layout.Line
	lines []*flow.Line // that hold the text, and may hold its neighbour's too
}

var subcaptionMark = pattern.MustCompile(`^(?:\(?(?:[a-hA-H]|i{1,3}|iv)\)|Panel [A-H]\b)`)

// subcaptionsOf returns what begins like one and is no row. One alone is none.
func subcaptionsOf(s *flow.Sheet) (found []subcaption) {
	lacksMark := func(l layout.Line) bool { return !subcaptionMark.MatchString(l.Text) }
	for i, l := range s.Lines {
		if l.Role != flow.Open || lacksMark(l.Line) {
			continue
		}
		if cells := l.Cells(); len(cells) > 1 && !slices.ContainsFunc(cells, lacksMark) {
			for _, c := range cells {
				found = append(found, subcaption{Box: c.Box, text: []layout.Line{c}, lines: []*flow.Line{l}})
			}
		} else if !l.HasCells() {
			end := i + 1
			for end < len(s.Lines) && goesOnInSubcaption(s, s.Lines[end-1], s.Lines[end]) {
				end++
			}
			found = append(found, subcaptionIn(s.Lines[i:end]))
		}
	}
	if len(found) == 1 {
		return nil
	}
	return found
}

func subcaptionIn(lines []*flow.Line) subcaption {
	return subcaption{Box: flow.Around(lines), text: flow.Bare(lines), lines: lines}
}

func goesOnInSubcaption(s *flow.Sheet, last, next *flow.Line) bool {
	const leading = 1.4 // ems at most
	return last.Precedes(next.Line) && next.Baseline-last.Baseline < leading*last.Size && last.IsWordy() &&
		next.Width() < last.Width()+2*last.Size && next.Role == flow.Open && !isRow(next) && !subcaptionMark.MatchString(next.Text) &&
		!s.RuleBetween(last, next)
}

func isAmong(l *flow.Line, all []subcaption) bool {
	return slices.ContainsFunc(all, func(s subcaption) bool { return slices.Contains(s.lines, l) })
}

// titlesUnder returns the names without a letter that stand centred under each of a region's tables.
// The last is under the region, and the others are set alike.
func (t *Finder) titlesUnder(r Region) (found []subcaption) {
	box, parts := r.Box(), r.parts(nil)
	isTitle := func(l *flow.Line) bool {
		return !l.Running && !l.InFigure && !isRow(l) && l.WordCount() > 0 && slices.ContainsFunc(parts, func(part Region) bool {
			return math.Abs(part.Box().Centre()-l.Centre()) < l.Size/2
		})
	}
	at := slices.IndexFunc(t.sheet.Lines, func(l *flow.Line) bool {
		return l.Role == flow.Open && l.Middle() > box.Bottom && l.Top-box.Bottom < l.Size && isTitle(l)
	})
	if at < 0 {
		return nil
	}
	last := t.sheet.Lines[at]
	for _, l := range t.sheet.Lines {
		inPlace := l.Role == flow.Open && l.OverlapY(last.Box) > 0 || slices.Contains(r.Lines, l) && l.Top > box.Top+box.Height()/4
		if inPlace && l.Style == last.Style && isTitle(l) && t.hasRuleAbove(l) {
			found = append(found, subcaptionIn([]*flow.Line{l}))
		}
	}
	return found
}

func (t *Finder) hasRuleAbove(l *flow.Line) bool {
	return slices.ContainsFunc(t.sheet.Across, func(rule layout.Box) bool {
		return rule.Top < l.Top && l.Top-rule.Top < l.Size && rule.OverlapX(l.Box) > 0
	})
}

// subcaptionReach is the widest blank between a table and its own caption, in ems.
const subcaptionReach = 1.8

// near returns the subcaptions in a box or next to it.
func (t *Finder) near(box layout.Box) (found []subcaption) {
	for _, s := range t.subcaptions {
		if -s.OverlapY(box) < subcaptionReach*t.em && s.OverlapX(box) > min(s.Width(), box.Width())/2 {
			found = append(found, s)
		}
	}
	return found
}

// takeSubcaptions moves a region's subcaptions out of its lines. There are none unless one stands outside the rows:
// labels such as "(a) Baselines" may also head groups of rows.
func (t *Finder) takeSubcaptions(r *Region) {
	found := t.near(r.Box())
	if len(found) == 0 {
		found = t.titlesUnder(*r)
	}
	rest := slices.DeleteFunc(slices.Clone(r.Lines), func(l *flow.Line) bool { return isAmong(l, found) })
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
