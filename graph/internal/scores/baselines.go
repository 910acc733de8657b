package scores

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/vocab"
)

// number is a method's score as papers copy it: its significant digits, whatever the scale.
type number struct{ method, digits string }

// minDigits is the fewest significant digits that two scores of a method do not share by chance.
const minDigits = 3

func (s *score) number(t *texts) (n number, telling bool) {
	digits := strings.TrimLeft(strings.Replace(t.all[s.Printed], ".", "", 1), "-0")
	return number{s.method.id, strings.TrimRight(digits, "0")}, len(digits) >= minDigits && s.method.id != ""
}

const (
	// minShared equal numbers show two columns to be of one protocol. One fewer does, if that is half of the shorter column.
	minShared = 3
	// maxPrinters is how many of the columns that print a number the later ones are compared with. It bounds the time for a famous baseline.
	maxPrinters = 30
)

// sharing is two columns of different papers, by their indexes, and how many numbers both print.
type sharing struct{ first, second, numbers int }

// sharings returns the pairs of columns that share enough numbers, those with most first. It also returns the scores that are shared.
func sharings(columns []*column) (pairs []sharing, shared map[*score]bool) {
	type printer struct {
		column int
		score  *score
	}
	printers, shared := map[number][]printer{}, map[*score]bool{}
	for i, c := range columns {
		counts := map[int]int{}
		for _, s := range c.named() {
			n, telling := s.number(c.table.paper.texts)
			if !telling {
				continue
			}
			for _, earlier := range printers[n] {
				if columns[earlier.column].table.paper != c.table.paper {
					counts[earlier.column]++
					shared[s], shared[earlier.score] = true, true
				}
			}
			if len(printers[n]) < maxPrinters {
				printers[n] = append(printers[n], printer{i, s})
			}
		}
		pairs = append(pairs, enoughShared(columns, i, counts)...)
	}
	slices.SortFunc(pairs, func(a, b sharing) int { return cmp.Or(b.numbers-a.numbers, a.first-b.first, a.second-b.second) })
	return pairs, shared
}

// enoughShared pairs the ith column with the earlier ones that share enough of its numbers. Short columns need one fewer.
func enoughShared(columns []*column, i int, counts map[int]int) (pairs []sharing) {
	for earlier, n := range counts {
		if n >= minShared || n == minShared-1 && 2*n >= min(len(columns[i].scores), len(columns[earlier].scores)) {
			pairs = append(pairs, sharing{earlier, i, n})
		}
	}
	return pairs
}

// joinByNumbers takes the columns of one dataset, and joins those that print the same baselines. Each group then has one label.
func joinByNumbers(columns []*column) (settled []*group) {
	groups := make(map[*column]*group, len(columns))
	for _, c := range columns {
		groups[c] = newGroup(c.label, c)
	}
	pairs, shared := sharings(columns)
	for _, pair := range pairs {
		large, small := groups[columns[pair.first]], groups[columns[pair.second]]
		if len(small.columns) > len(large.columns) {
			large, small = small, large
		}
		if large == small || large.excludes(small) {
			continue
		}
		if a := large.compare(small); !a.conflicts() {
			large.absorb(small, a.factor)
			for _, c := range small.columns {
				groups[c] = large
			}
		}
	}
	for _, c := range columns {
		if g := groups[c]; g.columns[0] == c {
			settled = append(settled, g.settle(shared)...)
		}
	}
	return settled
}

// statingShare is the fewest of a group's papers that must state a condition, for it to hold for the others. A single paper's
// "zero-shot" may be that of its own rows, beside baselines that it copied from the usual contest.
const statingShare = 1.0 / 3

