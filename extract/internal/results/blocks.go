package results

import (
	"github.com/markergraph/markergraph/extract/internal/results/network"
)

// facet is what a table's numbers show of one column of labels, or one level of heads.
type facet struct {
	probability float64                 // the mean over its labels, of being a condition
	methods     map[int]map[string]bool // those under each label, by its node
	recurring   int                     // how many methods stand under several of its labels
}

// facetsOf gathers the facets that name no number's method, dataset, metric, split or task.
func (r *reader) facetsOf(numbers []*number) map[int]*facet {
	facets := map[int]*facet{}
	for _, n := range numbers {
		for _, l := range n.labels {
			if n.chosen[l.Node] {
				continue
			}
			id := r.Nodes[l.Node].Facet
			if facets[id] == nil {
				facets[id] = &facet{methods: map[int]map[string]bool{}}
			}
			if facets[id].methods[l.Node] == nil {
				facets[id].methods[l.Node] = map[string]bool{}
				facets[id].probability += r.Probability(network.Condition, l.Node)
			}
			facets[id].methods[l.Node][n.methodLabel] = true
		}
	}
	for _, f := range facets {
		f.probability /= float64(len(f.methods))
		f.countRecurring()
	}
	return facets
}

func (f *facet) countRecurring() {
	labels := map[string]int{}
	for _, methods := range f.methods {
		for method := range methods {
			if labels[method]++; labels[method] == 2 {
				f.recurring++
			}
		}
	}
}

// blockProbability is the least at which labels beside the methods are conditions, if the same methods recur under each.
// That is how a table compares in blocks, as by backbone, so little other evidence is needed.
const blockProbability = 0.15

// isCondition decides on a whole label. Siblings are all conditions or none, unless the network is sure that one differs.
// A label beside the methods of a comparison that holds just one of them describes that method: a contest has two entrants.
func (r *reader) isCondition(n *number, label int) bool {
	f := r.facets[r.Nodes[label].Facet]
	if n.chosen[label] || f == nil {
		return false
	}
	probability := (r.Probability(network.Condition, label) + f.probability) / 2
	if r.Nodes[label].Side != n.methodSide || r.kind != comparison {
		return probability >= even && !n.used[label]
	}
	if f.recurring >= 2 && f.probability >= blockProbability {
		return true
	}
	return f.probability >= even && !n.used[label] && (len(f.methods[label]) > 1 || f.recurring > 0)
}
