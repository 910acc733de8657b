package grid

import (
	"math"
	"slices"
)

// The cost of giving a head a range of columns is how far, in ems, it misses their centre or their edge, less what speaks for the range.
const (
	nearMiss      = 0.75 // a miss counts double up to this, as type is set exactly, and little beyond it
	farMissWeight = 0.15
	flushLeft     = 0.3 // heads are more often centred than flush left, and seldom flush right
	flushRight    = 0.5

	ruledGain       = 4.0 // a rule under the head has that range
	walledGain      = 1.0 // vertical strokes bound it
	needyGain       = 0.8 // for each column that only an upper head tells from another
	coveredGain     = 0.2 // for each other column of numbers
	mostCovered     = 0.5 // beyond this, it counts a third
	titleGain       = 0.6 // it is alone in its line, and the range has all the numbers
	wrappedGain     = 0.7 // the head below reads like the rest of it
	repeatCost      = 0.8 // for each column that has the same heads as another of the range
	titleRepeatCost = 0.1 // the same for a head that is alone in its line
	mixedCost       = 0.5 // it has labels and numbers
	headlessCost    = 0.4 // for each column that lacks a lower head, if others have one
	cuttingCost     = 1.5 // for each column whose lower head reaches beyond the range
	overhangCost    = 0.5 // for each em by which the head stands over a column outside the range
	homelessCost    = 3.0 // of giving the head no column
	widerLeafCost   = 0.15
)

// option is a range for a head, and the cheapest way to place the heads before it.
type option struct {
	reach
	cost   float64
	before *option
}

// reaches returns the columns of each head in a line: the ranges that do not overlap, and cost least in all.
func (h *header) reaches(at int) []reach {
	l := h.lines[at]
	s := spanner{header: h, line: l, above: h.lines[:at], needy: h.recurring()}
	for c := range h.columns {
		s.paths = append(s.paths, h.path(c))
	}
	ends := []*option{{}} // the best option that ends at each column, in order
	for i := range l.cells {
		ends = extend(ends, s.options(i), len(h.columns))
	}
	best := slices.MinFunc(ends, func(a, b *option) int { return count(a.cost > b.cost) - count(a.cost < b.cost) })
	all := make([]reach, len(l.cells))
	for i := len(all) - 1; i >= 0; i, best = i-1, best.before {
		all[i] = best.reach
	}
	return all
}

// extend places one more head after each of the ways to place those before it.
func extend(ends []*option, options []option, columns int) []*option {
	best := make([]*option, columns+1)
	keep := func(o option) {
		if best[o.to] == nil || o.cost < best[o.to].cost {
			best[o.to] = &o
		}
	}
	for _, before := range ends {
		keep(option{reach: reach{before.to, before.to}, cost: before.cost + homelessCost, before: before})
		for _, o := range options {
			if o.from >= before.to {
				keep(option{reach: o.reach, cost: before.cost + o.cost, before: before})
			}
		}
	}
	least := math.Inf(1) // one that ends later and costs no less is of no use
	return slices.DeleteFunc(best, func(o *option) bool {
		if o == nil || o.cost >= least {
			return true
		}
		least = o.cost
		return false
	})
}

// spanner weighs the ranges for the heads of one line.
type spanner struct {
	*header
	line  line
	above []line
	paths []string
	needy []bool
}

// candidate is a head, with what is drawn around it.
type candidate struct {
	placed
	base     reach // the columns that it stands over, or between
	ruled    reach
	walls    extent
	leaf     bool // no heads are under it
	ruledOff bool // a rule parts it from them, so that it is no first line of one
}

func (s spanner) options(i int) (all []option) {
	c := candidate{placed: s.line.cells[i], ruled: s.ruledReach(i), walls: s.uprights.around(s.line.cells[i]), leaf: true}
	c.base.from, c.base.to = under(s.columns, c.extent)
	if c.base.size() == 0 {
		c.base = reach{max(c.base.from-1, 0), min(c.base.to+1, len(s.columns))}
	}
	for column := c.base.from; column < c.base.to; column++ {
		c.leaf = c.leaf && (s.top(column) == nil || s.isBeside(c.placed, column))
	}
	c.ruledOff = s.rules.within(c.middle(), c.bottom+s.em).cross(c.centre())
	if c.leaf {
		c.ruled = reach{}
	} else if s.isTitleOverLabels() {
		return []option{{reach: reach{0, len(s.columns)}}}
	}
	room := c.base
	for room.from > 0 && s.isOpen(c, i, room.from-1) {
		room.from--
	}
	for room.to < len(s.columns) && s.isOpen(c, i, room.to) {
		room.to++
	}
	for from := room.from; from < c.base.to; from++ {
		for to := max(from, c.base.from) + 1; to <= room.to; to++ {
			if r := (reach{from, to}); c.walls.holds(s.columns[from].centre()) && c.walls.holds(s.columns[to-1].centre()) {
				all = append(all, option{reach: r, cost: s.cost(c, r)})
			}
		}
	}
	return all
}

// isTitleOverLabels reports whether the line is one label above the head of the labels. With more lines below, that had no need to wrap.
func (s spanner) isTitleOverLabels() bool {
	if len(s.above) > 0 || len(s.line.cells) > 1 || len(s.lines) < 3 || s.line.cells[0].left > s.columns[0].right {
		return false
	}
	return len(s.overScores(s.lines[1])) > 0 && s.lines[1].y-s.line.y > halfLine*s.em && s.lines[2].y-s.lines[1].y > halfLine*s.em
}

// isBeside reports whether a column has a head at the height of another, and not under it.
func (s spanner) isBeside(c placed, column int) bool {
	lower := s.top(column)
	return lower != nil && min(lower.bottom, c.bottom)-max(lower.top, c.top) > s.em/5
}

