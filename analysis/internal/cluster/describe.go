package cluster

import (
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
	"github.com/markergraph/markergraph/internal/marker"
)

// uses returns a copy of each paper's mentions of one kind.
func (c *corpus) uses(kind marker.Kind) []sparse.Vector {
	rows := make([]sparse.Vector, len(c.papers))
	for i, p := range c.papers {
		for _, e := range p.Uses {
			if c.markers[e.At].Kind == kind {
				rows[i] = append(rows[i], e)
			}
		}
	}
	return rows
}

// ofKind returns the indexes of the markers of one kind.
func (c *corpus) ofKind(kind marker.Kind) (chosen []int) {
	for i, m := range c.markers {
		if m.Kind == kind {
			chosen = append(chosen, i)
		}
	}
	return chosen
}

// numbering gives each distinct key the next number.
type numbering[K comparable] struct {
	at   map[K]int32
	keys []K
}

func (n *numbering[K]) of(key K) int32 {
	if at, found := n.at[key]; found {
		return at
	}
	if n.at == nil {
		n.at = map[K]int32{}
	}
	at := int32(len(n.keys))
	n.at[key] = at
	n.keys = append(n.keys, key)
	return at
}

// bag returns a vector with a 1 for each distinct key.
func (n *numbering[K]) bag(keys []K) (v sparse.Vector) {
	for _, key := range keys {
		if e := (sparse.Entry{At: n.of(key), Value: 1}); !slices.Contains(v, e) {
			v = append(v, e)
		}
	}
	return v
}

// terms returns a title's words without a final s, and its pairs of such words.
func terms(title string) (all []string) {
	words := stems(title)
	for i, word := range words {
		all = append(all, word)
		if i > 0 {
			all = append(all, words[i-1]+" "+word)
		}
	}
	return all
}

// paperProfiles describes papers by their datasets, tasks, methods, references and titles.
func (c *corpus) paperProfiles() []sparse.Vector {
	// Datasets and references belong to a field, so they count most. Methods cross fields, so they count least.
	const (
		datasetShare   = 0.3
		referenceShare = 0.3
		taskShare      = 0.2
		aboutShare     = 0.2 // the task that it addresses, beside all that it names
		titleShare     = 0.15
		methodShare    = 0.05
	)
	var works, words, tasks numbering[string]
	about := make([]sparse.Vector, len(c.papers))
	references := make([]sparse.Vector, len(c.papers))
	titles := make([]sparse.Vector, len(c.papers))
	for i, p := range c.papers {
		references[i] = works.bag(append(slices.Clip(p.Cites), p.ID)) // its own id makes a paper like those that cite it
		about[i] = tasks.bag(c.tasks[i])
		titles[i] = words.bag(terms(p.Title))
	}
	return sparse.Join(
		sparse.Part{Rows: sparse.TFIDF(c.uses(marker.Dataset)), Share: datasetShare},
		sparse.Part{Rows: sparse.TFIDF(c.uses(marker.Task)), Share: taskShare},
		sparse.Part{Rows: sparse.TFIDF(c.uses(marker.Method)), Share: methodShare},
		sparse.Part{Rows: sparse.TFIDF(references), Share: referenceShare},
		sparse.Part{Rows: sparse.TFIDF(about), Share: aboutShare},
		sparse.Part{Rows: sparse.TFIDF(titles), Share: titleShare},
	)
}

// scene is a dataset with a group of metrics. Until metrics are clustered, each is a group of its own.
type scene struct{ dataset, metricGroup int32 }

// paperScenes returns the scenes that there are, and each paper's: so many of its most mentioned datasets, each with
// the groups of as many of its metrics. A scene weighs as its dataset's share of the mentions.
func (c *corpus) paperScenes(most int, groupOf func(metric int32) int32) (scenes []scene, held []sparse.Vector) {
	var numbers numbering[scene]
	metrics := c.uses(marker.Metric)
	held = make([]sparse.Vector, len(c.papers))
	for i, datasets := range c.uses(marker.Dataset) {
		var groups []int32
		for _, metric := range metrics[i].Top(most) {
			if group := groupOf(metric.At); !slices.Contains(groups, group) {
				groups = append(groups, group)
			}
		}
		for _, dataset := range datasets.Top(most) {
			for _, group := range groups {
				at := numbers.of(scene{dataset: dataset.At, metricGroup: group})
				held[i] = append(held[i], sparse.Entry{At: at, Value: dataset.Value})
			}
		}
		held[i].Scale(1)
	}
	return numbers.keys, held
}
