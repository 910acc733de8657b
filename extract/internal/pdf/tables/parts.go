package tables

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// Box returns the least box around a region's lines and rules.
func (r Region) Box() layout.Box {
	box := flow.Around(r.Lines)
	for _, rule := range r.Rules {
		box = box.Union(rule)
	}
	return box
}

// split parts a region in two by a test of the boxes of its lines and rules.
func (r Region) split(isFirst func(layout.Box) bool) (first, second Region) {
	side := func(b layout.Box) *Region {
		if isFirst(b) {
			return &first
		}
		return &second
	}
	for _, l := range r.Lines {
		side(l.Box).Lines = append(side(l.Box).Lines, l)
	}
	for _, rule := range r.Rules {
		side(rule).Rules = append(side(rule).Rules, rule)
	}
	for _, turned := range r.Turned {
		side(turned.Box).Turned = append(side(turned.Box).Turned, turned)
	}
	return first, second
}

func (r Region) splitAt(y float64) (upper, lower Region) {
	return r.split(func(b layout.Box) bool { return b.Middle() < y })
}

// parts sorts the lines of several tables under one caption, from left to right and from the top down.
func (r Region) parts(subcaptions []subcaption) []Region {
	var heights []float64
	for _, s := range subcaptions {
		if s.OverlapX(r.Box()) > 0 {
			heights = append(heights, s.Middle())
		}
	}
	for _, gap := range r.gapsBetweenRules() {
		if upper, _ := r.splitAt(gap.y); !gap.sameWidth && countScoreRows(upper.Lines) > 0 { // else it is the heads, in a frame
			heights = append(heights, gap.y)
		}
	}
	slices.Sort(heights)
	for _, y := range heights {
		crosses := func(l *flow.Line) bool { return l.Top < y+l.Size && y-l.Size < l.Bottom }
		if upper, lower := r.splitAt(y); upper.isTable() && lower.isTable() && (len(r.gutters()) == 0 || !slices.ContainsFunc(r.Lines, crosses)) {
			return append(upper.parts(subcaptions), lower.parts(subcaptions)...)
		}
	}
	for _, x := range r.gutters() {
		if left, right := r.split(func(b layout.Box) bool { return b.Centre() < x }); left.isTable() && right.isTable() {
			return append(left.parts(subcaptions), right.parts(subcaptions)...)
		}
	}
	return []Region{r}
}

// isTable reports whether a piece of a region could be a table by itself, and is no column that was drawn by itself.
func (r Region) isTable() bool {
	rows := 0
	for _, l := range r.Lines {
		if strings.Contains(l.Text, layout.Gap) || len(r.Rules) > 1 && isRow(l) {
			rows++
		}
	}
	return rows >= leastRows
}

// gutters returns where no line or rule crosses a region from top to bottom.
func (r Region) gutters() (all []float64) {
	boxes := slices.Clone(r.Rules)
	for _, l := range r.Lines {
		boxes = append(boxes, l.Box)
	}
	slices.SortFunc(boxes, func(a, b layout.Box) int { return cmp.Compare(a.Left, b.Left) })
	right := boxes[0].Right
	for _, b := range boxes {
		if b.Left > right {
			all = append(all, right+min(flow.Touch, (b.Left-right)/2))
		}
		right = max(right, b.Right)
	}
	return all
}

// ruleGap is a blank between the rule that closes a table and the one that opens the next.
type ruleGap struct {
	y         float64
	sameWidth bool
}

// leastRuleGap is more than the points between the strokes of a double rule.
const leastRuleGap = 5.5

func (r Region) gapsBetweenRules() (gaps []ruleGap) {
	width := r.Box().Width()
	rules := slices.DeleteFunc(slices.Clone(r.Rules), func(rule layout.Box) bool { return rule.Width() < width/3 })
	slices.SortFunc(rules, func(a, b layout.Box) int { return cmp.Compare(a.Top, b.Top) })
	for i := 1; i < len(rules); i++ {
		above, below := rules[i-1], rules[i]
		isBetween := func(l *flow.Line) bool { return above.Top < l.Middle() && l.Middle() < below.Top }
		if below.Top-above.Bottom > leastRuleGap && above.OverlapX(below) > 0 && !slices.ContainsFunc(r.Lines, isBetween) {
			gaps = append(gaps, ruleGap{y: (above.Bottom + below.Top) / 2, sameWidth: SameExtent(above, below)})
		}
	}
	return gaps
}
