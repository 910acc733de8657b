package grid

import (
	"cmp"
	"math"
	"slices"
)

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
	if !s.beginsAtTop() && miss < looseCentre && (miss < exactCentre || miss <= missApart) ||
		bounded && len(whole.labels) == 1 && s.isOneSeries() {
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
	for _, l := range s.labels {
		last := len(joined) - 1
		if last >= 0 && s.isNextLine(joined[last], l) && belong(joined[last], l) {
			joined[last] = s.joined(joined[last], l)
		} else {
			joined = append(joined, l)
		}
	}
	return joined
}

// isNextLine reports whether one label stands right under another, and may go on with it.
func (s section) isNextLine(first, next placed) bool {
	const mostHeight = 5.5 // ems: four lines
	gap := lineGap * s.em
	if isAddition(next.Label) {
		gap *= 2
	}
	return next.top-first.bottom < gap && next.bottom-first.top < mostHeight*s.em &&
		!next.turned && next.Text != first.Text && first.Kind != Number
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
	if top := s.topStarts(); top != nil && (miss > exactCentre || areEven(top, len(s.rows)) || s.rows[0].cells[s.column+1].isDecimal()) {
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
