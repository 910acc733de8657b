package grid

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// sharedColumns returns the leading columns in which a blank means that a label stands for several rows.
// They hold no ticks, and stand left of the scores or of a full column of words.
func (s *stack) sharedColumns() (shared []int) {
	var amongScores []int
	scored := false
	for c := range len(s.columns) - 1 {
		filled, worded, decimals, ticks := s.countKinds(c)
		sparse := ticks <= filled && filled+ticks+decimals < len(s.rows)
		switch {
		case decimals > filled && 2*decimals > len(s.rows):
			return shared
		case decimals > filled || scored && sparse:
			amongScores, scored = append(amongScores, c), true
		case sparse:
			shared = append(shared, c)
		case 2*worded > len(s.rows):
			shared, amongScores, scored = append(shared, amongScores...), nil, false
		}
	}
	return shared
}

// countKinds counts a column's cells. Worded are those of the filled that are text.
func (s *stack) countKinds(column int) (filled, worded, decimals, ticks int) {
	for _, r := range s.rows {
		switch c := r.cells[column]; {
		case c.isDecimal():
			decimals++
		case c.Kind == Text && !c.turned && isTick(c.Text):
			ticks++
		case !c.isEmpty():
			filled, worded = filled+1, worded+count(c.Kind == Text)
		}
	}
	return filled, worded, decimals, ticks
}

// isTick reports whether a text says that a row has something, as "✓" and "+ dropout" do. Then a blank says that it has not.
func isTick(text string) bool {
	return strings.HasPrefix(text, "+") || !hasWord(text) && digitsLength(text[len(text)-1:]) == 0 && (!isLetter(rune(text[0])) || text == "X" || text == "x")
}

// standsBeside reports whether a loose label stands among the rows that it labels, and does not head those that follow.
func (s *stack) standsBeside(l loose) bool {
	isNear := func(at int) bool {
		return 0 <= at && at < len(s.rows) && math.Abs(s.rows[at].y-l.middle()) < halfLine*s.em
	}
	if l.turned || isNear(l.next-1) || isNear(l.next) {
		return true
	}
	if l.next == 0 || l.next == len(s.rows) {
		return false
	}
	above, below := s.rows[l.next-1], s.rows[l.next]
	return (above.cells[l.column].isEmpty() || below.cells[l.column].isEmpty()) && !s.isRuled(above.y, below.y, l.column)
}

// section is the rows between two rules or groups, with the labels that one column has there, from the top down.
type section struct {
	*stack
	rows   []*stacked
	labels []placed
	column int
}

// share repeats the labels of a column in all the rows that they stand for. None passes a stroke, or the label of a group.
func (s *stack) share(column int, between []loose) {
	var sections []section
	for i, r := range s.rows {
		if i == 0 || s.isRuled(s.rows[i-1].y, r.y, column) || r.opens != nil && !s.isWithinLabel(*r.opens, column) {
			sections = append(sections, section{stack: s, column: column})
		}
		last := &sections[len(sections)-1]
		last.rows = append(last.rows, r)
		for ; len(between) > 0 && s.belongsUpTo(between[0], i); between = between[1:] {
			last.labels = append(last.labels, between[0].placed)
		}
		if !r.cells[column].isEmpty() {
			last.labels = append(last.labels, r.cells[column])
		}
	}
	for _, sec := range sections {
		slices.SortStableFunc(sec.labels, func(a, b placed) int { return cmp.Compare(a.middle(), b.middle()) })
		sec.spread(len(sections) > 1)
	}
}

// belongsUpTo reports whether a loose label belongs to a row or to one above it.
func (s *stack) belongsUpTo(l loose, row int) bool {
	if l.next != row+1 || l.next == len(s.rows) {
		return l.next <= row+1
	}
	return !s.isRuled(s.rows[row].y, l.middle(), l.column) && s.rows[l.next].opens == nil
}

// isWithinLabel reports whether a group's label begins in the next column or so, and leaves this one to a label of several groups.
func (s *stack) isWithinLabel(group loose, column int) bool {
	return group.left > s.columns[column].right && slices.ContainsFunc(s.rows, func(r *stacked) bool { return r.cells[column].turned })
}

// spread gives each row of a section its label.
func (s section) spread(bounded bool) {
	if len(s.labels) == 0 {
		return
	}
	s.labels = s.joinLines(func(a, b placed) bool { return goesOn(a.Label, b.Label) })
	whole := s
	whole.labels = s.joinLines(func(placed, placed) bool { return true })
	_, miss := whole.centredStarts()
	_, missApart := s.centredStarts()
	if !s.beginsAtTop() && miss < looseCentre && (miss < exactCentre || miss <= missApart) || bounded && len(whole.labels) == 1 && s.isOneSeries() {
		s = whole
	}
	starts := s.starts()
	for i, start := range starts {
		end := len(s.rows)
		if i+1 < len(starts) {
			end = starts[i+1]
		}
		for _, r := range s.rows[start:end] {
			r.cells[s.column] = s.labels[i]
		}
	}
}

