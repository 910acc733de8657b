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
	Inferred bool   // the origin of New does not show the comparison: it is not loaded, or its table could not be read
	Direct   bool   // no longer path, through any cluster, replaces it
}

// Within reports whether both ends are in one cluster.
func (e Edge) Within() bool { return e.Old.Cluster != "" && e.Old.Cluster == e.New.Cluster }

// byDate is one order of all methods. Every edge follows it, so there is no cycle.
func byDate(a, b *Method) int {
	return cmp.Or(a.Year-b.Year, cmp.Compare(a.ArXiv, b.ArXiv), cmp.Compare(a.Key, b.Key))
}

// Edges takes the papers by id, and returns the edges by their newer end, the oldest first.
// Within a cluster, it leaves out an edge that a longer path replaces.
func Edges(papers []Paper) []Edge {
	all := inferred(papers)
	for i := range papers {
		all = append(all, papers[i].comparisons()...)
	}
	all = slices.DeleteFunc(all, func(e Edge) bool { return slices.Contains(e.New.NoArrows, e.Old.Key) })
	slices.SortFunc(all, func(a, b Edge) int { return cmp.Or(byDate(a.New, b.New), byDate(a.Old, b.Old)) })
	all = reduceClusters(all)
	for i, is := range direct(all) {
		all[i].Direct = is
	}
	return all
}

// keptInView is the mentions by which a paper's experiments keep coming back to a method.
const keptInView = 3

// comparisons returns the edges to the paper's main methods, from the older ones that it compares them with.
func (p *Paper) comparisons() (edges []Edge) {
	for _, newer := range p.mainUses() {
		for _, u := range p.Uses {
			e := Edge{Old: u.Method, New: newer.Method, Paper: p}
			if e.Old.Origin == p.ID || e.Old.Year == 0 || byDate(e.Old, e.New) >= 0 {
				continue
			}
			_, cited := slices.BinarySearch(p.Cites, e.Old.Origin)
			// What a method improves on is seldom called a baseline.
			isBaseline := u.Compared && u.Experiment > 0 || u.Experiment >= keptInView && slices.Contains(e.New.Parents, e.Old.Key)
			shown := u.Comparisons&newer.Comparisons != 0 || u.Versus && (cited || u.Comparisons != 0)
			if e.Inferred = !shown; shown || p.FromTEI && isBaseline && cited {
				edges = append(edges, e)
			}
		}
	}
	return edges
}

// mainUses returns what the paper's experiments are about, and not the parts that it also names: of its own methods the one that
// it proposes first, or else those that its title is named after, or else those that it mentions most.
func (p *Paper) mainUses() []Use {
	own := slices.DeleteFunc(slices.Clone(p.Uses), func(u Use) bool { return u.Method.Origin != p.ID })
	if p.HasMain { // if no other paper uses that method, its rows must not be taken for a part's
		return slices.DeleteFunc(own, func(u Use) bool { return !u.Main })
	}
	titled, most := false, int32(0)
	for _, u := range own {
		titled, most = titled || u.Method.OpensTitle, max(most, u.Experiment)
	}
	return slices.DeleteFunc(own, func(u Use) bool { return !u.Method.OpensTitle && (titled || u.Experiment < most) })
}

// In a large corpus, one table that holds two methods is chance, so it takes two papers.
const (
	largeCorpus   = 1000 // papers
	tablesInSmall = 1
	tablesInLarge = 2
)

// inferred returns the edges to the methods whose origins are not loaded, from the older ones of their cluster that share a comparison.
func inferred(papers []Paper) (edges []Edge) {
	loaded, least := map[string]bool{}, tablesInSmall
	for _, p := range papers {
		loaded[p.ID] = true
	}
	if len(papers) >= largeCorpus {
		least = tablesInLarge
	}
	shown := map[Edge][]*Paper{}
	for i, p := range papers {
		for _, newer := range p.Uses {
			if newer.Comparisons == 0 || loaded[newer.Method.Origin] {
				continue
			}
			for _, old := range p.Uses {
				e := Edge{Old: old.Method, New: newer.Method, Inferred: true}
				if old.Comparisons&newer.Comparisons != 0 && e.Within() && 0 < e.Old.Year && e.Old.Year < e.New.Year {
					shown[e] = append(shown[e], &papers[i])
				}
			}
		}
	}
	for e, by := range shown {
		if len(by) >= least {
			e.Paper = by[0]
			edges = append(edges, e)
		}
	}
	return edges
}
