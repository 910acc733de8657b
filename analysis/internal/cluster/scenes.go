package cluster

import (
	"math"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
	"github.com/markergraph/markergraph/internal/marker"
)

// scenes clusters the pairs of a dataset and a metric cluster, and places each paper.
func (c *corpus) scenes(metricLabels []int32, metrics []*Cluster) ([]*Cluster, []Placing) {
	var scenes numbering[[2]int32]
	held := c.pairs(&scenes, 12, func(m int32) int32 { return metricLabels[m] })
	holders := sparse.Transpose(held, len(scenes.keys))
	parts := []sparse.Part{{Rows: sparse.TFIDF(sparse.Multiply(holders, sparse.TFIDF(c.uses(marker.Method)), 60)), Share: 0.1}}
	if !c.Plain {
		parts = append(parts, sparse.Part{Rows: sparse.Multiply(holders, c.profiles, 80), Share: 0.9})
	}
	all, mass := make([]int, len(holders)), make([]float64, len(holders))
	for i, papers := range holders {
		all[i] = i
		for _, e := range papers {
			mass[i] += float64(e.Value * e.Value)
		}
	}
	k := c.count(c.Scenes, 500)
	groups := c.groupByCore(sparse.Join(parts...), all, k, 0.5, func(i int) float64 { return mass[i] })
	var clusters []*Cluster
	labels := make([]int32, len(all))
	for g, group := range groups {
		var members []Member
		for _, i := range group {
			dataset, metric := c.markers[scenes.keys[i][0]], metrics[scenes.keys[i][1]]
			labels[i], members = int32(g), append(members, Member{dataset.Key + "|" + metric.ID, dataset.Name + " × " + metric.Members[0].Name, len(holders[i])})
		}
		clusters = append(clusters, newCluster("scene", members))
		clusters[g].ID = "scene:" + strings.NewReplacer("dataset:", "", "|metric:", "/").Replace(clusters[g].ID)
	}
	placings, members := make([]Placing, len(held)), make([]sparse.Vector, len(clusters))
	for i, g := range c.place(held, labels, len(clusters)) {
		placings[i].Touches = map[*Cluster]int{}
		for _, e := range held[i] {
			placings[i].Touches[clusters[labels[e.At]]]++
		}
		if g >= 0 {
			placings[i].Scene, members[g] = clusters[g], append(members[g], sparse.Entry{At: int32(i), Value: 1})
			clusters[g].Papers++
		}
	}
	c.nameScenes(clusters, members)
	layOut(clusters, centres(members, c.profiles), c.random)
	return clusters, placings
}

// place gives each paper the cluster that holds most of its scenes, or -1. Many papers name ImageNet
// in passing, so the count is then weighed by how like the cluster's papers the paper is.
func (c *corpus) place(held []sparse.Vector, labels []int32, k int) []int32 {
	identity := make([]sparse.Vector, len(labels))
	for i, g := range labels {
		identity[i] = sparse.Vector{{At: g, Value: 1}}
	}
	shares, placed := sparse.Multiply(held, identity, k), make([]int32, len(held))
	var likeness []sparse.Vector
	for round := 0; ; round++ {
		members := make([]sparse.Vector, k)
		for i, own := range shares {
			own = slices.Clone(own)
			for j, e := range own {
				if likeness != nil {
					at := slices.IndexFunc(likeness[i], func(l sparse.Entry) bool { return l.At == e.At })
					own[j].Value = float32(math.Pow(float64(e.Value), 0.2)) * 1e-3
					if at >= 0 {
						own[j].Value *= 1 + 1e3*likeness[i][at].Value
					}
				}
			}
			if placed[i] = -1; len(own) > 0 {
				placed[i] = own.Top(1)[0].At
				members[placed[i]] = append(members[placed[i]], sparse.Entry{At: int32(i), Value: 1})
			}
		}
		if c.Plain || round == 3 {
			return placed
		}
		likeness = sparse.Multiply(c.profiles, sparse.Transpose(centres(members, c.profiles), sparse.Width(c.profiles)), 20)
	}
}

// nameScenes names each cluster by its papers' most telling task, and its two most used datasets.
func (c *corpus) nameScenes(clusters []*Cluster, members []sparse.Vector) {
	for g, tasks := range sparse.Multiply(members, sparse.TFIDF(c.uses(marker.Task)), 1) {
		var datasets []string
		for _, m := range clusters[g].Members {
			if name, _, _ := strings.Cut(m.Name, " × "); len(datasets) < 2 && !slices.Contains(datasets, name) {
				datasets = append(datasets, name)
			}
		}
		if clusters[g].Name = strings.Join(datasets, ", "); len(tasks) > 0 {
			clusters[g].Name = c.markers[tasks[0].At].Name + " (" + clusters[g].Name + ")"
		}
	}
}
