// Package descent decides which method builds on which.
//
// A Reader finds what each sentence may be claiming (claims.go), scores its wording (wording.go), and keeps short notes on each
// file (notes.go). Once the markers are known, the notes make pairs of methods (corpus.go). The model (model.go) weighs what is
// known of each pair (features.go), and the likeliest become edges, unless they would close a cycle.
// Each edge gets the sentence that shows it best, or is marked as inferred (evidence.go).
//
// It knows no database, and its result depends on the set of files alone.
package descent

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/graph/internal/works"
)

// Edge leads from a method to an older one that it builds on.
type Edge struct {
	Child, Parent string // their keys
	Evidence
	Basis     string // what an inferred edge rests on
	Corrected bool   // a correction adds it
}

// Candidate is an edge to be weighed.
type Candidate struct {
	Child, Parent *markers.Marker
	Evidence
	Features Features
	pair     *Pair
}

const (
	// minProbability is the least probability of an edge. It is chosen on the labelled pairs, so that four edges in five are right.
	minProbability = 0.6
	// maxParents keeps a figure readable.
	maxParents = 3
)

// Edges returns the edges by child and parent, and what is wrong with the corrections to them.
// The works must be those of the files that were added, by id. It uses up the notes.
func (r *Reader) Edges(all []*works.Work, linked markers.Result) (edges []Edge, problems []string) {
	c, tree := r.gather(all, linked), ancestry{}
	barred := map[[2]string]bool{}
	for _, fix := range linked.Parents {
		barred[[2]string{fix.Child.Key, fix.Parent.Key}] = fix.Denied || barred[[2]string{fix.Child.Key, fix.Parent.Key}]
	}
	for _, fix := range linked.Parents {
		e := Edge{Child: fix.Child.Key, Parent: fix.Parent.Key, Corrected: true}
		if p := c.pairs[[2]*method{c.byKey[e.Child], c.byKey[e.Parent]}]; p != nil && p.isShown() {
			e.Evidence = p.evidence()
		}
		switch {
		case barred[[2]string{e.Child, e.Parent}] || slices.Contains(tree[e.Child], e.Parent):
		case tree.add(e):
			edges = append(edges, e)
		default:
			problems = append(problems, fmt.Sprintf("line %d: other lines make %q descend from %q", fix.Line, fix.Parent.Name, fix.Child.Name))
		}
	}
	found := map[string]int{} // by child
	var taken []scoredEdge
	for _, e := range r.likely(c) {
		known := barred[[2]string{e.Child, e.Parent}] || slices.Contains(tree[e.Child], e.Parent)
		if !known && found[e.Child] < maxParents && tree.add(e.Edge) {
			found[e.Child]++
			taken = append(taken, e)
		}
	}
	edges = append(edges, tree.nearest(taken)...)
	slices.SortFunc(edges, byEnds)
	return edges, problems
}

func byEnds(a, b Edge) int {
	return cmp.Or(cmp.Compare(a.Child, b.Child), cmp.Compare(a.Parent, b.Parent))
}

type scoredEdge struct {
	Edge
	probability  float64
	hasSentence  bool // one that supports it, even if it does not surely show it
	isNamedAfter bool // the child, after the parent
}

// likely returns the candidates that the model believes, the likeliest first.
func (r *Reader) likely(c *corpus) (all []scoredEdge) {
	for each := range c.candidates() {
		if probability := r.model.Probability(&each.Features); probability >= minProbability {
			e := Edge{Child: each.Child.Key, Parent: each.Parent.Key, Evidence: each.Evidence}
			if e.Inferred {
				e.Basis = each.pair.basis()
			}
			all = append(all, scoredEdge{
				Edge: e, probability: probability, hasSentence: each.pair.hasSentence(minSupporting), isNamedAfter: each.pair.isNamedAfter(),
			})
		}
	}
	slices.SortFunc(all, func(a, b scoredEdge) int {
		return cmp.Or(cmp.Compare(b.probability, a.probability), byEnds(a.Edge, b.Edge))
	})
	return all
}

// Candidates yields all that Edges weighs, child by child.
func (r *Reader) Candidates(all []*works.Work, linked markers.Result) iter.Seq[Candidate] {
	return r.gather(all, linked).candidates()
}

func (c *corpus) candidates() iter.Seq[Candidate] {
	return func(yield func(Candidate) bool) {
		for _, m := range c.methods {
			v := c.contextOf(m)
			for _, p := range m.pairs {
				if !p.possible() {
					continue
				}
				if !yield(Candidate{Child: m.Marker, Parent: p.parent.Marker, Evidence: p.evidence(), Features: c.features(v, p), pair: p}) {
					return
				}
			}
		}
	}
}

// possible rules out another type, a part of the same work, and a parent that came later. One that the child's origin cites may bear
// the next year, since a preprint is built on before it is printed.
func (p *Pair) possible() bool {
	child, parent := p.child, p.parent
	if child.Origin != nil && child.Origin == parent.Origin || !mayDescend(child.Type, parent.Type) {
		return false
	}
	gap := yearsApart(child, parent)
	return gap == unknown || gap >= 0 || gap == -1 && originCites(child.Origin, parent.Origin) > 0
}
