package cluster

import (
	"cmp"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
)

// mainMembersCompared is how many of a group's heaviest items must be akin. A reader knows a cluster by about that many.
const mainMembersCompared = 12

// withoutStrays leaves out each group's main members that are unlike the others. Nearness to the centre does not show that:
// a heavy item draws the centre towards itself, as CNN does among the networks that tell birds apart.
func (g grouping) withoutStrays(groups [][]int) [][]int {
	if g.leastKinship == 0 {
		return groups
	}
	for i, group := range groups {
		slices.SortStableFunc(group, func(a, b int) int { return cmp.Compare(g.weight(b), g.weight(a)) })
		for len(group) > 1 {
			kinships := g.kinships(group[:min(len(group), mainMembersCompared)])
			least := slices.Min(kinships)
			if least >= g.leastKinship {
				break
			}
			at := slices.Index(kinships, least)
			group = slices.Delete(group, at, at+1)
		}
		groups[i] = group
	}
	return groups
}

// kinships returns each item's mean cosine to the others.
func (g grouping) kinships(items []int) []float32 {
	sum := map[int32]float32{}
	for _, item := range items {
		for _, e := range g.rows[item] {
			sum[e.At] += e.Value
		}
	}
	means := make([]float32, len(items))
	for i, item := range items {
		means[i] = (g.rows[item].Dot(sum) - squaredLength(g.rows[item])) / float32(len(items)-1)
	}
	return means
}

func squaredLength(v sparse.Vector) (sum float32) {
	for _, e := range v {
		sum += e.Value * e.Value
	}
	return sum
}

// smallFamilies clusters the items that fit no group. Among them are families that were too small to get a group beside the large ones.
func (g grouping) smallFamilies(items []int) [][]int {
	const (
		meanSize  = 8   // items
		leastSize = 3   // two may be alike by chance
		stricter  = 1.3 // a few items that were picked for their likeness are akin more easily than a large group's main members
	)
	if g.leastKinship == 0 || len(items) < 2*meanSize {
		return nil
	}
	g.leastKinship *= stricter
	groups := g.withoutStrays(g.fitting(g.split(items, len(items)/meanSize, 0, 0)))
	return slices.DeleteFunc(groups, func(group []int) bool { return len(group) < leastSize })
}
