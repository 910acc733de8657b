package scores

import (
	"cmp"
	"maps"
	"slices"

	"github.com/markergraph/markergraph/internal/standing"
	"github.com/markergraph/markergraph/internal/vocab"
)

// benchmarksOf takes the columns of one dataset, and gives each score with a metric its benchmark.
func benchmarksOf(columns []*column) (all []*Benchmark) {
	directions := map[string]Direction{}
	for _, same := range partition(columns, func(c *column) string { return c.metric.id }) {
		if id := same[0].metric.id; id != "" {
			directions[id] = directionOf(same)
			toPercent(same, directions[id])
			for _, c := range same {
				c.lower = directions[id].Lower
			}
		}
	}
	settleDetails(columns)
	groups := slices.DeleteFunc(joinByNumbers(columns), func(g *group) bool { return g.metric.id == "" })
	for _, same := range partition(groups, func(g *group) string { return g.metric.id }) {
		adoptSplit(same)
	}
	doubtAliases(groups)
	taken, divided := map[string]int{}, dividedKinds(columns)
	byLabel := partition(groups, func(g *group) string { return g.key(true) })
	markStrays(byLabel)
	for _, same := range byLabel {
		joined := joinByLabel(same, divided)
		for _, g := range joined {
			all = append(all, g.benchmark(directions[g.metric.id], joined, taken))
		}
	}
	standing.Sort(all, func(b *Benchmark) standing.Benchmark {
		return standing.Benchmark{
			Key: b.Key, Dataset: columns[0].dataset.Name, DatasetKey: b.DatasetKey, Task: b.TaskKey, Version: b.Version, Split: b.Split,
			Metric: b.Metric, Conditions: b.Conditions, Setup: b.Setup, Papers: b.Papers, First: b.First,
		}
	})
	for i, b := range all {
		b.Place = i + 1
	}
	return all
}

// partition groups some things by a key, in the order of the first of each.
func partition[T any](all []T, keyOf func(T) string) (parts [][]T) {
	places := map[string]int{}
	for _, one := range all {
		key := keyOf(one)
		if _, found := places[key]; !found {
			places[key], parts = len(parts), append(parts, nil)
		}
		parts[places[key]] = append(parts[places[key]], one)
	}
	return parts
}

const (
	// A split is unrivalled if it has this many times the papers of the next.
	rivalFactor = 3
	// A split that at most one paper in so many names is no rival to the test split.
	rareAmong = 10
	// Benchmarks that keep their test answers secret are scored on another split. So many papers must show that this is one.
	minForOtherSplit = 5
)

// adoptSplit takes the groups of one metric. It gives those that name no split the one that goes without saying, unless papers are divided.
func adoptSplit(groups []*group) {
	type stated struct {
		split  string
		papers int
	}
	splits := []stated{{}, {}} // so that there is a first and a rival
	for _, same := range partition(groups, func(g *group) string { return g.split }) {
		if same[0].split != "" {
			splits = append(splits, stated{same[0].split, countPapers(same)})
		}
	}
	slices.SortFunc(splits, func(a, b stated) int { return cmp.Or(b.papers-a.papers, cmp.Compare(a.split, b.split)) })
	first, rival := splits[0], splits[1].papers
	leads := first.papers >= rivalFactor*rival
	if first.split == vocab.Test && (leads || rareAmong*rival <= countPapers(groups)) || leads && first.papers >= minForOtherSplit {
		for _, g := range groups {
			for _, c := range g.columns {
				c.splitAssumed = g.split == ""
			}
			g.split = cmp.Or(g.split, first.split)
		}
	}
}

func countPapers(groups []*group) int {
	papers := map[*Paper]bool{}
	for _, g := range groups {
		for p := range g.papers {
			papers[p] = true
		}
	}
	return len(papers)
}

// joinByLabel takes groups whose labels differ at most in the task and in details. It joins each with the one whose baselines
// agree best with its own, or else with the largest, unless the evidence objects. The largest is returned first.
func joinByLabel(groups []*group, divided map[string]bool) (joined []*group) {
	// Those that say most go first, so that the others can choose among them.
	slices.SortStableFunc(groups, func(a, b *group) int { return cmp.Or(a.vagueness()-b.vagueness(), len(b.papers)-len(a.papers)) })
	for _, g := range groups {
		var best *group
		var most agreement
		for _, other := range joined {
			a := other.compare(g)
			if !g.mayJoin(other, a, divided) {
				continue
			}
			if best == nil || cmp.Or(a.support()-most.support(), len(other.papers)-len(best.papers)) > 0 {
				best, most = other, a
			}
		}
		if best == nil {
			joined = append(joined, g)
		} else {
			best.absorb(g, most.factor)
		}
	}
	slices.SortStableFunc(joined, func(a, b *group) int { return len(b.papers) - len(a.papers) })
	return joined
}

// mayJoin takes two groups of one core label, how their baselines agree, and the kinds of condition in which the dataset's scores differ.
func (g *group) mayJoin(other *group, a agreement, divided map[string]bool) bool {
	if a.conflicts() || other.excludes(g) || (g.stray || other.stray) && !maps.Equal(g.papers, other.papers) {
		return false
	}
	otherTask := g.task != other.task && (!g.guessed || !other.guessed && isWayToLearn(other.task))
	if a.agrees() {
		return !otherTask || !g.taskCorrected() && !other.taskCorrected()
	}
	// Two tables that both leave their language pair unsaid need not mean the same.
	return !otherTask && !a.doubts() && !divided[g.lacks()]
}

// dividedKinds returns the kinds of condition of which some columns state different values.
func dividedKinds(columns []*column) map[string]bool {
	first, divided := map[string]string{}, map[string]bool{}
	for _, c := range columns {
		for _, own := range c.conditions {
			if first[own.Kind] = cmp.Or(first[own.Kind], own.Key); own.Kind != "" && first[own.Kind] != own.Key {
				divided[own.Kind] = true
			}
		}
	}
	return divided
}

// taskCorrected reports whether a correction gives the group its task, which no numbers then overrule.
func (g *group) taskCorrected() bool { return g.columns[0].scores[0].taskCorrected }

// support is how much speaks for a join: nothing, unless the baselines agree.
func (a agreement) support() int {
	if !a.agrees() {
		return 0
	}
	return a.near - a.far
}

// vagueness is least for a group that states its task and a detail.
func (g *group) vagueness() int {
	switch {
	case g.guessed:
		return 2
	case slices.ContainsFunc(g.conditions, isStated):
		return 0
	}
	return 1
}
