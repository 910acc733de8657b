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
	r := ranking{relatives: g, shown: map[string]bool{}}
	for _, root := range append([]string{focus}, methods...) {
		if !r.shown[root] {
			r.grow(root, methods)
		}
	}
	for row := range t.Rows {
		r.rows = append(r.rows, row)
	}
	return distinct(r.rows)
}

// ranking is the edges so far, and the methods that they show.
type ranking struct {
	*relatives
	rows  []int
	shown map[string]bool
}

// grow adds the methods that are joined to a root, in their order. One that is not among its heirs waits until a neighbour is shown,
// since its way would lead through methods that have little to do with it.
func (r *ranking) grow(root string, methods []string) {
	r.shown[root] = true
	back := r.bestWays(root)
	var waiting []string
	for _, method := range methods {
		if _, joined := back[method]; !joined || r.shown[method] {
			continue
		}
		if way := r.wayTo(method, back); slices.ContainsFunc(way, func(l link) bool { return r.edges[l.row].From == l.far }) {
			waiting = append(waiting, method)
		} else {
			r.add(way...)
		}
		waiting = slices.DeleteFunc(waiting, r.attach)
	}
	for _, method := range waiting {
		r.add(r.wayTo(method, back)...)
	}
}

// wayTo returns the links that lead to a method from those that are shown.
func (r *ranking) wayTo(method string, back map[string]link) (way []link) {
	for ; !r.shown[method]; method = back[method].far {
		way = append(way, link{row: back[method].row, far: method})
	}
	slices.Reverse(way)
	return way
}

// add shows the methods along a way. Each also brings its arrows from the parents that are shown, which a reader looks for first.
func (r *ranking) add(way ...link) {
	for _, l := range way {
		r.rows, r.shown[l.far] = append(r.rows, l.row), true
		for _, older := range r.parents[l.far] {
			if r.shown[older.far] && r.edges[older.row].Descends {
				r.rows = append(r.rows, older.row)
			}
		}
	}
}

// attach joins a method to the best of its neighbours that are shown, and reports whether it is shown then.
func (r *ranking) attach(method string) bool {
	best := link{row: -1}
	for _, l := range r.either[method] {
		if r.shown[l.far] && (best.row < 0 || r.costOf(l) < r.costOf(best)) {
			best = l
		}
	}
	if best.row >= 0 && !r.shown[method] {
		r.add(link{row: best.row, far: method})
	}
	return r.shown[method]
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

// costOf makes a way prefer much used methods, which the picture shows anyway, follow descent, and run from older methods to newer ones.
func (g *relatives) costOf(l link) float64 {
	const (
		backwards = 2    // as dear as two methods that one paper uses
		noDescent = 0.3  // as dear as one that ten papers use
		inferred  = 0.02 // it only decides between ways that are much alike
	)
	cost, e := 1/math.Sqrt(g.priority(l.far, 0)), g.edges[l.row]
	if e.From == l.far {
		cost += backwards
	}
	if !e.Descends {
		cost += noDescent
	}
	if e.Inferred {
		cost += inferred
	}
	return cost
}
