package network

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// MostUsed ranks a roadmap's edges, by their places, so that the first ones show the focus and the most used methods, and hang together.
// Each method brings the edges of its best way from the focus. Those with no way follow, from the most used of them.
// The focus may be empty.
func MostUsed(t *Edges, focus string) (ranked []int) {
	g := newRelatives(t)
	methods := slices.SortedFunc(maps.Keys(g.papers), func(a, b string) int {
		return cmp.Or(cmp.Compare(g.priority(b, 0), g.priority(a, 0)), cmp.Compare(a, b))
	})
	shown := map[string]bool{}
	for _, root := range append([]string{focus}, methods...) {
		if shown[root] {
			continue
		}
		shown[root] = true
		back := g.bestWays(root)
		for _, method := range methods {
			var way []int
			for l, reached := back[method]; reached && !shown[method]; l, reached = back[method] {
				shown[method], way, method = true, append(way, l.row), l.far
			}
			slices.Reverse(way)
			ranked = append(ranked, way...)
		}
	}
	for row := range t.Rows {
		ranked = append(ranked, row)
	}
	return distinct(ranked)
}

// bestWays returns, for each method that edges join to the root, the last link of the cheapest way there (Dijkstra's algorithm).
func (g *relatives) bestWays(root string) (back map[string]link) {
	type stop struct {
		cost   float64
		method string
	}
	cheapestLast := func(a, b stop) int { return cmp.Or(cmp.Compare(b.cost, a.cost), cmp.Compare(b.method, a.method)) }
	back = map[string]link{}
	costs := map[string]float64{root: 0}
	for queue := []stop{{method: root}}; len(queue) > 0; {
		from := queue[len(queue)-1]
		queue = queue[:len(queue)-1]
		for _, l := range g.either[from.method] {
			next := stop{cost: from.cost + g.costOf(l), method: l.far}
			if known, seen := costs[l.far]; !seen || next.cost < known {
				costs[l.far], back[l.far] = next.cost, link{row: l.row, far: from.method}
				at, _ := slices.BinarySearchFunc(queue, next, cheapestLast)
				queue = slices.Insert(queue, at, next)
			}
		}
	}
	return back
}

// costOf makes a way prefer much used methods, which the picture shows anyway, and run from older methods to newer ones.
func (g *relatives) costOf(l link) float64 {
	const (
		backwards = 2    // as dear as two methods that one paper uses
		inferred  = 0.02 // it only decides between ways that are much alike
	)
	cost, e := 1/math.Sqrt(g.priority(l.far, 0)), g.edges[l.row]
	if e.From == l.far {
		cost += backwards
	}
	if e.Inferred {
		cost += inferred
	}
	return cost
}