// joinLines makes one label of those on successive lines that belong together.
func (s section) joinLines(belong func(a, b placed) bool) (joined []placed) {
	const mostLines = 5.5 // ems: four lines
	for _, l := range s.labels {
		last := len(joined) - 1
		if last >= 0 && l.top-joined[last].bottom < lineGap*s.em && !l.turned && l.Text != joined[last].Text &&
			l.bottom-joined[last].top < mostLines*s.em && joined[last].Kind != Number && belong(joined[last], l) {
			joined[last] = s.joined(joined[last], l)
		} else {
			joined = append(joined, l)
		}
	}
	return joined
}

// By how many rows a label may miss the middle of its rows. It may be set on the upper of the two in the middle.
const (
	exactCentre = 0.3
	looseCentre = 0.8
)

func (s section) pitch() float64 {
	return max(s.em, (s.rows[len(s.rows)-1].y-s.rows[0].y)/float64(max(len(s.rows)-1, 1)))
}

func (s section) beginsAtTop() bool {
	return s.labels[0].top+s.em/2 < s.rows[0].y+exactCentre*s.pitch()
}

// isOneSeries reports whether the labels leave rows blank, and the next column runs through the same values as in another section.
func (s section) isOneSeries() bool {
	if len(s.labels) >= len(s.rows) {
		return false
	}
	own := map[string]bool{}
	for _, r := range s.rows {
		own[r.cells[s.column+1].Text] = true
	}
	found := 0
	for _, r := range s.stack.rows {
		found += count(own[r.cells[s.column+1].Text])
	}
	return len(own) == len(s.rows) && found >= 2*len(s.rows)
}

// starts returns the first row of each label.
func (s section) starts() []int {
	if len(s.labels) == 1 {
		return []int{0}
	}
	if starts := s.repeatStarts(); starts != nil {
		return starts
	}
	centred, miss := s.centredStarts()
	if top := s.topStarts(); top != nil && (miss > exactCentre || areEven(top, len(s.rows))) {
		return top
	}
	return centred
}

func areEven(starts []int, rows int) bool {
	for i, start := range starts {
		if start*len(starts) != i*rows {
			return false
		}
	}
	return true
}

// repeatStarts returns the rows at which the next column begins anew, if each such run has one label.
func (s section) repeatStarts() (starts []int) {
	first := s.rows[0].cells[s.column+1]
	for i, r := range s.rows {
		if r.cells[s.column+1].Text == first.Text {
			starts = append(starts, i)
		}
	}
	if len(starts) != len(s.labels) || first.Text == "" || first.isDecimal() {
		return nil
	}
	for i, start := range starts[1:] {
		if border := s.rows[start].y - s.pitch()/2; s.labels[i].middle() > border || s.labels[i+1].middle() < border {
			return nil
		}
	}
	return starts
}

// topStarts returns the row of each label, if each begins on a row, and the first on the first.
func (s section) topStarts() (starts []int) {
	at, slack := 0, exactCentre*s.pitch()
	for _, l := range s.labels {
		y := l.top + s.em/2
		for at+1 < len(s.rows) && s.rows[at].y < y-slack {
			at++
		}
		if math.Abs(s.rows[at].y-y) > slack {
			return nil
		}
		starts = append(starts, at)
	}
	if starts[0] > 0 {
		return nil
	}
	return starts
}

// centredStarts returns the first row of each label such that they best stand in the middle of their rows, and the worst miss.
func (s section) centredStarts() (starts []int, miss float64) {
	type cut struct {
		row          int // the first of the next label
		total, worst float64
		before       *cut
	}
	cuts, pitch := []*cut{{}}, s.pitch()
	for i, l := range s.labels {
		var next []*cut
		for _, end := range s.endsOf(i) {
			best := &cut{row: end, total: math.Inf(1)}
			for _, c := range cuts {
				if c.row >= end {
					continue
				}
				if miss := math.Abs((s.rows[c.row].y+s.rows[end-1].y)/2-l.middle()) / pitch; c.total+miss*miss < best.total {
					best = &cut{row: end, total: c.total + miss*miss, worst: max(c.worst, miss), before: c}
				}
			}
			if best.before != nil {
				next = append(next, best)
			}
		}
		if cuts = next; len(cuts) == 0 {
			return nil, math.Inf(1)
		}
	}
	for c := cuts[0].before; c != nil; c = c.before {
		starts = append(starts, c.row)
	}
	slices.Reverse(starts)
	return starts, cuts[0].worst
}

// endsOf returns the rows before which a label may end: those between it and the next label.
func (s section) endsOf(label int) (ends []int) {
	if label+1 == len(s.labels) {
		return []int{len(s.rows)}
	}
	from, _ := slices.BinarySearchFunc(s.rows, s.labels[label].middle(), func(r *stacked, y float64) int { return cmp.Compare(r.y, y) })
	for end := max(from, 1); end < len(s.rows) && s.rows[end-1].y < s.labels[label+1].middle(); end++ {
		ends = append(ends, end)
	}
	return ends
}
