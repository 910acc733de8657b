package network

import (
	"cmp"
	"maps"
	"slices"
)

// longestLink is the most edges that are spent on joining a method to those that are shown.
const longestLink = 2

// MostUsed ranks a roadmap's edges, by their places, so that the first ones show the focus and the most used methods.
// The focus may be empty. Each method brings the edges that join it to those before it or, if they are far, its best edge alone.
func MostUsed(t *Edges, focus string) (ranked []int) {
	g := newRelatives(t)
	byUse := func(a, b string) int {
		return cmp.Or(cmp.Compare(g.priority(b, 0), g.priority(a, 0)), cmp.Compare(a, b))
	}
	for _, own := range g.either {
		slices.SortStableFunc(own, func(a, b link) int { return byUse(a.far, b.far) })
	}
	shown := map[string]bool{}
	for _, method := range append([]string{focus}, slices.SortedFunc(maps.Keys(g.papers), byUse)...) {
		if shown[method] || len(g.either[method]) == 0 {
			continue
		}
		way := g.wayTo(shown, method, longestLink)
		if way == nil {
			way = g.either[method][:1]
		}
		shown[method] = true
		for _, l := range slices.Backward(way) {
			ranked, shown[l.far] = append(ranked, l.row), true
		}
	}
	for row := range t.Rows {
		ranked = append(ranked, row)
	}
	return distinct(ranked)
}

// wayTo returns the links of a way from a method to one that is shown, in at most so many steps, or nil. It prefers a single step.
func (g *relatives) wayTo(shown map[string]bool, from string, steps int) []link {
	own := g.either[from]
	if at := slices.IndexFunc(own, func(l link) bool { return shown[l.far] }); at >= 0 {
		return own[at : at+1]
	}
	for _, l := range own {
		if steps <= 1 {
			break
		}
		if rest := g.wayTo(shown, l.far, steps-1); rest != nil {
			return append([]link{l}, rest...)
		}
	}
	return nil
}
