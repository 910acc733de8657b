package roadmap

import (
	"math/big"
	"slices"
)

// reduceClusters leaves out each edge within a cluster that a longer path in that cluster replaces. It keeps the order.
func reduceClusters(all []Edge) []Edge {
	within := map[string][]Edge{} // by cluster
	for _, e := range all {
		if e.Within() {
			within[e.New.Cluster] = append(within[e.New.Cluster], e)
		}
	}
	redundant := map[Edge]bool{}
	for _, edges := range within {
		for i, is := range direct(edges) {
			redundant[edges[i]] = !is
		}
	}
	return slices.DeleteFunc(all, func(e Edge) bool { return redundant[e] })
}

// direct says of each edge whether no longer path replaces it. The edges come by their newer end, the oldest first.
// A method may have thousands of ancestors, so they are kept as bits, and no path is enumerated.
func direct(edges []Edge) (are []bool) {
	bitOf, ancestorsOf := map[*Method]int{}, map[*Method]*big.Int{}
	for _, group := range byNewer(edges) {
		ancestors := new(big.Int)
		for _, e := range group {
			if above := ancestorsOf[e.Old]; above != nil {
				ancestors.Or(ancestors, above)
			}
		}
		for _, e := range group {
			if _, known := bitOf[e.Old]; !known {
				bitOf[e.Old] = len(bitOf)
			}
			are = append(are, ancestors.Bit(bitOf[e.Old]) == 0)
			ancestors.SetBit(ancestors, bitOf[e.Old], 1)
		}
		ancestorsOf[group[0].New] = ancestors
	}
	return are
}

// byNewer cuts edges into the runs that share their newer end.
func byNewer(edges []Edge) (groups [][]Edge) {
	start := 0
	for i, e := range edges {
		if i+1 == len(edges) || edges[i+1].New != e.New {
			groups = append(groups, edges[start:i+1])
			start = i + 1
		}
	}
	return groups
}
