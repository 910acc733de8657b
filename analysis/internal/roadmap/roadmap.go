// Package roadmap draws the edges from older methods to the newer ones that were compared with them (3.5). It knows no database.
package roadmap

import (
	"cmp"
	"slices"
)

// Method is an effective method that has an origin, even a thin one.
type Method struct {
	Key, Name, Cluster string
	Origin             string // the id of that work
	Year               int    // of the origin; 0 if unknown
	ArXiv              string // of the origin, which orders the methods of one year
	OpensTitle         bool   // the origin is loaded, and named after it
	Parents            []string
	NoArrows           []string // the keys of the methods that a correction bars an edge with
}

// Paper is a loaded paper.
type Paper struct {
	ID      string
	Uses    []Use
	Cites   []string // ids, in order
	FromTEI bool     // its tables are often too garbled to give scores
	HasMain bool     // it says what it proposes first, which need not be among the Uses
}

// Use is what a paper does with a method.
type Use struct {
	Method      *Method
	Experiment  int32  // its mentions in that chapter
	Comparisons uint64 // a bit for each of the paper's comparisons in which it has a sure score
	Compared    bool   // the paper takes it for a baseline
	Versus      bool   // a table or a sentence compares it with the paper's own method
	Main        bool   // it is the first that the paper proposes
}

// Edge leads from an older method to a newer one.
type Edge struct {
	Old, New *Method
	Paper    *Paper // that compares them
	Inferred bool   // the origin of New does not show the comparison: it is not loaded, or its tables could not be read
	Direct   bool   // no longer path, through any cluster, replaces it
}

// Within reports whether both ends are in one cluster.
func (e Edge) Within() bool { return e.Old.Cluster != "" && e.Old.Cluster == e.New.Cluster }

// Edges takes the papers by id, and returns the edges by their newer end, the oldest first.
// Within a cluster, it leaves out an edge that a longer path replaces.
func Edges(papers []Paper) []Edge {
	c := newCollection(papers)
	var all []Edge
	for i := range papers {
		all = append(all, c.fromOrigin(&papers[i])...)
	}
	all = append(all, c.fromOtherPapers(all)...)
	all = slices.DeleteFunc(all, func(e Edge) bool { return slices.Contains(e.New.NoArrows, e.Old.Key) })
	slices.SortFunc(all, func(a, b Edge) int { return cmp.Or(c.byDate(a.New, b.New), c.byDate(a.Old, b.Old)) })
	all = reduceClusters(all)
	for i, is := range direct(all) {
		all[i].Direct = is
	}
	return all
}

// collection is what all papers together say of the methods.
type collection struct {
	papers []Paper
	loaded map[string]*Paper
	rivals map[*Method][]*Paper // the papers, besides its origin, that take a method for a baseline
	dates  map[string]string    // by origin, for those without an arXiv id; see dateOrigins
}

func newCollection(papers []Paper) *collection {
	c := &collection{papers: papers, loaded: map[string]*Paper{}, rivals: map[*Method][]*Paper{}}
	for i := range papers {
		p := &papers[i]
		c.loaded[p.ID] = p
		for _, u := range p.Uses {
			if u.Method.Origin != p.ID && (u.isBaseline() || u.Comparisons != 0) {
				c.rivals[u.Method] = append(c.rivals[u.Method], p)
			}
		}
	}
	c.dateOrigins()
	return c
}

func (u Use) isBaseline() bool { return u.Compared && u.Experiment > 0 }

func (p *Paper) cites(id string) bool {
	_, cited := slices.BinarySearch(p.Cites, id)
	return cited
}
