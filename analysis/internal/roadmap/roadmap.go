// Package roadmap draws the edges from older methods to the newer ones that were compared with them (3.5). It knows no database.
package roadmap

import (
	"cmp"
	"slices"
)

// Method is an effective method that has an origin, even a thin one.
type Method struct {
	Key, Cluster string
	Origin       string // the id of that work
	Year         int    // of the origin; 0 if unknown
	ArXiv        string // of the origin, which orders the methods of one year
	OpensTitle   bool   // the origin is loaded, and named after it
	Parents      []string
}

// Paper is a loaded paper.
type Paper struct {
	ID    string
	Uses  []Use
	Cites []string // ids, in order
}

// Use is what a paper does with a method.
type Use struct {
	Method     *Method
	Experiment int32  // its mentions in that chapter
	Tables     uint32 // a bit for each table that compares it
	Compared   bool
}

// Edge leads from an older method to a newer one.
type Edge struct {
	Old, New *Method
	Paper    *Paper // that compares them
	Inferred bool   // from tables that hold both, since the origin of New is not loaded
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
	for _, newer := range p.mainMethods() {
		for _, u := range p.Uses {
			old := u.Method
			// What a method improves on is seldom called a baseline.
			compared := u.Compared && u.Experiment > 0 || u.Experiment >= keptInView && slices.Contains(newer.Parents, old.Key)
			if !compared || old.Origin == p.ID || old.Year == 0 || byDate(old, newer) >= 0 {
				continue
			}
			if _, cited := slices.BinarySearch(p.Cites, old.Origin); cited || u.Tables != 0 {
				edges = append(edges, Edge{Old: old, New: newer, Paper: p})
			}
		}
	}
	return edges
}

// mainMethods returns what the paper's experiments are about, and not the parts that it also names: the methods of its own
// that its title is named after, or else those that it mentions most.
func (p *Paper) mainMethods() (main []*Method) {
	own := slices.DeleteFunc(slices.Clone(p.Uses), func(u Use) bool { return u.Method.Origin != p.ID })
	titled, most := false, int32(0)
	for _, u := range own {
		titled, most = titled || u.Method.OpensTitle, max(most, u.Experiment)
	}
	for _, u := range own {
		if u.Method.OpensTitle || !titled && u.Experiment == most {
			main = append(main, u.Method)
		}
	}
	return main
}

// In a large corpus, one table that holds two methods is chance, so it takes two papers.
const (
	largeCorpus   = 1000 // papers
	tablesInSmall = 1
	tablesInLarge = 2
)

// inferred returns the edges to the methods whose origins are not loaded, from the older ones of their cluster that share their tables.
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
			if newer.Tables == 0 || loaded[newer.Method.Origin] {
				continue
			}
			for _, old := range p.Uses {
				e := Edge{Old: old.Method, New: newer.Method, Inferred: true}
				if old.Tables&newer.Tables != 0 && e.Within() && 0 < e.Old.Year && e.Old.Year < e.New.Year {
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
