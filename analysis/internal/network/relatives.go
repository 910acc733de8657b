package network

import (
	"cmp"
	"slices"
)

// link is an edge as one of its ends sees it.
type link struct {
	row int
	far string
}

// links holds each method's edges in one direction.
type links map[string][]link

// relatives is a list of edges, made ready for walks.
type relatives struct {
	edges                     []Edge
	parents, children, either links
	papers                    map[string]int // how many use each method
	minor                     map[string]bool
}

func newRelatives(t *Edges) *relatives {
	g := &relatives{edges: t.Rows, parents: links{}, children: links{}, either: links{}, papers: map[string]int{}}
	origins := map[string]string{}
	for i, e := range t.Rows {
		from, to := e.From, e.To
		g.papers[from], g.papers[to] = e.FromPapers, e.ToPapers
		origins[from], origins[to] = e.FromOrigin, e.ToOrigin
		up, down := link{row: i, far: from}, link{row: i, far: to}
		g.parents[to], g.either[to] = append(g.parents[to], up), append(g.either[to], up)
		g.children[from], g.either[from] = append(g.children[from], down), append(g.either[from], down)
	}
	g.minor = minorMethods(origins, g.papers)
	return g
}

// isShortcut reports whether others among some rows lead the same way as one of them.
func (g *relatives) isShortcut(row int, among []int) bool {
	others := links{}
	for _, other := range among {
		if e := g.edges[other]; other != row {
			others[e.From] = append(others[e.From], link{row: other, far: e.To})
		}
	}
	_, reached := others.steps(g.edges[row].From)[g.edges[row].To]
	return reached
}

// steps returns how far each method that can be reached lies from the start.
func (l links) steps(start string) map[string]int {
	steps := map[string]int{start: 0}
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		for _, next := range l[queue[0]] {
			if _, seen := steps[next.far]; !seen {
				steps[next.far] = steps[queue[0]] + 1
				queue = append(queue, next.far)
			}
		}
	}
	return steps
}

// walk returns the rows within a depth of the start. Of the methods next to those taken, it always takes the one of highest priority,
// and with it all its edges to them: a picture that shows two methods also shows what joins them.
func (g *relatives) walk(start string, depth int, along links) (rows []int) {
	steps := along.steps(start)
	bestLast := func(a, b string) int {
		return cmp.Or(cmp.Compare(g.priority(a, steps[a]), g.priority(b, steps[b])), cmp.Compare(b, a))
	}
	taken, waiting := map[string]bool{}, map[string][]int{} // waiting: the rows that lead to a method that is not taken yet
	for next := []string{start}; len(next) > 0; {
		method := next[len(next)-1]
		next, taken[method] = next[:len(next)-1], true
		rows = append(rows, waiting[method]...)
		if depth > 0 && steps[method] >= depth {
			continue
		}
		for _, l := range along[method] {
			if taken[l.far] {
				rows = append(rows, l.row)
				continue
			}
			if at, queued := slices.BinarySearchFunc(next, l.far, bestLast); !queued {
				next = slices.Insert(next, at, l.far)
			}
			waiting[l.far] = append(waiting[l.far], l.row)
		}
	}
	return rows
}
