package cluster

import (
	"math"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
)

// outside is the label of a marker or a scene that is in no cluster, and of a paper that is placed in none.
const outside = -1

// centre returns the mean direction of a group's rows. The heavier items have more say.
func (g grouping) centre(group []int) sparse.Vector {
	var members sparse.Vector
	for i, item := range group {
		members = append(members, sparse.Entry{At: int32(i), Value: float32(math.Sqrt(g.weight(item)))})
	}
	return centres([]sparse.Vector{members}, g.rowsOf(group))[0]
}

// fits returns the cosine of each of a group's items to its centre.
func (g grouping) fits(group []int) []float32 {
	centre := g.centre(group).Map()
	fits := make([]float32, len(group))
	for i, item := range group {
		fits[i] = g.rows[item].Dot(centre)
	}
	return fits
}

// fitting leaves out the items that fit their groups too little, and the groups that are then empty.
// Spectral clustering gives every item a group, so those that are like nothing else would gather in leftovers.
func (g grouping) fitting(groups [][]int) (kept [][]int) {
	for _, group := range groups {
		var fit []int
		for i, cosine := range g.fits(group) {
			if cosine >= g.leastFit {
				fit = append(fit, group[i])
			}
		}
		if len(fit) > 0 {
			kept = append(kept, fit)
		}
	}
	return kept
}

// parted halves each group, again and again, as long as the centres of the halves are unlike. With too few clusters for
// all the families that there are, spectral clustering puts some together that have nothing in common.
func (g grouping) parted(groups [][]int) (all [][]int) {
	const leastHalf = 8 // items; the centres of fewer are unlike by chance
	for _, group := range groups {
		if g.leastLikeness == 0 || len(group) < 2*leastHalf {
			all = append(all, group)
			continue
		}
		halves := g.split(group, 2, 0, 0)
		isEven := len(halves) == 2 && min(len(halves[0]), len(halves[1])) >= leastHalf
		if isEven && g.centre(halves[0]).Dot(g.centre(halves[1]).Map()) < g.leastLikeness {
			all = append(all, g.parted(halves)...)
		} else {
			all = append(all, group)
		}
	}
	return all
}

// labelsOf returns each of n items' place among the groups, or outside.
func labelsOf(groups [][]int, n int) []int32 {
	labels := make([]int32, n)
	for i := range labels {
		labels[i] = outside
	}
	for g, group := range groups {
		for _, item := range group {
			labels[item] = int32(g)
		}
	}
	return labels
}
