package layout

const headLength, headBreadth = 6, 5

// picture gives the shapes of a grid that has been placed.
func (g *grid) picture() *Picture {
	breadth := 0.0
	for _, s := range g.slots {
		breadth = max(breadth, s.centre+s.breadth/2+margin)
	}
	length := g.layers[len(g.layers)-1].end() + margin
	size := g.point(length, breadth)
	p := &Picture{Width: size.X, Height: size.Y, Downwards: g.down, Bands: g.bands(length, breadth)}
	for i, l := range g.labels {
		s := g.slots[i]
		in := g.layers[s.layer]
		p.Boxes = append(p.Boxes, Box{Rect: g.rect(in.start, s.centre-s.breadth/2, in.length, s.breadth), Lines: l.lines})
	}
	turns := g.turns()
	for _, route := range g.routes {
		p.Arrows = append(p.Arrows, g.arrow(route, turns))
	}
	return p
}

// bands meet in the middle of the gap between two years.
func (g *grid) bands(length, breadth float64) (all []Band) {
	start, first := 0.0, g.layers[0]
	for i, l := range g.layers {
		end, next := length, layer{}
		if i+1 < len(g.layers) {
			if next = g.layers[i+1]; next.year == l.year {
				continue
			}
			end = (l.end() + next.start) / 2
		}
		band := Band{Rect: g.rect(start, 0, end-start, breadth), Label: g.point((first.start+l.end())/2, g.axis/2)}
		if l.year != beforeAll && l.year != afterAll {
			band.Year = l.year
		}
		all = append(all, band)
		start, first = end, next
	}
	return all
}

// arrow bends in each gap and runs straight through each lane. A curve stays between its control points, and so within its gap.
func (g *grid) arrow(route []int, turns map[Edge]float64) (a Arrow) {
	for i := range len(route) - 1 {
		from, to := g.slots[route[i]], g.slots[route[i+1]]
		left, entered := g.layers[from.layer], g.layers[to.layer]
		start, end, beyond, head := left.end(), entered.start, entered.end(), float64(headLength)
		turn := turns[Edge{From: route[i], To: route[i+1]}]
		if to.layer < from.layer {
			turn = 1 - turns[Edge{From: route[i+1], To: route[i]}]
			start, end, beyond, head = left.start, entered.end(), entered.start, -headLength
		}
		if g.isLane(route[i+1]) {
			a.Curves = append(a.Curves, g.bend(start, from.centre, end, to.centre, turn), g.bend(end, to.centre, beyond, to.centre, turn))
			continue
		}
		base := end - head
		a.Curves = append(a.Curves, g.bend(start, from.centre, base, to.centre, turn))
		a.Head = [3]Point{g.point(end, to.centre), g.point(base, to.centre-headBreadth/2.0), g.point(base, to.centre+headBreadth/2.0)}
	}
	a.Caption = g.captionOn(route)
	return a
}

// bend is an S that starts and ends in the direction of the years, and turns at a share of its length.
func (g *grid) bend(start, from, end, to, turn float64) Curve {
	middle := start + turn*(end-start)
	return Curve{g.point(start, from), g.point(middle, from), g.point(middle, to), g.point(end, to)}
}
