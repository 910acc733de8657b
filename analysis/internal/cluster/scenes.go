package cluster

import (
	"math"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
	"github.com/markergraph/markergraph/internal/marker"
)

// These cosines were set by reading the clusters of a corpus. A paper's is low, since most of its references and words are its own.
const (
	leastSceneFit      = 0.2
	leastSceneLikeness = 0.2
	leastPaperFit      = 0.08
)

// scenes clusters the pairs of a dataset and a metric cluster, and places each paper.
func (c *corpus) scenes(metricLabels []int32, metrics []*Cluster) ([]*Cluster, []Placing) {
	const mainMarkers = 12 // datasets, and metrics, of a paper; a survey would otherwise bring hundreds of scenes
	scenes, held := c.paperScenes(mainMarkers, func(metric int32) int32 { return metricLabels[metric] })
	holders := sparse.Transpose(held, len(scenes))
	var clusters []*Cluster
	var datasets [][]int32 // of each cluster
	groups, usedMetrics := c.groupScenes(holders), c.uses(marker.Metric)
	for g, group := range groups {
		var members []Member
		ids := map[string]string{} // what each member would make the cluster's id
		datasets = append(datasets, nil)
		for _, i := range group {
			dataset, metric := c.markers[scenes[i].dataset], c.mainMetric(scenes[i], holders[i], usedMetrics, metricLabels)
			key := dataset.Key + "|" + metrics[scenes[i].metricGroup].ID
			ids[key] = "scene:" + strings.TrimPrefix(dataset.Key, "dataset:") + "/" + strings.TrimPrefix(metric.Key, "metric:")
			datasets[g] = append(datasets[g], scenes[i].dataset)
			members = append(members, Member{Key: key, Name: dataset.Name + sceneSeparator + metric.Name, Papers: len(holders[i])})
		}
		cluster := newCluster("scene", members)
		cluster.ID = ids[cluster.ID]
		clusters = append(clusters, cluster)
	}
	labels := labelsOf(groups, len(scenes))
	for i := range held {
		held[i] = slices.DeleteFunc(held[i], func(s sparse.Entry) bool { return labels[s.At] == outside })
	}
	placed := c.place(held, labels, len(clusters))
	placings := make([]Placing, len(held))
	for i, g := range placed {
		placings[i].Touches = map[*Cluster]int{}
		for _, e := range held[i] {
			placings[i].Touches[clusters[labels[e.At]]]++
		}
		if g != outside {
			placings[i].Scene = clusters[g]
			clusters[g].Papers++
		}
	}
	papers := papersOf(placed, len(clusters))
	c.nameScenes(clusters, papers, datasets)
	layOut(clusters, centres(papers, c.profiles), c.random)
	return clusters, placings
}

// groupScenes clusters scenes by the papers that hold them.
func (c *corpus) groupScenes(holders []sparse.Vector) [][]int {
	const (
		// Methods cross fields, so what a scene's papers are about counts far more than what they use.
		methodShare  = 0.1
		profileShare = 0.9
		// So many of each are kept, for sparse rows.
		methodEntries  = 60
		profileEntries = 80
		// A paper's scenes share a mass of 1. A scene with less than half a paper in all is named in passing.
		coreMass = 0.5
	)
	methods := sparse.Multiply(holders, sparse.TFIDF(c.uses(marker.Method)), methodEntries)
	parts := []sparse.Part{{Rows: sparse.TFIDF(methods), Share: methodShare}}
	if !c.Plain {
		parts = append(parts, sparse.Part{Rows: sparse.Multiply(holders, c.profiles, profileEntries), Share: profileShare})
	}
	all := make([]int, len(holders))
	mass := make([]float64, len(holders))
	for i, papers := range holders {
		all[i] = i
		for _, e := range papers {
			mass[i] += float64(e.Value * e.Value)
		}
	}
	g := grouping{rows: sparse.Join(parts...), weight: func(i int) float64 { return mass[i] }, random: c.random}
	if !c.Plain {
		g.leastFit, g.leastLikeness = leastSceneFit, leastSceneLikeness
	}
	return g.byCore(all, c.count(c.Scenes, publishedSceneClusters), coreMass)
}

// place gives each paper the one of k clusters that holds most of its scenes. Many papers name ImageNet
// in passing, so the count is then weighed by how like the cluster's papers the paper is. Too unlike them, it stays outside.
func (c *corpus) place(held []sparse.Vector, labels []int32, k int) []int32 {
	const (
		rounds       = 3  // each moves papers, and with them the clusters' centres
		nearClusters = 20 // a paper's similarity to any further one counts as 0
	)
	clusterOf := make([]sparse.Vector, len(labels))
	for i, g := range labels {
		if g != outside {
			clusterOf[i] = sparse.Vector{{At: g, Value: 1}}
		}
	}
	shares := sparse.Multiply(held, clusterOf, k)
	placed := make([]int32, len(held))
	for i := range placed {
		placed[i] = largest(shares[i])
	}
	if c.Plain {
		return placed
	}
	for range rounds {
		for i, similarity := range nearestCentres(centres(papersOf(placed, k), c.profiles), c.profiles, nearClusters) {
			placed[i] = largest(weighBySimilarity(shares[i], similarity))
			if similarity.Map()[placed[i]] < leastPaperFit {
				placed[i] = outside
			}
		}
	}
	return placed
}

// weighBySimilarity scores each cluster of a paper as share^0.2 · (similarity + 0.001).
func weighBySimilarity(shares, similarity sparse.Vector) sparse.Vector {
	const (
		damping = 0.2  // lets similarity outweigh the count of mentions
		floor   = 1e-3 // lets the share decide among clusters that the paper is not like
	)
	scores := slices.Clone(shares)
	for j, share := range shares {
		scores[j].Value = float32(math.Pow(float64(share.Value), damping)) * floor
		if at := slices.IndexFunc(similarity, func(e sparse.Entry) bool { return e.At == share.At }); at >= 0 {
			scores[j].Value *= 1 + (1/floor)*similarity[at].Value
		}
	}
	return scores
}

func largest(scores sparse.Vector) int32 {
	if len(scores) == 0 {
		return outside
	}
	return scores.Top(1)[0].At
}

// papersOf lists the papers that are placed in each of k clusters.
func papersOf(placed []int32, k int) []sparse.Vector {
	papers := make([]sparse.Vector, k)
	for i, g := range placed {
		if g != outside {
			papers[g] = append(papers[g], sparse.Entry{At: int32(i), Value: 1})
		}
	}
	return papers
}
