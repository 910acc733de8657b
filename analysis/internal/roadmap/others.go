package roadmap

import (
	"cmp"
	"maps"
	"slices"
)

// In a large corpus, one comparison that holds two methods is chance, so it takes two papers.
const (
	largeCorpus   = 1000 // papers
	papersInSmall = 1
	papersInLarge = 2
)

func (c *collection) leastPapers() int {
	if len(c.papers) >= largeCorpus {
		return papersInLarge
	}
	return papersInSmall
}

// together reports whether a paper sets two methods side by side: under one head of a table or, if its tables are garbled, as baselines.
func (p *Paper) together(a, b Use) bool {
	return a.Comparisons&b.Comparisons != 0 || p.FromTEI && a.isBaseline() && b.isBaseline()
}

// useOf returns the paper's use of a method, which is zero if it has none.
func (p *Paper) useOf(m *Method) Use {
	if at := slices.IndexFunc(p.Uses, func(u Use) bool { return u.Method == m }); at >= 0 {
		return p.Uses[at]
	}
	return Use{}
}

// comparingBoth returns the papers, besides the newer method's origin, that set an edge's two methods side by side.
func (c *collection) comparingBoth(e Edge) []*Paper {
	return slices.DeleteFunc(slices.Clone(c.rivals[e.New]), func(p *Paper) bool { return !p.together(p.useOf(e.Old), p.useOf(e.New)) })
}

// fromOtherPapers returns the edges to the methods whose origins cannot show all: they are not loaded, or are in TEI. Other papers then
// compare such a method with older ones of its cluster. If its origin gave it an edge there, only its parents are added.
func (c *collection) fromOtherPapers(fromOrigins []Edge) (edges []Edge) {
	given := map[*Method][]*Method{}
	for _, e := range fromOrigins {
		if e.Within() {
			given[e.New] = append(given[e.New], e.Old)
		}
	}
	for m := range c.rivals {
		if origin := c.loaded[m.Origin]; m.Cluster != "" && (origin == nil || origin.FromTEI) {
			edges = append(edges, slices.DeleteFunc(c.usualRivals(m), func(e Edge) bool {
				return len(given[m]) > 0 && (slices.Contains(given[m], e.Old) || !slices.Contains(m.Parents, e.Old.Key))
			})...)
		}
	}
	return edges
}

// mostRivals is how many older methods get an edge for being baselines beside a method. In a field's tables, all stand beside all.
const mostRivals = 3

// usualRivals returns the edges to a method from those that share its tables, its parents that are compared beside it, and its most
// usual other rivals.
func (c *collection) usualRivals(m *Method) (edges []Edge) {
	beside := map[*Method][]*Paper{}
	for _, p := range c.rivals[m] {
		own := p.useOf(m)
		for _, u := range p.Uses {
			if old := u.Method; old.Cluster == m.Cluster && 0 < old.Year && old.Year < m.Year && p.together(u, own) {
				beside[old] = append(beside[old], p)
			}
		}
	}
	usualFirst := func(a, b *Method) int { return cmp.Or(len(beside[b])-len(beside[a]), cmp.Compare(a.Key, b.Key)) }
	for rank, old := range slices.SortedFunc(maps.Keys(beside), usualFirst) {
		papers := beside[old]
		inTables := slices.DeleteFunc(slices.Clone(papers), func(p *Paper) bool { return p.useOf(old).Comparisons&p.useOf(m).Comparisons == 0 })
		isUsual := rank < mostRivals && len(papers) >= c.leastPapers()
		if isUsual || len(inTables) >= c.leastPapers() || slices.Contains(m.Parents, old.Key) {
			edges = append(edges, Edge{Old: old, New: m, Paper: append(inTables, papers...)[0], Inferred: true})
		}
	}
	return edges
}
