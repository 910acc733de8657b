package grid

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// rule is a horizontal stroke.
type rule struct {
	extent
	y float64
}

// rules are in order from the top down.
type rules []rule

// touch is the distance in points within which strokes meet.
const touch = 1.0

// rulesOf returns the horizontal strokes, with those that touch made one, since word processors draw a rule cell by cell.
func rulesOf(strokes []doc.Box) (joined rules) {
	var all rules
	for _, s := range strokes {
		if s.Right-s.Left > s.Bottom-s.Top {
			all = append(all, rule{extent: extent{s.Left, s.Right}, y: (s.Top + s.Bottom) / 2})
		}
	}
	slices.SortFunc(all, func(a, b rule) int {
		return cmp.Or(cmp.Compare(math.Round(a.y), math.Round(b.y)), cmp.Compare(a.left, b.left))
	})
	for _, r := range all {
		if last := len(joined) - 1; last >= 0 && math.Round(joined[last].y) == math.Round(r.y) && r.left < joined[last].right+touch {
			joined[last].extent = joined[last].union(r.extent)
		} else {
			joined = append(joined, r)
		}
	}
	slices.SortStableFunc(joined, func(a, b rule) int { return cmp.Compare(a.y, b.y) })
	return joined
}

// within returns the rules between two heights.
func (all rules) within(above, below float64) rules {
	from := sort.Search(len(all), func(i int) bool { return all[i].y > above })
	to := sort.Search(len(all), func(i int) bool { return all[i].y >= below })
	return all[from:max(from, to)]
}

// cross reports whether one of the rules passes x.
func (all rules) cross(x float64) bool {
	return slices.ContainsFunc(all, func(r rule) bool { return r.holds(x) })
}

// withoutUnderlines drops the strokes that only underline a cell, as those of the second best scores do.
func (all rules) withoutUnderlines(lines []line, em float64) rules {
	underlines := map[rule]bool{}
	for _, l := range lines {
		for _, c := range l.cells {
			for _, r := range all.within(c.middle(), c.bottom+em/5) {
				if r.left > c.left-em/5 && r.right < c.right+em/5 {
					underlines[r] = true
				}
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(all), func(r rule) bool { return underlines[r] })
}

// uprights are the vertical strokes.
type uprights []doc.Box

func uprightsOf(strokes []doc.Box) uprights {
	return slices.DeleteFunc(slices.Clone(strokes), func(s doc.Box) bool { return s.Right-s.Left > s.Bottom-s.Top })
}

// around returns the stretch between the strokes that are next to a cell. It has no end on a side without one.
func (all uprights) around(c placed) extent {
	walls := extent{math.Inf(-1), math.Inf(1)}
	for _, s := range all {
		switch x := (s.Left + s.Right) / 2; {
		case s.Top > c.middle() || s.Bottom < c.middle() || c.left+touch < x && x < c.right-touch:
		case x < c.centre():
			walls.left = max(walls.left, x)
		default:
			walls.right = min(walls.right, x)
		}
	}
	return walls
}
