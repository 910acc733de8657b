package layout

import (
	"cmp"
	"slices"
)

// grid is a graph in layers, in which every step leads from one layer to the next.
type grid struct {
	direction
	labels []label
	layers []layer
	slots  []slot  // first the nodes' boxes, in their order, and then the lanes
	routes [][]int // the slots that each edge passes, with both its ends

	captions map[int]label // by the slots of their lanes
}

// layer is a column of a picture, or a row if the years run downwards.
type layer struct {
	year          int
	filled        float64 // across, by its boxes
	start, length float64 // along
	ofCaptions    bool    // it has no boxes
}

// slot is the place of a box in a layer, or of a lane that arrows pass through.
type slot struct {
	layer           int
	breadth, centre float64 // across
}

// laneBreadth keeps a lane apart from its neighbours, beyond the spacing.
const laneBreadth = 2

func newGrid(nodes []Node, edges []Edge, d direction) *grid {
	g := &grid{direction: d, slots: make([]slot, len(nodes)), captions: map[int]label{}}
	for _, n := range nodes {
		g.labels = append(g.labels, newLabel(n, d.line))
	}
	f := newFamily(len(nodes), edges)
	years, order := f.bandYears(nodes), f.parentsFirst()
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(years[a], years[b]) })
	for _, n := range order {
		g.addBox(n, years[n], slices.Concat(f.parents[n], f.children[n]))
	}
	g.addCaptionLayers(edges)
	g.addRoutes(edges)
	return g
}

// addBox puts a node in the first layer of its year that has room, and lies beyond those of its neighbours that have their place.
func (g *grid) addBox(n, year int, neighbours []int) {
	at := 0
	for _, other := range neighbours {
		if placed := g.slots[other]; placed.breadth > 0 {
			at = max(at, placed.layer+1)
		}
	}
	length, breadth := g.extent(g.labels[n])
	for at < len(g.layers) && (g.layers[at].year != year || g.layers[at].filled+breadth > g.room) {
		at++
	}
	if at == len(g.layers) {
		g.layers = append(g.layers, layer{year: year})
	}
	g.layers[at].filled += breadth + g.spacing
	g.layers[at].length = max(g.layers[at].length, length)
	g.slots[n] = slot{layer: at, breadth: breadth}
}

// addRoutes gives each edge a lane in every layer between its ends. Edges from one node share their lanes: that spares the picture
// many lines, and cannot be misread, since all that leaves a lane came from the same box.
func (g *grid) addRoutes(edges []Edge) {
	type owner struct{ node, layer int }
	lanes := map[owner]int{}
	for _, e := range edges {
		from, to := g.slots[e.From].layer, g.slots[e.To].layer
		route, step := []int{e.From}, cmp.Compare(to, from) // an edge may lead back in time, where a year is wrong
		for at := from + step; at != to; at += step {
			if e.Caption != "" && at == g.laterEnd(e)-1 {
				route = append(route, g.addCaption(e.Caption, at))
				continue
			}
			own := owner{node: e.From, layer: at}
			if _, has := lanes[own]; !has {
				lanes[own] = len(g.slots)
				g.slots = append(g.slots, slot{layer: at, breadth: laneBreadth})
			}
			route = append(route, lanes[own])
		}
		if step != 0 {
			route = append(route, e.To)
		}
		g.routes = append(g.routes, route)
	}
}

func (g *grid) isLane(slot int) bool { return slot >= len(g.labels) }

// steps returns once each pair of slots that an arrow joins, with the earlier layer's first.
func (g *grid) steps() (all []Edge) {
	seen := map[Edge]bool{}
	for _, route := range g.routes {
		for i := range len(route) - 1 {
			step := Edge{From: route[i], To: route[i+1]}
			if g.slots[step.From].layer > g.slots[step.To].layer {
				step = Edge{From: step.To, To: step.From}
			}
			if !seen[step] {
				seen[step] = true
				all = append(all, step)
			}
		}
	}
	return all
}
