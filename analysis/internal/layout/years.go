package layout

import "slices"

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

// bandYears returns the year of each node's band. A node without a year goes with its earliest child, or else with its latest parent.
// One that has neither goes last.
func (f family) bandYears(nodes []Node) []int {
	years := make([]int, len(nodes))
	for i, n := range nodes {
		years[i] = n.Year
	}
	borrow := func(n int, from []int, choose func([]int) int) {
		var known []int
		for _, other := range from {
			if years[other] != 0 {
				known = append(known, years[other])
			}
		}
		if years[n] == 0 && len(known) > 0 {
			years[n] = choose(known)
		}
	}
	order := f.parentsFirst()
	for _, n := range slices.Backward(order) {
		borrow(n, f.children[n], slices.Min)
	}
	for _, n := range order {
		borrow(n, f.parents[n], slices.Max)
	}
	last := slices.Max(years)
	for n := range years {
		if years[n] == 0 {
			years[n] = last
		}
	}
	return years
}
