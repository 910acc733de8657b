package scores

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/vocab"
)

// tasksFormat is the first format of facts that says which tasks a paper addresses.
const tasksFormat = 3

// What speaks for a task in older facts. A title outweighs all else, since papers name many tasks only as examples.
const (
	titleWeight    = 10
	abstractWeight = 2
	// A word that is not always the task's name, such as "reasoning", counts for this share.
	ambiguousShare = 0.4
	// A further task needs this share of the main task's weight.
	furtherShare = 0.5
	maxTasks     = 3
)

// tasksOf returns the tasks that a paper addresses, the main one first. For older facts, they are the common tasks that it names most.
func tasksOf(facts *extract.Paper) []string {
	if facts.Format >= tasksFormat && len(facts.Tasks) > 0 {
		return facts.Tasks
	}
	weights := map[string]float64{}
	for task, mentions := range namedTasks(facts) {
		weights[task] = math.Log2(1 + mentions)
	}
	for task, weight := range weighTasks(facts.Title) {
		weights[task] += titleWeight * min(1, weight)
	}
	for task, weight := range weighTasks(string(facts.Abstract)) {
		weights[task] += abstractWeight * math.Log2(1+weight)
	}
	weightier := func(a, b string) int { return cmp.Or(cmp.Compare(weights[b], weights[a]), cmp.Compare(a, b)) }
	all := slices.SortedFunc(maps.Keys(weights), weightier)
	all = all[:min(len(all), maxTasks)]
	slight := func(task string) bool { return weights[task] < max(abstractWeight, furtherShare*weights[all[0]]) }
	return slices.DeleteFunc(slices.Clone(all), slight)
}

// namedTasks counts the mentions of each common task.
func namedTasks(facts *extract.Paper) map[string]float64 {
	counts := map[string]float64{}
	for i := range facts.Mentions {
		if m := &facts.Mentions[i]; m.Kind == marker.Task.String() {
			for task, weight := range weighTasks(m.Text) {
				counts[task] += weight
			}
		}
	}
	return counts
}

func weighTasks(text string) map[string]float64 {
	weights := map[string]float64{}
	for _, m := range vocab.FindTasks(text) {
		switch {
		case m.Value.IsField():
		case m.Ambiguous || m.Value.General:
			weights[m.Value.Name] += ambiguousShare
		default:
			weights[m.Value.Name]++
		}
	}
	return weights
}
