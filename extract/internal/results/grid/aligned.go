package grid

import (
	"math"
	"slices"
)

// ownersByAlignment returns the row of each loose line, if all are lines of labels that are centred on their numbers or end beside them.
// One line cannot show that, since it looks like a group's label, but the whole column can.
func (s *stack) ownersByAlignment() []int {
	if len(s.loose) == 0 || len(s.rows) == 0 || slices.ContainsFunc(s.loose, func(l loose) bool { return !s.isPlainLine(l) }) {
		return nil
	}
	if owners := s.centredOwners(); owners != nil && s.readsWell(owners) {
		return owners
	}
	var owners []int
	worded := false
	for _, l := range s.loose {
		if l.next == len(s.rows) {
			return nil
		}
		below := s.rows[l.next].cells[l.column]
		endsAbove := l.next > 0 && l.top-s.rows[l.next-1].y < s.em && goesOn(s.rows[l.next-1].cells[l.column].Label, l.Label)
		if endsAbove || below.bottom-s.em/2-s.rows[l.next].y > exactCentre*s.em {
			return nil
		}
		worded = worded || below.top-l.bottom < lineGap*s.em && goesOn(l.Label, below.Label) && !s.hasSmallLabelAfter(l)
		owners = append(owners, l.next)
	}
	if !worded {
		return nil
	}
	return owners
}

// isPlainLine reports whether a loose line is set as the labels of its column are, with no rule of its own above it.
func (s *stack) isPlainLine(l loose) bool {
	label := s.rows[min(l.next, len(s.rows)-1)].cells[l.column]
	ruled := l.next > 0 && l.next < len(s.rows) && s.isRuled(s.rows[l.next-1].y, l.middle(), l.column)
	return l.column == s.loose[0].column && !l.wide && label.Kind == Text && l.italic == label.italic && (l.Bold == label.Bold || !l.Bold) &&
		l.linesUp(label.extent, s.em/4) && (!ruled || s.isAloneBetweenRules(l.next, l.column))
}

// centredOwners gives each row as many lines after it as put it in the middle of its label, and returns nil if that does not work out.
func (s *stack) centredOwners() (owners []int) {
	column, rest, above := s.loose[0].column, s.loose, 0
	for i, r := range s.rows {
		top, bottom := r.cells[column].top, r.cells[column].bottom
		for ; len(rest) > 0 && rest[0].next == i; rest = rest[1:] {
			top, owners, above = min(top, rest[0].top), append(owners, i), above+1
		}
		for ; len(rest) > 0 && rest[0].next == i+1 && (top+bottom)/2 < r.y-exactCentre*s.em; rest = rest[1:] {
			if s.isRuled(r.y, rest[0].middle(), column) {
				return nil
			}
			bottom, owners = rest[0].bottom, append(owners, i)
		}
		if math.Abs((top+bottom)/2-r.y) > exactCentre*s.em {
			return nil
		}
	}
	if len(rest) > 0 || above == 0 {
		return nil
	}
	return owners
}

// readsWell reports whether the wording allows a way to share the loose lines among the rows, and more than chance speaks for it:
// the wording, or a second label of several lines.
func (s *stack) readsWell(owners []int) bool {
	var last Label
	lastOwner, evidence, wrapped := -1, false, 0
	agrees := func(l Label, owner int) bool {
		joined, worded := owner == lastOwner, lastOwner >= 0 && goesOn(last, l)
		evidence, last, lastOwner = evidence || joined && worded, l, owner
		return joined || !worded
	}
	next := 0
	for i := 0; i <= len(s.rows); i++ {
		for ; next < len(s.loose) && s.loose[next].next == i; next++ {
			if !agrees(s.loose[next].Label, owners[next]) {
				return false
			}
		}
		if i == len(s.rows) {
			break
		}
		c := s.rows[i].cells[s.loose[0].column]
		if wrapped += count(c.bottom-c.top > 2*s.em || slices.Contains(owners, i)); !agrees(c.Label, i) {
			return false
		}
	}
	return evidence || wrapped > 1
}

// joinTo joins each loose line to the label of its row.
func (s *stack) joinTo(owners []int) {
	for i, l := range s.loose {
		if c := &s.rows[owners[i]].cells[l.column]; owners[i] < l.next {
			*c = s.joined(*c, l.placed)
		}
	}
	for i, l := range slices.Backward(s.loose) {
		if c := &s.rows[owners[i]].cells[l.column]; owners[i] == l.next {
			*c = s.joined(l.placed, *c)
		}
	}
}
