package grid

import (
	"math"
	"slices"
	"strings"
)

// role is what a line holds where the numbers stand.
type role uint8

const (
	lone    role = iota // nothing, or one text: a group's label, a title, or a line of a wrapped cell
	words               // mostly text, as heads are
	figures             // whole numbers, sizes or dashes, which may be heads too
	scores              // mostly numbers of the sort that the table reports
)

func (l line) hasNumbers() bool { return l.role >= figures }

// findRoles finds where the numbers stand, and gives each line its role. It reports whether there are any numbers.
func (t *table) findRoles() bool {
	var numbers, decimals int
	for _, l := range t.lines {
		for i, c := range l.cells {
			numbers += count(c.Kind == Number && (i > 0 || c.isDecimal()))
			decimals += count(c.isDecimal())
		}
	}
	isScore := func(c placed) bool { return c.isDecimal() || c.Kind == Number && 2*decimals <= numbers }
	if !t.findScores(isScore) {
		return false
	}
	for i, l := range t.lines {
		t.lines[i].role = t.roleOf(l, isScore)
	}
	return true
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

// findScores goes by the last line that has the most scores. Those left of its last label are labels too.
func (t *table) findScores(isScore func(placed) bool) (found bool) {
	var full []placed
	most := 0
	for _, l := range t.lines {
		n := 0
		for i, c := range l.cells {
			n += count(isScore(c) && (i > 0 || c.isDecimal()))
		}
		if n > 0 && n >= most {
			full, most = l.cells, n
		}
	}
	if full == nil {
		return false
	}
	first := slices.IndexFunc(full, isScore)
	if next := slices.IndexFunc(full[1:], isScore); first == 0 && next >= 0 {
		first = next + 1
	}
	for first > 1 && full[first-1].Kind == Number {
		first--
	}
	t.scoresFrom = full[first].left
	for _, c := range full[max(first-1, 0):] {
		t.probes = append(t.probes, c.centre())
	}
	return true
}

// overScores returns the cells of a line that reach the columns of numbers.
func (t *table) overScores(l line) []placed {
	for i, c := range l.cells {
		if c.right > t.scoresFrom {
			return l.cells[i:]
		}
	}
	return nil
}

func (t *table) hasLabel(l line) bool { return len(t.overScores(l)) < len(l.cells) }

func (t *table) roleOf(l line, isScore func(placed) bool) role {
	var scored, other, texts int
	for _, c := range t.overScores(l) {
		switch {
		case isScore(c):
			scored++
		case c.Kind == Text || c.Cited:
			texts++
		default:
			other++
		}
	}
	switch {
	case scored > 0 && (len(l.cells) > 1 || l.cells[0].isDecimal()):
		return scores
	case len(l.cells) == 1 || texts+other == 0:
		return lone
	case t.isOnePhrase(l):
		return lone
	case other >= texts:
		return figures
	}
	return words
}

// isOnePhrase reports whether a line's few cells begin among the labels and have only spaces between them.
func (t *table) isOnePhrase(l line) bool {
	for i, c := range l.cells[1:] {
		if c.left-l.cells[i].right > halfLine*t.em {
			return false
		}
	}
	return l.cells[0].left < t.scoresFrom-t.em && 2*len(l.cells) < len(t.probes)
}

// ruledBetween reports whether a rule runs across the table between two lines. The strokes under spanning heads spare the labels.
func (t *table) ruledBetween(above, below line) bool {
	const most = 0.8
	strokes, crossed := t.rules.within(above.y, below.y), 0
	if !strokes.cross(t.probes[0]) {
		return false
	}
	for _, x := range t.probes {
		crossed += count(strokes.cross(x))
	}
	return float64(crossed) >= most*float64(len(t.probes))
}

// values returns the first number of each of a line's cells that stands among the scores.
func (t *table) values(l line) (all []float64) {
	for _, c := range t.overScores(l) {
		text := strings.TrimLeft(c.Text, signs)
		if c.Kind == Number {
			all = append(all, c.Values[0].Number)
		} else if v, _ := valueOf(text[:numberLength(text)]); c.Kind == Amount && len(text) == len(c.Text) {
			all = append(all, v.Number)
		}
	}
	return all
}

// isSeries reports whether numbers rise or fall throughout, or do so again and again, as the values of a setting do.
func isSeries(values []float64) bool {
	const least = 3
	if len(values) < least {
		return false
	}
	period := 1 + slices.Index(values[1:], values[0])
	if period > 1 && len(values) >= 2*period && slices.Equal(values[period:], values[:len(values)-period]) {
		return true
	}
	rises := 0
	for i, v := range values[1:] {
		rises += count(v > values[i]) - count(v < values[i])
	}
	return rises == len(values)-1 || -rises == len(values)-1
}

// isUnlike reports whether most numbers of a line have fewer decimals than those under them, or another magnitude.
func (t *table) isUnlike(l, next line) bool {
	const otherMagnitude = 5
	lead := 0
	for _, c := range t.overScores(l) {
		at := slices.IndexFunc(next.cells, func(o placed) bool { return o.Kind == Number && o.overlap(c.extent) > -t.em/2 })
		switch {
		case c.Kind == Amount:
			lead++
		case at < 0 || c.Kind != Number:
		default:
			a, b := c.Values[0], next.cells[at].Values[0]
			small, large := min(math.Abs(a.Number), math.Abs(b.Number)), max(math.Abs(a.Number), math.Abs(b.Number))
			lead += 2*count(a.decimals() < b.decimals() || small > 0 && large > otherMagnitude*small) - 1
		}
	}
	return lead > 0
}
