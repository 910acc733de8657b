package main

import (
	"context"
	"slices"
)

func init() {
	register(measure{
		name:  "scene-clusters",
		about: "each paper's scene cluster, against its main task in gold/leaderboards.csv",
		run:   measureSceneClusters,
	})
}

// leastPapersOfTask leaves out the tasks that are too small to have a cluster of their own.
const leastPapersOfTask = 20

func measureSceneClusters(ctx context.Context, l *lab, r *report) error {
	entries, err := l.table("gold/leaderboards.csv", "file", "task")
	if err != nil {
		return err
	}
	papers, err := l.papers(ctx)
	if err != nil {
		return err
	}
	var members []member
	var assigned share
	for _, m := range inLargeLabels(mainTasks(entries), leastPapersOfTask) {
		p, loaded := papers[m.name]
		if !loaded {
			continue
		}
		m.cluster = p.SceneCluster
		members = append(members, m)
		if !assigned.add(m.cluster != "") {
			r.mistake("%q has no cluster", m.name)
		}
	}
	r.figure("papers with a cluster", "%v", assigned)
	return scoreClusters(r, "papers", slices.DeleteFunc(members, func(m member) bool { return m.cluster == "" }))
}

// mainTasks labels each file with the task that most of its leaderboard entries have.
func mainTasks(entries []record) (members []member) {
	tasks := map[string]map[string]int{}
	for _, e := range entries {
		if tasks[e["file"]] == nil {
			tasks[e["file"]] = map[string]int{}
		}
		tasks[e["file"]][e["task"]]++
	}
	for _, file := range sortedKeys(tasks) {
		members = append(members, member{name: file, label: commonest(tasks[file])})
	}
	return members
}
