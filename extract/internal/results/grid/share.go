package grid

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// sharedColumns returns the leading columns in which a blank means that a label stands for several rows.
// They hold no ticks. One of numbers may be scores with gaps, unless a full column of labels follows it.
func (s *stack) sharedColumns() (shared []int) {
	var pending, beforeFull []int // sparse columns from the first of numbers on; and those of them that a full one of numbers follows
	for c := range s.columns {
		n := s.countKinds(c)
		all := n.words + n.numbers + n.ticks
		switch ofNumbers := n.numbers > n.words; {
		case 2*n.decimals > len(s.rows):
			return append(shared, beforeFull...)
		case all == len(s.rows) && ofNumbers:
			beforeFull = slices.Clone(pending)
		case all == len(s.rows) && n.ticks <= n.words || 2*n.words > len(s.rows) && pending != nil:
			shared, pending, beforeFull = append(shared, pending...), nil, nil
		case n.ticks > n.words+n.numbers || c+1 == len(s.columns) || ofNumbers && 2*n.numbers > len(s.rows)+1 && c > 0:
		case ofNumbers && c > 0 || n.decimals > 0 || pending != nil || n.numbers > 0 && s.columns[c].right > s.scoresFrom:
			pending = append(pending, c)
		default:
			shared = append(shared, c)
		}
	}
	return shared
}

// kinds counts the cells of a column. Decimals are among the numbers, and sizes such as "7B" among the words.
type kinds struct{ words, numbers, decimals, ticks int }

func (s *stack) countKinds(column int) (n kinds) {
	for _, r := range s.rows {
		switch c := r.cells[column]; {
		case c.Kind == Number:
			n.numbers, n.decimals = n.numbers+1, n.decimals+count(c.isDecimal())
		case c.Kind == Text && !c.turned && isTick(c.Text):
			n.ticks++
		case !c.isEmpty():
			n.words++
		}
	}
	return n
}

// isTick reports whether a text says that a row has something, as "✓" and "+ dropout" do. Then a blank says that it has not.
func isTick(text string) bool {
	return strings.HasPrefix(text, "+") || !hasWord(text) && digitsLength(text[len(text)-1:]) == 0 &&
		(!isLetter(rune(text[0])) || text == "X" || text == "x")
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
	}
	for _, sec := range withUnlabelledJoined(sections) {
		sec.spread(len(sections) > 1)
	}
}

// withUnlabelledJoined joins the sections without a label to one that has it, where a rule only sets off some of its rows.
// The label then stands in the middle of them all, or rows such as "Average" follow each label's rows alike.
func withUnlabelledJoined(sections []section) (joined []section) {
	recurring := map[string]int{}
	for _, s := range sections {
		recurring[s.nextLabel()] += count(len(s.labels) == 0 && s.nextLabel() != "")
	}
	for i := 0; i < len(sections); i++ {
		if len(sections[i].labels) == 0 {
			joined = append(joined, sections[i])
			continue
		}
		before, after := 0, 0
		for before < len(joined) && len(joined[len(joined)-1-before].labels) == 0 {
			before++
		}
		for i+after+1 < len(sections) && len(sections[i+after+1].labels) == 0 {
			after++
		}
		before, centredAfter := bestCentred(sections[i-before:i+after+1], before)
		if centredAfter > 0 || after == 0 || recurring[sections[i+1].nextLabel()] < 2 || len(sections[i+1].rows) >= len(sections[i].rows) {
			after = centredAfter
		} else {
			after = 1
		}
		joined = append(joined[:len(joined)-before], concat(sections[i-before:i+after+1]))
		i += after
	}
	return joined
}

func (s section) nextLabel() string { return s.rows[0].cells[s.column+1].Text }

// bestCentred returns how many sections before and after one put its labels best in their middle.
func bestCentred(sections []section, own int) (before, after int) {
	const most = 4 // on either side
	s := sections[own]
	y := (s.labels[0].top + s.labels[len(s.labels)-1].bottom) / 2
	miss := func(from, to int) float64 {
		return math.Abs((sections[from].rows[0].y+sections[to].rows[len(sections[to].rows)-1].y)/2 - y)
	}
	least := min(miss(own, own)-exactCentre*s.em, s.em)
	for from := own; from >= max(0, own-most); from-- {
		for to := own; to < min(len(sections), own+most+1); to++ {
			if m := miss(from, to); m < least {
				least, before, after = m-exactCentre*s.em, own-from, to-own
			}
		}
	}
	return before, after
}

func concat(sections []section) section {
	all := section{stack: sections[0].stack, column: sections[0].column}
	for _, s := range sections {
		all.rows, all.labels = append(all.rows, s.rows...), append(all.labels, s.labels...)
	}
	return all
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
