package cluster

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
)

const (
	sceneSeparator = " × " // stands between a scene's dataset and its metric
	secondShare    = 0.25  // of a cluster's papers; a dataset that so many use is named even if the first suffices
)

// isMost reports whether a part of a cluster's papers is enough to name it after.
func isMost(part, papers int) bool { return 2*part > papers }

func (p Paper) uses(marker int32) bool {
	return slices.ContainsFunc(p.Uses, func(e sparse.Entry) bool { return e.At == marker })
}

// mainMetric returns the metric of a scene's group that most of its papers use. The group's own most used metric
// may be one that none of them does.
func (c *corpus) mainMetric(s scene, holders sparse.Vector, metrics []sparse.Vector, metricLabels []int32) Marker {
	users := map[int32]int{}
	for _, paper := range holders {
		for _, metric := range metrics[paper.At] {
			if metricLabels[metric.At] == s.metricGroup {
				users[metric.At]++
			}
		}
	}
	return c.markers[slices.MinFunc(slices.Collect(maps.Keys(users)), func(a, b int32) int {
		return cmp.Or(users[b]-users[a], c.markers[b].Papers-c.markers[a].Papers, cmp.Compare(a, b))
	})]
}

// nameScenes gives each cluster a name of its own that is true of most of its papers: their task or subject, if they share one,
// and datasets of which they use at least one. The larger of two clusters keeps the shorter name.
func (c *corpus) nameScenes(clusters []*Cluster, papers []sparse.Vector, datasets [][]int32) {
	subjects := c.subjects()
	order := make([]int, len(clusters))
	for g := range order {
		order[g] = g
	}
	slices.SortStableFunc(order, func(a, b int) int { return len(papers[b]) - len(papers[a]) })
	taken := map[string]bool{}
	for _, g := range order {
		subject := cmp.Or(c.sharedTasks(papers[g]), subjects.shared(papers[g]))
		ranked, needed, enough := c.distinctiveDatasets(datasets[g], papers[g])
		name := c.sceneName(subject, ranked[:needed], enough)
		for shown := needed + 1; taken[name] && shown <= min(len(ranked), namesShown+1); shown++ {
			name = c.sceneName(subject, ranked[:shown], enough)
		}
		for plain, nth := name, 2; taken[name]; nth++ {
			name = fmt.Sprintf("%s %d", plain, nth)
		}
		taken[name] = true
		clusters[g].Name = name
	}
}

func (c *corpus) sceneName(subject string, datasets []int32, enough bool) string {
	var shown []string
	for _, d := range datasets {
		shown = append(shown, c.markers[d].Name)
	}
	list := strings.Join(shown, ", ")
	if !enough {
		list += " and others"
	}
	if subject == "" {
		return list
	}
	return subject + " (" + list + ")"
}

// distinctiveDatasets ranks a cluster's datasets: first those that between them reach most of its papers, and then the most telling.
// It also returns how many of them the name needs, and whether those are enough to reach most papers.
func (c *corpus) distinctiveDatasets(datasets []int32, papers sparse.Vector) (ranked []int32, needed int, enough bool) {
	ranked = slices.Clone(datasets)
	slices.Sort(ranked)
	ranked = slices.Compact(ranked)
	all := c.usersAmong(papers)
	// A dataset tells more, the more of these papers use it and the fewer others do. So ImageNet names few clusters.
	tells := func(d int32) float64 { return float64(all[d]*all[d]) / float64(max(1, c.markers[d].Papers)) }
	slices.SortStableFunc(ranked, func(a, b int32) int { return cmp.Compare(tells(b), tells(a)) })
	unreached := slices.Clone(papers)
	for !enough && needed < min(len(ranked), namesShown) {
		users := c.usersAmong(unreached)
		best := slices.MaxFunc(ranked[needed:], func(a, b int32) int { return users[a] - users[b] })
		at := slices.Index(ranked, best)
		ranked = slices.Insert(slices.Delete(ranked, at, at+1), needed, best)
		needed++
		unreached = slices.DeleteFunc(unreached, func(p sparse.Entry) bool { return c.papers[p.At].uses(best) })
		enough = len(papers) == 0 || isMost(len(papers)-len(unreached), len(papers))
	}
	if needed == 1 && len(ranked) > 1 && float64(all[ranked[1]]) >= secondShare*float64(len(papers)) {
		needed++
	}
	return ranked, needed, enough
}

// usersAmong counts how many of some papers use each marker.
func (c *corpus) usersAmong(papers sparse.Vector) map[int32]int {
	users := map[int32]int{}
	for _, p := range papers {
		for _, e := range c.papers[p.At].Uses {
			users[e.At]++
		}
	}
	return users
}
