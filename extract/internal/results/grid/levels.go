package grid

import (
	"cmp"
	"slices"
)

// levelsOf sorts the cells of a header into lines by their own heights, since a head may be centred beside two lines of others.
// A few heads under a rule and a full line, such as a metric for each half of the table, go to the top, as they span the others.
func (t *table) levelsOf(header []line) (levels []line) {
	const sameLine = 0.3 // ems
	var cells []placed
	for _, l := range header {
		cells = append(cells, l.cells...)
	}
	height := func(c placed) float64 {
		if c.turned { // it stands on its line
			return c.bottom - t.em/2
		}
		return c.middle()
	}
	slices.SortStableFunc(cells, func(a, b placed) int { return cmp.Compare(height(a), height(b)) })
	for len(cells) > 0 {
		n := 1
		for n < len(cells) && height(cells[n])-height(cells[0]) < sameLine*t.em {
			n++
		}
		l := line{cells: cells[:n:n], y: height(cells[0])}
		slices.SortStableFunc(l.cells, func(a, b placed) int { return cmp.Compare(a.left, b.left) })
		l.role = t.roleOf(l, func(placed) bool { return false })
		levels, cells = append(levels, l), cells[n:]
	}
	if n := len(levels); n > 1 && t.spansFromBelow(levels) {
		return append([]line{levels[n-1]}, levels[:n-1]...)
	}
	return levels
}

// spansFromBelow reports whether the last line of a header has a few heads under a full line: under a rule, or each under several.
func (t *table) spansFromBelow(levels []line) bool {
	const nearlyAll = 0.9
	last, columns := levels[len(levels)-1], len(t.overScores(line{cells: t.firstRowUnder(levels)}))
	few := t.overScores(last)
	at := slices.IndexFunc(levels[:len(levels)-1], func(l line) bool { return float64(len(t.overScores(l))) >= nearlyAll*float64(columns) })
	if at < 0 || len(few) == 0 || 2*len(few) > columns {
		return false
	}
	overTwo := func(c placed) bool {
		n := 0
		for _, head := range t.overScores(levels[at]) {
			n += count(head.overlap(c.extent) > 0)
		}
		return n > 1
	}
	return t.rules.within(levels[at].y, last.y).cross(few[0].centre()) || !slices.ContainsFunc(few, func(c placed) bool { return !overTwo(c) })
}

// withInherited completes a header in the middle of a table that renews only the upper heads, or only the lower.
func (t *table) withInherited(own, before []line) []line {
	if len(before) == 0 || len(own) == 0 {
		return append(own, before...)
	}
	fullest := func(header []line) (at, n int) {
		for i, l := range header {
			if cells := len(t.overScores(l)); cells >= n {
				at, n = i, cells
			}
		}
		return at, n
	}
	_, n := fullest(own)
	lowest, m := fullest(before)
	switch {
	case 2*n <= m && !t.isComplete(own, line{cells: t.firstRowUnder(own)}):
		return t.withUpperRenewed(own, before, lowest)
	case len(own) == 1 && n == m && (lowest == 1 && before[0].role == lone || hasRepeats(t.overScores(own[0]))):
		return append(slices.Clone(before[:lowest]), own...)
	}
	return own
}

// firstRowUnder returns the first row of numbers under a header.
func (t *table) firstRowUnder(header []line) []placed {
	for _, l := range t.lines {
		if l.y > header[len(header)-1].y && l.role == scores {
			return l.cells
		}
	}
	return nil
}

// withUpperRenewed puts new upper heads in the place of the last line that has no more heads than they, and of those above it.
func (t *table) withUpperRenewed(own, before []line, lowest int) []line {
	n, keep := len(t.overScores(own[len(own)-1])), 0
	for i, l := range before[:lowest] {
		if cells := len(t.overScores(l)); cells > 0 && (cells <= n || keep == 0 && cells < 2*n) {
			keep = i + 1
		}
	}
	return slices.Concat(own, before[keep:])
}

func hasRepeats(cells []placed) bool {
	seen := map[string]bool{}
	for _, c := range cells {
		seen[c.Text] = true
	}
	return len(seen) < len(cells)
}

// inheritLabelHeads gives the columns of labels the heads that they have in the grid above, if new heads leave them out.
func (g Grid) inheritLabelHeads(before Grid) {
	for c := 0; len(before.Columns) == len(g.Columns) && c < len(g.Columns) && !g.IsNumeric(c); c++ {
		if heads := g.Columns[c].Heads; len(heads) > 0 && g.Columns[c].Head() == "" {
			heads[len(heads)-1] = Label{Text: before.Columns[c].lowest()}
		}
	}
}