// isOpen reports whether a head may reach a column that it does not stand over.
func (s spanner) isOpen(c candidate, i, column int) bool {
	x, cells := s.columns[column].centre(), s.line.cells
	switch {
	case c.ruled.from <= column && column < c.ruled.to:
		return true
	case i > 0 && x < cells[i-1].centre() || i+1 < len(cells) && x > cells[i+1].centre() || s.isBeside(c.placed, column):
		return false
	case !c.leaf:
		return true
	}
	return s.top(column) == nil && !slices.ContainsFunc(s.above, func(l line) bool {
		return slices.ContainsFunc(l.cells, func(other placed) bool { return other.overlap(s.columns[column]) > 0 })
	})
}

// ruledReach returns the columns of a stroke under a head that is under no other, if more heads follow.
func (s spanner) ruledReach(i int) (r reach) {
	const ruleReach = 1.0 // ems under the head
	cells := s.line.cells
	for _, stroke := range s.rules.within(cells[i].middle(), cells[i].bottom+ruleReach*s.em) {
		if !stroke.holds(cells[i].centre()) {
			continue
		}
		if i > 0 && stroke.holds(cells[i-1].centre()) || i+1 < len(cells) && stroke.holds(cells[i+1].centre()) {
			return reach{}
		}
		r.from, r.to = under(s.columns, stroke.extent)
		for r.size() > 0 && !stroke.holds(s.columns[r.from].centre()) {
			r.from++
		}
		for r.size() > 0 && !stroke.holds(s.columns[r.to-1].centre()) {
			r.to--
		}
		if r.size() == len(s.columns) && !s.standsAlone(cells[i]) {
			return reach{}
		}
		return r
	}
	return reach{}
}

// standsAlone reports whether a head has more under it, and none beside it or just above it, so that a rule across the table is its own.
func (s spanner) standsAlone(c placed) bool {
	beside := len(s.above) > 0 && s.above[len(s.above)-1].role != lone && !s.ruledBetween(s.above[len(s.above)-1], s.line)
	for column := range s.columns {
		beside = beside || s.isBeside(c, column)
	}
	return !beside && len(s.above)+1 < len(s.lines)
}

func (s spanner) cost(c candidate, r reach) float64 {
	miss, centred := s.miss(c.placed, r)
	cost := 2*min(miss, nearMiss) + farMissWeight*miss + s.columnsCost(c, r, centred)
	for column := c.base.from; column < c.base.to; column++ {
		if column < r.from || column >= r.to {
			cost += overhangCost * max(0, c.overlap(s.columns[column])) / s.em
		}
	}
	if len(s.overScores(s.line)) == 1 && centred && !c.leaf && !slices.Contains(s.numeric[:r.from], true) &&
		!slices.Contains(s.numeric[r.to:], true) {
		cost -= titleGain
	}
	lower := s.top(r.from)
	switch {
	case r == c.ruled:
		return cost - ruledGain
	case s.isWalled(c, r):
		return cost - walledGain
	case lower != nil && lower.reach == r && goesOn(c.Label, lower.Label):
		return cost - wrappedGain
	}
	return cost
}

// miss returns by how many ems a head misses the place that it would have over a range, and whether that is the centre.
func (s spanner) miss(c placed, r reach) (miss float64, centred bool) {
	first, last := s.columns[r.from], s.columns[r.to-1]
	all := first.union(last)
	// Columns of a fixed width are wider than their text, so the mean of their centres may be the better guess.
	centre := min(math.Abs(all.centre()-c.centre()), math.Abs((first.centre()+last.centre())/2-c.centre())) / s.em
	if lower := s.top(r.from); lower != nil && lower.reach == r {
		centre = min(centre, math.Abs(lower.centre()-c.centre())/s.em)
	}
	left, right := math.Abs(all.left-c.left)/s.em, math.Abs(all.right-c.right)/s.em
	if c.width() > all.width() { // TeX widens the last column for it
		centre = min(centre, left)
	}
	edge := min(left+flushLeft, right+flushRight)
	return min(centre, edge), centre <= edge
}

// columnsCost weighs what the columns of a range hold, and their heads so far.
func (s spanner) columnsCost(c candidate, r reach, centred bool) (cost float64) {
	seen, numeric, covered := map[string]bool{}, 0, 0.0
	for column := r.from; column < r.to; column++ {
		numeric += count(s.numeric[column])
		switch lower := s.top(column); {
		case s.isBeside(c.placed, column):
			cost += homelessCost
		case lower == nil:
			cost += headlessCost*float64(count(!c.leaf && s.numeric[column])) + widerLeafCost*float64(count(column > r.from))
		case !s.numeric[column]:
		case seen[s.paths[column]] && len(s.line.cells) == 1:
			cost += titleRepeatCost
		case seen[s.paths[column]]:
			cost += repeatCost
		case s.needy[column] || isAddition(lower.Label):
			cost -= needyGain
		case centred:
			covered += coveredGain * float64(1+count(c.ruledOff))
		}
		seen[s.paths[column]] = true
		if lower := s.top(column); lower != nil && s.numeric[column] && (lower.from < r.from || lower.to > r.to) {
			cost += cuttingCost
		}
	}
	return cost - min(covered, mostCovered+covered/3) + mixedCost*float64(count(0 < numeric && numeric < r.size()))
}

// isWalled reports whether a range is all that lies between the vertical strokes beside a head.
func (s spanner) isWalled(c candidate, r reach) bool {
	return (!math.IsInf(c.walls.left, 0) || !math.IsInf(c.walls.right, 0)) &&
		(r.from == 0 || s.columns[r.from-1].centre() < c.walls.left) && (r.to == len(s.columns) || s.columns[r.to].centre() > c.walls.right)
}