// settle gives the group the label that its papers agree on. A column that states more leaves it, and is returned as a group too.
func (g *group) settle(shared map[*score]bool) []*group {
	if len(g.columns) == 1 {
		return []*group{g}
	}
	agreed := label{dataset: g.dataset, metric: g.metric, lower: g.lower, split: g.split}
	agreed.task, agreed.guessed = g.usualTask()
	task, _ := vocab.LookupTask(nameOf(agreed.task))
	for _, c := range g.conditions {
		c = c.For(task.Name)
		rivalled := slices.ContainsFunc(g.conditions, func(o vocab.Condition) bool { return o.For(task.Name).Kind == c.Kind && o.Key != c.Key })
		if c.Kind != "" && (c.Detail || c.Kind == task.NumberKind() && !rivalled || tally.AtLeast(g.stating(c), statingShare, len(g.papers))) {
			agreed.add(c)
		}
	}
	for _, c := range g.usualFreeConditions() {
		agreed.add(c)
	}
	all := []*group{newGroup(agreed)}
	for _, c := range g.columns {
		if c.fits(&agreed, shared) {
			all[0].take(c)
		} else {
			all = append(all, newGroup(c.label, c))
		}
	}
	all[0].clearDoubts(shared)
	return slices.DeleteFunc(all, func(g *group) bool { return len(g.columns) == 0 })
}

// stating returns how many of the group's papers state a condition.
func (g *group) stating(c vocab.Condition) int {
	papers := map[*Paper]bool{}
	for _, column := range g.columns {
		if column.has(c) {
			papers[column.table.paper] = true
		}
	}
	return len(papers)
}

// usualTask returns the task of most columns. One that is sure outweighs all that are guessed.
func (g *group) usualTask() (task *markers.Marker, guessed bool) {
	guessed = !slices.ContainsFunc(g.columns, func(c *column) bool { return !c.guessed })
	counts := map[*markers.Marker]int{}
	for _, c := range g.columns {
		if c.guessed == guessed && c.task != nil {
			counts[c.task]++
		}
	}
	for _, candidate := range slices.SortedFunc(maps.Keys(counts), func(a, b *markers.Marker) int { return cmp.Compare(a.Key, b.Key) }) {
		if counts[candidate] > counts[task] {
			task = candidate
		}
	}
	return task, guessed
}

func isFree(c vocab.Condition) bool { return c.Kind == "" }

// usualFreeConditions returns the conditions that the vocabulary does not know, as most columns word them. Of equals, the wordier counts.
func (g *group) usualFreeConditions() (usual []vocab.Condition) {
	counts, most := map[string]int{}, 0
	for _, c := range g.columns {
		free := slices.DeleteFunc(slices.Clone(c.conditions), func(c vocab.Condition) bool { return !isFree(c) })
		key := ""
		for _, one := range free {
			key += one.Key + "\x00"
		}
		if counts[key]++; counts[key] > most || counts[key] == most && len(free) > len(usual) {
			usual, most = free, counts[key]
		}
	}
	return usual
}

// fits reports whether a column can go under a label. It cannot lose a known condition. It can lose its task and its
// other words, if most of its numbers are copies.
func (c *column) fits(agreed *label, shared map[*score]bool) bool {
	if c.scores[0].taskCorrected && c.task != agreed.task {
		return false
	}
	differs := !c.guessed && c.task != agreed.task
	for _, own := range c.conditions {
		if !agreed.has(own) && !isFree(own) {
			return false
		}
		differs = differs || !agreed.has(own)
	}
	copies := 0
	for _, s := range c.scores {
		if shared[s] {
			copies++
		}
	}
	return !differs || 2*copies > len(c.scores)
}

// clearDoubts takes a group that shares numbers. If one paper is sure of them, the others have read the dataset and the metric
// rightly too. That leaves the doubt on a method that is neither a copy nor a marker.
func (g *group) clearDoubts(shared map[*score]bool) {
	sure := func(c *column) bool {
		return slices.ContainsFunc(c.scores, func(s *score) bool { return shared[s] && !s.Doubtful })
	}
	if len(g.papers) == 1 || !slices.ContainsFunc(g.columns, sure) {
		return
	}
	for _, c := range g.columns {
		for _, s := range c.scores {
			s.Doubtful = s.Doubtful && (s.unnamed() || s.contradicted || !shared[s] && s.method.marker == nil)
		}
	}
}
