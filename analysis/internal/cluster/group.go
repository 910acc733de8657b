package cluster

import (
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
	"github.com/markergraph/markergraph/analysis/internal/spectral"
)

const (
	neighbours = 10 // of each item: enough to hold a field together, and few enough to keep the graph sparse

	// Spectral clustering tends to leave one catch-all cluster, which tells a reader nothing.
	oversize  = 3 // a cluster of over so many times the mean weight is clustered again,
	partSize  = 2 // into parts of about so many times the mean,
	maxSplits = 3 // and at most so often, since some will not come apart

	corePerCluster = 5   // with fewer heavy items than this for each cluster, the light ones are needed too
	centreEntries  = 400 // the largest values of a centre, which keep it sparse
)

// grouping is a set of items to cluster. An item is an index into rows.
type grouping struct {
	rows   []sparse.Vector
	weight func(item int) float64
	random *rand.Rand

	leastFit      float32 // the cosine to its group's centre, under which an item stays outside
	leastLikeness float32 // the cosine between the centres of a group's halves, under which it is parted
	leastKinship  float32 // the mean cosine to a group's other main members, under which a main member is a stray
}

func (g grouping) total(items []int) (sum float64) {
	for _, item := range items {
		sum += g.weight(item)
	}
	return sum
}

// all clusters the items by their neighbours, into k groups and the further parts of those that are too large.
func (g grouping) all(items []int, k int) [][]int {
	return g.split(items, k, g.total(items)/float64(k), maxSplits)
}

func (g grouping) split(items []int, k int, meanWeight float64, splitsLeft int) (groups [][]int) {
	byLabel := map[int][]int{}
	for i, label := range spectral.Cluster(sparse.Neighbours(g.rowsOf(items), neighbours), k, g.random) {
		byLabel[label] = append(byLabel[label], items[i])
	}
	for _, label := range slices.Sorted(maps.Keys(byLabel)) {
		group := byLabel[label]
		weight := g.total(group)
		if weight > oversize*meanWeight && splitsLeft > 0 && len(byLabel) > 1 {
			parts := int(weight/(partSize*meanWeight)) + 1
			groups = append(groups, g.split(group, parts, meanWeight, splitsLeft-1)...)
		} else {
			groups = append(groups, group)
		}
	}
	return groups
}

// byCore clusters the items that have at least the core's weight. The many that a paper or two name in passing
// would outvote them, so each of those joins the nearest group afterwards, if it fits that.
func (g grouping) byCore(items []int, k int, coreWeight float64) [][]int {
	var core, light []int
	for _, item := range items {
		if g.weight(item) < coreWeight {
			light = append(light, item)
		} else {
			core = append(core, item)
		}
	}
	if len(core) < corePerCluster*k {
		return g.fitting(g.parted(g.all(items, k)))
	}
	groups := g.withoutStrays(g.fitting(g.parted(g.all(core, k))))
	// An item of the core that fits its own group too little may fit another.
	rest := append(g.outsiders(core, groups), light...)
	var middles []sparse.Vector
	for _, group := range groups {
		middles = append(middles, g.centre(group))
	}
	for i, nearest := range nearestCentres(middles, g.rowsOf(rest), 1) {
		if len(nearest) > 0 && nearest[0].Value >= g.leastFit {
			groups[nearest[0].At] = append(groups[nearest[0].At], rest[i])
		}
	}
	groups = g.withoutStrays(groups)
	return append(groups, g.smallFamilies(g.outsiders(core, groups))...)
}

// outsiders returns the items that are in none of the groups.
func (g grouping) outsiders(items []int, groups [][]int) []int {
	labels := labelsOf(groups, len(g.rows))
	return slices.DeleteFunc(slices.Clone(items), func(item int) bool { return labels[item] != outside })
}

func (g grouping) rowsOf(items []int) []sparse.Vector {
	rows := make([]sparse.Vector, len(items))
	for i, item := range items {
		rows[i] = g.rows[item]
	}
	return rows
}

// centres returns the mean direction of each group's rows. A row of members weighs one group's items.
func centres(members, rows []sparse.Vector) []sparse.Vector {
	all := sparse.Multiply(members, rows, centreEntries)
	for _, centre := range all {
		centre.Scale(1)
	}
	return all
}

// nearestCentres returns each row's similarity to the n centres that it is most like.
func nearestCentres(centres, rows []sparse.Vector, n int) []sparse.Vector {
	return sparse.Multiply(rows, sparse.Transpose(centres, max(sparse.Width(centres), sparse.Width(rows))), n)
}
