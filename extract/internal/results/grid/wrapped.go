package grid

import (
	"math"
	"slices"
	"strings"
)

// joinWrapped joins the further lines of wrapped labels to their rows, and returns the other loose labels, which head groups.
func (s *stack) joinWrapped() (groups []loose) {
	if owners := s.ownersByAlignment(); owners != nil {
		s.joinTo(owners)
		return nil
	}
	var rest []loose
	var opening *loose
	if len(s.loose) > 0 && s.loose[0].next == 0 && !s.beginsLabelBelow(s.loose[0]) {
		opening = &s.loose[0]
	}
	for _, l := range s.loose {
		afterLoose := len(rest) > 0 && rest[len(rest)-1].next == l.next && rest[len(rest)-1].bottom < l.middle()
		if l.next == 0 || afterLoose || !s.endsLabelAbove(l, opening) {
			rest = append(rest, l)
			continue
		}
		if c := &s.rows[l.next-1].cells[l.column]; c.Kind != Number || l.left < s.scoresFrom {
			*c = s.joined(*c, l.placed)
		}
	}
	for _, l := range slices.Backward(rest) {
		beforeGroup := len(groups) > 0 && groups[len(groups)-1].next == l.next && groups[len(groups)-1].top > l.middle()
		if beforeGroup || !s.beginsLabelBelow(l) {
			groups = append(groups, l)
		} else if c := &s.rows[l.next].cells[l.column]; c.Kind != Number {
			*c = s.joined(l.placed, *c)
		}
	}
	slices.Reverse(groups)
	return groups
}

// Blanks between lines, in ems.
const (
	lineGap    = 0.75 // the most between the lines of one cell
	plainlyOff = 0.15 // by which a blank is wider than another where that is meant
)

// endsLabelAbove reports whether a loose line goes on with the label of the row above it.
// A group's label is set off by a rule, a blank, its type or its indent, or is like the one that opens the table.
func (s *stack) endsLabelAbove(l loose, opening *loose) bool {
	row := s.rows[l.next-1]
	above := row.cells[l.column]
	last := l.next == len(s.rows)
	switch {
	case s.isRuled(row.y, l.middle(), l.column) || !last && s.rows[l.next].y-l.middle() < min(halfLine*s.em, l.middle()-row.y):
		return false
	case l.middle()-row.y < halfLine*s.em || l.Kind != Text || isAddition(l.Label):
		return true
	case l.wide || above.isEmpty() || l.top-above.bottom > lineGap*s.em:
		return false
	case last || isUnfinished(above.Text) || strings.HasPrefix(l.Text, "+"):
		return true
	case l.Bold != above.Bold || l.italic != above.italic || s.isIndented(s.rows[l.next].cells[l.column], l.placed):
		return false
	case s.isRuled(l.middle(), s.rows[l.next].y, l.column) || goesOn(above.Label, l.Label):
		return true
	}
	below := s.rows[l.next].cells[l.column]
	likeOpening := opening != nil && opening.linesUp(l.extent, s.em/4)
	nearerBelow := !below.isEmpty() && below.top-l.bottom < l.top-above.bottom-plainlyOff*s.em
	outdented := l.left < above.left-s.em/2 && !l.linesUp(above.extent, s.em/4)
	return !likeOpening && !nearerBelow && !outdented && !s.beginsLabelBelow(l)
}

// beginsLabelBelow reports whether the label of the row under a loose line goes on with it.
func (s *stack) beginsLabelBelow(l loose) bool {
	if l.next == len(s.rows) {
		return false
	}
	row := s.rows[l.next]
	below := row.cells[l.column]
	switch {
	case s.isRuled(l.middle(), row.y, l.column):
		return false
	case row.y-l.middle() < halfLine*s.em || !below.isEmpty() && below.top+s.em/2-row.y > 2*plainlyOff*s.em && !l.wide:
		return true
	case l.wide || below.Kind != Text || below.top-l.bottom > lineGap*s.em:
		return false
	case isUnfinished(l.Text) || isAddition(below.Label):
		return true
	case l.Bold != below.Bold || l.italic != below.italic:
		return false
	}
	return s.isAloneBetweenRules(l.next, l.column) || goesOn(l.Label, below.Label) && !s.hasSmallLabelAfter(l)
}

// isAloneBetweenRules reports whether rules part a row from its neighbours, and the next row too, as where every row has one.
func (s *stack) isAloneBetweenRules(at, column int) bool {
	for i := max(at-1, 0); i <= at+1 && i+1 < len(s.rows); i++ {
		if !s.isRuled(s.rows[i].y, s.rows[i+1].y, column) {
			return false
		}
	}
	return len(s.rows) > 1
}

// hasSmallLabelAfter reports whether the second row under a loose line begins in small letters too, and has no such line of its own.
func (s *stack) hasSmallLabelAfter(l loose) bool {
	return l.next+1 < len(s.rows) && startsLower(s.rows[l.next+1].cells[l.column].Text) &&
		!slices.ContainsFunc(s.loose, func(other loose) bool { return other.next == l.next+1 })
}

// isIndented reports whether a label begins right of another, and not because both are centred or flush right.
func (s *stack) isIndented(c, other placed) bool {
	return !c.isEmpty() && c.left > other.left+s.em/3 && math.Abs(c.centre()-other.centre()) > s.em/4 &&
		math.Abs(c.right-other.right) > s.em/10
}
