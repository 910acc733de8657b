package grid

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/text/token"
)

// header gives the columns of a grid their heads.
type header struct {
	*table
	lines   []line
	columns []extent  // as wide as their numbers and their own heads
	numeric []bool    // for each column
	stacks  [][]*head // for each column, its heads from the lowest up
}

// head is a cell of the header with its columns.
type head struct {
	placed
	reach
	level int // from the lowest up
}

// reach is a range of columns.
type reach struct{ from, to int }

func (r reach) size() int { return r.to - r.from }

// headsOf works from the lowest line up, since the heads below show what those above them span.
func (t *table) headsOf(lines []line, columns []extent, g Grid) []Column {
	h := &header{table: t, lines: lines, columns: slices.Clone(columns), stacks: make([][]*head, len(columns))}
	for c := range columns {
		h.numeric = append(h.numeric, g.IsNumeric(c))
	}
	levels := 0
	for at, l := range slices.Backward(lines) {
		reaches := h.reaches(at)
		spanning := slices.ContainsFunc(reaches, func(r reach) bool { return r.size() > 1 && h.numeric[r.to-1] && h.top(r.to-1) != nil })
		separate := h.recurring()
		for i, r := range reaches {
			if r.size() == 0 {
				continue
			}
			ownLevel := spanning && (separate[r.from] && r.size() == 1 || !h.numeric[r.from] && namesLevel(l.cells[i].Text))
			levels = max(levels, 1+h.add(&head{placed: l.cells[i], reach: r}, ownLevel))
		}
	}
	all := make([]Column, len(columns))
	for c, stack := range h.stacks {
		all[c].Heads = make([]Label, levels)
		for _, head := range stack {
			all[c].Heads[levels-1-head.level] = head.Label
		}
	}
	return all
}

// top returns a column's highest head so far, or nil.
func (h *header) top(c int) *head {
	if len(h.stacks[c]) == 0 {
		return nil
	}
	return h.stacks[c][len(h.stacks[c])-1]
}

// path returns a column's heads so far as one text.
func (h *header) path(c int) string {
	var texts []string
	for _, head := range h.stacks[c] {
		texts = append(texts, head.Text)
	}
	return strings.Join(texts, "\n")
}

// recurring reports for each column of numbers whether another has the same heads so far, as in "P R F1 P R F1".
func (h *header) recurring() []bool {
	seen, all := map[string]int{}, make([]bool, len(h.columns))
	for c := range h.columns {
		seen[h.path(c)] += count(h.numeric[c])
	}
	for c := range h.columns {
		all[c] = h.numeric[c] && h.top(c) != nil && seen[h.path(c)] > 1
	}
	return all
}

// add puts a head over its columns, or joins it to the rest of it in the line below. It returns the head's level.
func (h *header) add(upper *head, ownLevel bool) (level int) {
	if from, to := under(h.columns, upper.extent); upper.size() == 1 && from >= upper.from && to <= upper.to {
		h.columns[upper.from] = h.columns[upper.from].union(upper.extent)
	}
	if lower := h.top(upper.from); lower != nil && h.isWrapped(upper, lower, ownLevel) {
		lower.Label, lower.top = upper.joinLine(lower.Label), upper.top
		return lower.level
	}
	for c := upper.from; c < upper.to; c++ {
		if lower := h.top(c); lower != nil {
			upper.level = max(upper.level, lower.level+1)
		}
	}
	for c := upper.from; c < upper.to; c++ {
		h.stacks[c] = append(h.stacks[c], upper)
	}
	return upper.level
}

// isWrapped reports whether two heads are the lines of one, such as "Success" and "Rate".
func (h *header) isWrapped(upper, lower *head, ownLevel bool) bool {
	if upper.reach != lower.reach {
		return false
	}
	if lower.Text == "" {
		return true
	}
	if lower.middle() < upper.middle() || lower.top-upper.bottom > 2*h.em ||
		h.rules.within(upper.middle(), lower.middle()).cross(upper.centre()) {
		return false
	}
	return isUnfinished(upper.Text) || isAddition(lower.Label) || !ownLevel && (upper.size() == 1 || startsLower(lower.Text))
}

// namesLevel reports whether a head over the labels says what the other heads of its line are, as "Models" does above "Metric".
func namesLevel(text string) bool { return levelNames[strings.TrimSuffix(strings.ToLower(text), "s")] }

var levelNames = token.Set("model method dataset task benchmark metric")
