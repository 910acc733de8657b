package layout

import (
	"cmp"
	"math"
	"slices"
)

// family is a graph as each node's neighbours.
type family struct{ parents, children [][]int }

func newFamily(nodes int, edges []Edge) family {
	f := family{parents: make([][]int, nodes), children: make([][]int, nodes)}
	for _, e := range edges {
		if e.From != e.To {
			f.parents[e.To] = append(f.parents[e.To], e.From)
			f.children[e.From] = append(f.children[e.From], e.To)
		}
	}
	return f
}

// parentsFirst returns all nodes, each after its parents as far as cycles allow.
func (f family) parentsFirst() (order []int) {
	seen := make([]bool, len(f.parents))
	var visit func(int)
	visit = func(n int) {
		if seen[n] {
			return
		}
		seen[n] = true
		for _, parent := range f.parents[n] {
			visit(parent)
		}
		order = append(order, n)
	}
	for n := range f.parents {
		visit(n)
	}
	return order
}

// Nodes without a year have bands of their own, before and after all years.
const beforeAll, afterAll = math.MinInt, math.MaxInt

// bandYears returns the year of each node's band. A node without a year goes before all years if no ancestor has one, and after all
// if no descendant has one. Otherwise it lies between them, and goes with the earliest descendant.
func (f family) bandYears(nodes []Node) []int {
	years, order := make([]int, len(nodes)), f.parentsFirst()
	anchored := make([]bool, len(nodes)) // it or an ancestor has a year
	for _, n := range order {
		years[n] = cmp.Or(nodes[n].Year, afterAll)
		anchored[n] = nodes[n].Year != 0 || slices.ContainsFunc(f.parents[n], func(parent int) bool { return anchored[parent] })
	}
	for _, n := range slices.Backward(order) {
		switch {
		case !anchored[n]:
			years[n] = beforeAll
		case nodes[n].Year == 0:
			for _, child := range f.children[n] {
				years[n] = min(years[n], years[child])
			}
		}
	}
	return years
}
