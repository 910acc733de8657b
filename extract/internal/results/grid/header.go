package grid

import (
	"slices"
)

// headerLength returns how many of some lines are heads.
func (t *table) headerLength(lines, before []line) int {
	first := 0
	for first < len(lines) && (!lines[first].hasNumbers() || first < maxHeaderLines && t.areHeads(lines, first, before)) {
		first++
	}
	if first == len(lines) {
		return first
	}
	n := t.withoutRowsOfWords(lines, first)
	for n > 0 && lines[n-1].role == lone && !t.belongsToHeads(lines, n-1) {
		n--
	}
	return n
}

// areHeads reports whether the numbers in a line are heads, such as years or the values of a setting. No one sign shows that.
func (t *table) areHeads(lines []line, at int, before []line) bool {
	const leastSigns = 3
	l, above := lines[at], lines[:at]
	next := slices.IndexFunc(lines[at+1:], func(l line) bool { return l.role == scores })
	if next < 0 {
		return false
	}
	row := lines[at+1+next]
	if repeatsHeads(l, before) {
		return true
	}
	hasHeads, complete := slices.ContainsFunc(above, func(l line) bool { return l.role != lone }), t.isComplete(above, l)
	closed := hasHeads && complete && t.ruledBetween(lines[at-1], l)
	closes := !closed && t.ruledBetween(l, lines[at+1])
	worded := countTexts(t.overScores(l)) > countTexts(t.overScores(row))
	if !l.hasAnyNumber() && (closes || lines[at+1].role == words) &&
		slices.ContainsFunc(t.overScores(l), func(c placed) bool { return c.Kind != Blank }) {
		return true
	}
	series, unlike := isSeries(t.values(l)), t.isUnlike(l, row)
	if !worded && (len(slices.Compact(t.values(l))) <= count(l.hasDecimal()) || l.hasDecimal() && !unlike && (!series || complete)) {
		return false
	}
	unlabelled := !t.hasLabel(l) && len(l.cells) < len(row.cells) && t.ruledOrWords(lines, at)
	return count(!hasHeads)+count(!complete)+count(closes)+count(series)+count(unlike)+count(worded)+count(unlabelled) >= leastSigns
}

func (l line) hasDecimal() bool { return slices.ContainsFunc(l.cells, placed.isDecimal) }

// ruledOrWords reports whether a rule or more heads follow a line.
func (t *table) ruledOrWords(lines []line, at int) bool {
	return lines[at+1].role == words || t.rules.within(lines[at].y, lines[at+1].y).cross(t.probes[len(t.probes)-1])
}

func countTexts(cells []placed) (n int) {
	for _, c := range cells {
		n += count(c.Kind == Text && hasWord(c.Text))
	}
	return n
}

// isComplete reports whether a header has a head for nearly each of a row's numbers.
func (t *table) isComplete(header []line, row line) bool {
	const nearlyAll = 0.75
	var heads []extent // the narrowest that do not overlap
	for _, l := range slices.Backward(header) {
		lower := len(heads)
		for _, c := range t.overScores(l) {
			if !slices.ContainsFunc(heads[:lower], func(e extent) bool { return e.overlap(c.extent) > -t.em/2 }) {
				heads = append(heads, c.extent)
			}
		}
		if len(t.overScores(l)) > len(heads) {
			heads = heads[:0]
			for _, c := range t.overScores(l) {
				heads = append(heads, c.extent)
			}
		}
	}
	return float64(len(heads)) >= nearlyAll*float64(len(t.overScores(row)))
}

// withoutRowsOfWords returns the length of a header without the rows of words that stand between its rule and the first numbers.
func (t *table) withoutRowsOfWords(lines []line, first int) int {
	const mostRuledLevels = 3
	for n := 1; n < first; n++ {
		if !t.ruledBetween(lines[n-1], lines[n]) || !t.isComplete(lines[:n], lines[first]) {
			continue
		}
		rows := 0
		for _, l := range lines[n:first] {
			rows += count(l.role == words && t.hasLabel(l))
		}
		if rows > mostRuledLevels || rows > 0 && !t.ruledBetween(lines[first-1], lines[first]) && (rows > 1 || lines[n].role == lone) {
			return n
		}
		break
	}
	return first
}

// belongsToHeads reports whether a lone label under the heads is one of them, or the end of one, and not a group's.
func (t *table) belongsToHeads(lines []line, at int) bool {
	l := lines[at]
	switch {
	case at == 0:
		return !t.hasLabel(l) && !slices.ContainsFunc(lines[1:], func(other line) bool { return t.isLikeGroup(other, l) })
	case t.ruledBetween(lines[at-1], l):
		return false
	case t.ruledBetween(l, lines[at+1]):
		return !t.recursAsGroup(l, lines[at+1:])
	}
	c := l.cells[0]
	return slices.ContainsFunc(lines[at-1].cells, func(head placed) bool {
		return head.linesUp(c.extent, t.em/2) && (isAddition(c.Label) || isUnfinished(head.Text) || !t.hasLabel(l) && c.width() < 2*head.width())
	})
}

// isLikeGroup reports whether a line is a lone label that is set as another is.
func (t *table) isLikeGroup(l, other line) bool {
	return l.role == lone && l.cells[0].Kind == Text && l.extent().linesUp(other.extent(), t.em/2) && l.cells[0].Bold == other.cells[0].Bold
}

// recursAsGroup reports whether a line like a given one stands among the rows, under a rule and with no heads beside it.
func (t *table) recursAsGroup(l line, rows []line) bool {
	for i := 1; i+1 < len(rows); i++ {
		if t.isLikeGroup(rows[i], l) && rows[i-1].hasNumbers() && rows[i+1].hasNumbers() && t.ruledBetween(rows[i-1], rows[i]) {
			return !isAddition(l.cells[0].Label) && !startsLower(l.cells[0].Text)
		}
	}
	return false
}
