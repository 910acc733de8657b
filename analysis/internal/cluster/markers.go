package cluster

import (
	"math"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/nmf"
	"github.com/markergraph/markergraph/analysis/internal/sparse"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// terms returns a title's words, and its pairs of words.
func terms(title string) (all []string) {
	words := names.Words(title)
	for i, word := range words {
		words[i] = strings.TrimSuffix(word, "s")
		if all = append(all, words[i]); i > 0 {
			all = append(all, words[i-1]+" "+words[i])
		}
	}
	return all
}

// paperProfiles describes papers by their datasets, tasks, methods, references and titles.
func (c *corpus) paperProfiles() []sparse.Vector {
	var works, words numbering[string]
	cites, titles := make([]sparse.Vector, len(c.papers)), make([]sparse.Vector, len(c.papers))
	for i, p := range c.papers {
		cites[i], titles[i] = works.bag(append(slices.Clip(p.Cites), p.ID)), words.bag(terms(p.Title))
	}
	return sparse.Join(
		sparse.Part{Rows: sparse.TFIDF(c.uses(marker.Dataset)), Share: 0.3}, sparse.Part{Rows: sparse.TFIDF(c.uses(marker.Task)), Share: 0.2},
		sparse.Part{Rows: sparse.TFIDF(c.uses(marker.Method)), Share: 0.05}, sparse.Part{Rows: sparse.TFIDF(cites), Share: 0.3},
		sparse.Part{Rows: sparse.TFIDF(titles), Share: 0.15},
	)
}

// pairs returns each paper's scenes: its datasets, each with each of its metrics' groups. A scene
// weighs as its dataset's share of the mentions.
func (c *corpus) pairs(scenes *numbering[[2]int32], most int, groupOf func(metric int32) int32) []sparse.Vector {
	rows, metrics := c.uses(marker.Dataset), c.uses(marker.Metric)
	for i, datasets := range rows {
		var groups []int32
		for _, m := range metrics[i].Top(most) {
			if g := groupOf(m.At); !slices.Contains(groups, g) {
				groups = append(groups, g)
			}
		}
		rows[i] = nil
		for _, d := range datasets.Top(most) {
			for _, g := range groups {
				rows[i] = append(rows[i], sparse.Entry{At: scenes.of([2]int32{d.At, g}), Value: d.Value})
			}
		}
		rows[i].Scale(1)
	}
	return rows
}

// users returns, for each method, the papers that use it, weighted by how much of each paper it is.
func (c *corpus) users() []sparse.Vector {
	return sparse.Transpose(sparse.TFIDF(c.uses(marker.Method)), len(c.markers))
}

func (c *corpus) ofKind(kind marker.Kind) (chosen []int) {
	for i, m := range c.markers {
		if m.Kind == kind {
			chosen = append(chosen, i)
		}
	}
	return chosen
}

func one(int) float64 { return 1 }

// methods clusters the methods by the NMF of the method-scene matrix, and by their company.
func (c *corpus) methods() ([]*Cluster, []int32) {
	users, chosen := c.users(), c.ofKind(marker.Method)
	matrix := sparse.TFIDF(sparse.Multiply(users, c.pairs(&numbering[[2]int32]{}, 5, func(m int32) int32 { return m }), 60))
	w, _ := nmf.Factorize(matrix, 16*min(8, 1+len(c.papers)/500), 20, c.random)
	factors := make([]sparse.Vector, len(matrix))
	for _, i := range chosen {
		for j := 0; j < w.Cols && len(matrix[i]) > 0; j++ {
			factors[i] = append(factors[i], sparse.Entry{At: int32(j), Value: float32(math.Sqrt(float64(w.Row(i)[j])))})
		}
		factors[i] = factors[i].Top(6)
	}
	parts := []sparse.Part{{Rows: factors, Share: 0.1}}
	if !c.Plain {
		parts = append(parts, c.company(users)...)
	}
	k := c.count(c.Methods, 500)
	if c.Methods == 0 {
		k = min(k, len(chosen)/5+1)
	}
	weight := func(papers int) float64 { return math.Pow(float64(papers), 0.3) } // much used methods get finer clusters
	return c.markerClusters(marker.Method, c.groupByCore(sparse.Join(parts...), chosen, k, weight(5), func(i int) float64 { return weight(c.markers[i].Papers) }))
}

// company describes methods by what their users are about, where they are compared, and their names and origins.
func (c *corpus) company(users []sparse.Vector) []sparse.Part {
	at, compared := map[string]int{}, make([]sparse.Vector, len(c.papers))
	for i, p := range c.papers {
		at[p.ID], compared[i] = i, slices.Clone(p.Compared)
	}
	var words numbering[string]
	named := make([]sparse.Vector, len(c.markers))
	for _, i := range c.ofKind(marker.Method) {
		m := c.markers[i]
		named[i] = words.bag(append(terms(m.Name), terms(m.OriginTitle)...))
		if origin, loaded := at[m.Origin]; loaded {
			compared[origin] = append(compared[origin], sparse.Entry{At: int32(i), Value: 1})
		}
	}
	for _, row := range compared {
		row.Scale(1)
	}
	rivals := sparse.Multiply(sparse.Transpose(compared, len(c.markers)), compared, 40)
	return []sparse.Part{
		{Rows: sparse.Multiply(users, c.profiles, 50), Share: 0.4}, {Rows: sparse.TFIDF(rivals), Share: 0.3}, {Rows: sparse.TFIDF(named), Share: 0.2},
		{Rows: c.meanings(c.ofKind(marker.Method)), Share: 0.45},
	}
}

// metrics clusters the metrics by the method clusters that they are used with.
func (c *corpus) metrics(methodLabels []int32) ([]*Cluster, []int32) {
	clustersOf := c.uses(marker.Method)
	for _, row := range clustersOf {
		for j, e := range row.Scale(1) {
			row[j].At = methodLabels[e.At]
		}
	}
	matrix := sparse.TFIDF(sparse.Multiply(sparse.Transpose(c.uses(marker.Metric), len(c.markers)), clustersOf, 20))
	return c.markerClusters(marker.Metric, c.group(matrix, c.ofKind(marker.Metric), c.count(c.Metrics, 50), one))
}

// markerClusters names groups of markers, and also returns each marker's place among them.
func (c *corpus) markerClusters(kind marker.Kind, groups [][]int) (clusters []*Cluster, labels []int32) {
	labels = make([]int32, len(c.markers))
	for g, group := range groups {
		var members []Member
		for _, i := range group {
			labels[i], members = int32(g), append(members, Member{c.markers[i].Key, c.markers[i].Name, c.markers[i].Papers})
		}
		clusters = append(clusters, newCluster(kind.String(), members))
		// Methods with an origin tell more of a cluster than the common words that are used most.
		if traced := slices.DeleteFunc(slices.Clone(group), func(i int) bool { return c.markers[i].Origin == "" }); kind == marker.Method && len(traced) >= 3 {
			slices.SortStableFunc(traced, func(a, b int) int { return c.markers[b].Papers - c.markers[a].Papers })
			clusters[g].Name = c.markers[traced[0]].Name + ", " + c.markers[traced[1]].Name + ", " + c.markers[traced[2]].Name
		}
	}
	for _, row := range c.uses(kind) {
		seen := map[int32]bool{}
		for _, e := range row {
			if g := labels[e.At]; !seen[g] {
				clusters[g].Papers, seen[g] = clusters[g].Papers+1, true
			}
		}
	}
	return clusters, labels
}
