package cluster

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
	"github.com/markergraph/markergraph/internal/vocab"
)

const (
	tasksShown     = 2   // in a name; a cluster that needs more has no task of its own
	otherTaskShare = 0.3 // of a cluster's papers; a second task that so many have is named even if the first suffices
)

// aboutTasks returns a paper's main task and the tasks in its title, with the broader ones above them. It leaves out those that
// tell no field, such as "classification".
func (p Paper) aboutTasks() (all []string) {
	var own []string
	if p.Task != "" {
		own = append(own, p.Task)
	}
	for _, m := range vocab.FindTasks(p.Title) {
		if !m.Ambiguous {
			own = append(own, m.Value.Name)
		}
	}
	for _, name := range own {
		task, common := vocab.LookupTask(name)
		if !common {
			all = append(all, name)
			continue
		}
		for _, above := range task.Path() {
			if t, _ := vocab.LookupTask(above); !t.General {
				all = append(all, above)
			}
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// sharedTasks names the one or two tasks that most of some papers are about, or returns "".
func (c *corpus) sharedTasks(papers sparse.Vector) string {
	var named []string
	left := slices.Clone(papers)
	for len(named) < tasksShown {
		task, holders := c.leadingTask(left, len(papers))
		if task == "" || isMost(len(papers)-len(left), len(papers)) && float64(holders) < otherTaskShare*float64(len(papers)) {
			break
		}
		named = append(slices.DeleteFunc(named, func(name string) bool { return isWithin(name, task) }), task)
		left = slices.DeleteFunc(left, func(p sparse.Entry) bool { return slices.Contains(c.tasks[p.At], task) })
	}
	if !isMost(len(papers)-len(left), len(papers)) {
		return ""
	}
	return strings.Join(named, " and ")
}

func isWithin(narrower, broader string) bool {
	task, _ := vocab.LookupTask(narrower)
	return task.Within(broader)
}

// leadingTask returns the task that most of some papers have, and how many. A narrower one says more, so it is preferred
// if it has nearly as many, or holds most of the cluster by itself.
func (c *corpus) leadingTask(papers sparse.Vector, inCluster int) (task string, holders int) {
	const nearlyAll = 0.8
	counts := map[string]int{}
	for _, p := range papers {
		for _, name := range c.tasks[p.At] {
			counts[name]++
		}
	}
	ranked := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	task = cmp.Or(ranked...)
	for _, name := range ranked {
		if isWithin(name, task) && (isMost(counts[name], inCluster) || float64(counts[name]) >= nearlyAll*float64(counts[ranked[0]])) {
			task = name
		}
	}
	return task, counts[task]
}
