package grid

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// header gives the columns of a grid their heads.
type header struct {
	grid    *Grid
	columns []extent
	rules   rules
	slack   float64 // by which a head may miss the centre or the edge of its columns
}

// reach is a range of columns.
type reach struct{ from, to int }

// span works from the lowest line up, since the heads below show what those above them span.
func (h header) span(lines []line) {
	h.columns = slices.Clone(h.columns)
	for c := range h.columns {
		h.grid.Columns[c].Heads = make([]Label, len(lines))
	}
	below := make([]string, len(h.columns)) // each column's heads so far
	for level, l := range slices.Backward(lines) {
		floor := math.Inf(-1)
		if level+1 < len(lines) {
			floor = lines[level+1].middle()
		}
		reaches := h.reaches(l, below, floor)
		for i, r := range reaches {
			for c := r.from; c < r.to; c++ {
				heads := h.grid.Columns[c].Heads
				heads[level] = heads[level].join(l[i].Label)
				if r.to == r.from+1 && below[c] == "" {
					h.widen(c, l[i].extent)
				}
				below[c] = l[i].Text + " " + below[c]
			}
		}
		if level+1 < len(lines) {
			h.joinWrapped(level, reaches)
		}
	}
}

// widen stretches a column to its own head, which is often wider than its numbers.
func (h header) widen(c int, head extent) {
	if from, to := under(h.columns, head); from >= c && to <= c+1 {
		h.columns[c] = h.columns[c].union(head)
	}
}

// joinWrapped makes one head of two lines over a single column, such as "Success" and "Rate".
func (h header) joinWrapped(level int, reaches []reach) {
	for _, r := range reaches {
		if r.to != r.from+1 {
			continue
		}
		heads := h.grid.Columns[r.from].Heads
		heads[level], heads[level+1] = Label{}, heads[level].join(heads[level+1])
	}
}

// reaches returns the columns of each head in a line. Floor is the height of the next line.
func (h header) reaches(l line, below []string, floor float64) []reach {
	all := make([]reach, len(l))
	for i, head := range l {
		all[i] = h.own(head, below)
	}
	groups := h.repeats(below)
	for i := range l {
		own := all[i]
		if own.from == own.to || below[own.from] == "" && below[own.to-1] == "" {
			continue
		}
		room := reach{0, len(h.columns)}
		if i > 0 {
			room.from = min(all[i-1].to, own.from)
		}
		if i+1 < len(l) {
			room.to = max(all[i+1].from, own.to)
		}
		room = h.headed(own, room, below)
		if r, found := h.byRule(l, i, floor); found {
			all[i] = r
		} else if r, found := h.byRepeat(l, i, groups); found {
			all[i] = r
		} else if own.to > own.from+1 || !continues(below[own.from]) || h.grid.IsNumeric(own.from) && len(l) == 1 {
			all[i] = h.byPosition(l[i], own, room)
		}
	}
	return all
}

// own returns the columns that a head stands over. One that stands between two has both, if they have lower heads, and else the nearer.
func (h header) own(head placed, below []string) reach {
	from, to := under(h.columns, head.extent)
	switch {
	case to == from+2 && below[from] == "" && below[from+1] == "":
		// A long head may reach over its neighbour's numbers.
		for c := from; c < to; c++ {
			if math.Abs(h.columns[c].centre()-head.centre()) < h.slack || math.Abs(h.columns[c].left-head.left) < h.slack/2 {
				return reach{c, c + 1}
			}
		}
	case from < to:
	case from == 0:
		return reach{0, 1}
	case from == len(h.columns) && head.left-h.columns[from-1].right > h.slack:
		return reach{from, from}
	case from == len(h.columns):
		return reach{from - 1, from}
	case below[from-1] != "" && below[from] != "":
		return reach{from - 1, from + 1}
	case head.left-h.columns[from-1].right < min(h.slack, h.columns[from].left-head.right):
		return reach{from - 1, from}
	case h.columns[from].left-head.right < h.slack:
		return reach{from, from + 1}
	}
	return reach{from, to}
}

// headed narrows the room of a head to the columns beside it that have lower heads, and numbers if its own have.
func (h header) headed(own, room reach, below []string) reach {
	numeric := h.grid.IsNumeric(own.to - 1)
	fits := func(c int) bool { return below[c] != "" && (c > 0 || !numeric) }
	for own.from > room.from && fits(own.from-1) {
		own.from--
	}
	for own.to < room.to && fits(own.to) {
		own.to++
	}
	return own
}

// continues reports whether a lower head reads like the second line of the one above it.
func continues(lower string) bool {
	first, _ := utf8.DecodeRuneInString(lower)
	word, _, _ := strings.Cut(lower, " ")
	return first == '(' || first == '[' || unicode.IsLower(first) && word == strings.ToLower(word) && len(word) > len("dev")+1
}

// byRule goes by a stroke under a head that is under no other.
func (h header) byRule(l line, i int, floor float64) (r reach, found bool) {
	stroke, found := h.rules.between(l[i].middle(), floor, l[i].centre())
	if !found || i > 0 && stroke.holds(l[i-1].centre()) || i+1 < len(l) && stroke.holds(l[i+1].centre()) {
		return r, false
	}
	r.from, r.to = under(h.columns, stroke.extent)
	for r.from < r.to && !stroke.holds(h.columns[r.from].centre()) {
		r.from++
	}
	for r.from < r.to && !stroke.holds(h.columns[r.to-1].centre()) {
		r.to--
	}
	return r, r.from < r.to && (r.from > 0 || len(l) > 1)
}

// repeats returns the runs of columns whose heads recur, as in "P R F1 P R F1".
func (h header) repeats(below []string) (groups []reach) {
	count := map[string]int{}
	for _, text := range below {
		count[text]++
	}
	seen := map[string]bool{}
	for c, text := range below {
		last := len(groups) - 1
		switch {
		case text == "" || count[text] == 1:
			clear(seen)
			continue
		case len(seen) == 0 || seen[text]:
			clear(seen)
			groups = append(groups, reach{c, c + 1})
		default:
			groups[last].to = c + 1
		}
		seen[text] = true
	}
	return groups
}

// byRepeat gives a head the run of columns in which it stands alone.
func (h header) byRepeat(l line, i int, groups []reach) (r reach, found bool) {
	for _, g := range groups {
		e := h.columns[g.from].union(h.columns[g.to-1])
		if !e.holds(l[i].centre()) {
			continue
		}
		alone := (i == 0 || !e.holds(l[i-1].centre())) && (i+1 == len(l) || !e.holds(l[i+1].centre()))
		aligned := math.Abs(e.centre()-l[i].centre()) < h.slack || math.Abs(e.left-l[i].left) < h.slack/2
		return g, alone && aligned
	}
	return r, false
}

// byPosition returns the widest range whose centre a head marks or, if there is none, all the room right of its left edge.
func (h header) byPosition(head placed, own, room reach) reach {
	best, centred := own, false
	for from := room.from; from <= own.from; from++ {
		for to := room.to; to >= own.to && to-from > best.to-best.from; to-- {
			if math.Abs(h.columns[from].union(h.columns[to-1]).centre()-head.centre()) < h.slack {
				best, centred = reach{from, to}, true
			}
		}
	}
	column := h.columns[own.from]
	offCentre := math.Abs(column.union(h.columns[own.to-1]).centre()-head.centre()) > h.slack/4
	if !centred && offCentre && math.Abs(column.left-head.left) < h.slack/4 {
		return reach{own.from, room.to}
	}
	return best
}
