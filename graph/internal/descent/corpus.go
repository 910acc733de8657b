package descent

import (
	"slices"

	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// method is a marker that can have a parent or be one, and what the whole corpus does with it.
type method struct {
	*markers.Marker
	pairs      []*Pair // in which it is the child, as they were met
	prominence float32 // its popularity, relative to the first of the methods from its origin; 0 without an origin
	title      int8    // the markers.TitleMatch of its origin
	claim      bool    // its origin proposes it

	inMethodology int32   // how many papers use it there
	subjectOf     int32   // how many have it among their subjects
	builtOn       float32 // the sum of their probabilities of building on it
}

// Pair is a method, one that it may build on, and what speaks for that.
// A large corpus holds millions at the moment when memory is fullest, so the fields are small, and ordered to leave no gaps.
type Pair struct {
	child, parent *method
	origin        *originStats // of the parent in the child's origin, if that is loaded and dwells on both
	stated        support      // by other papers' statements
	shownBy       *works.Work  // the paper of the best evidence
	shown         Quote
	ownStated     float32 // by the origin's statements
	coUsers       int32   // how many papers use both
	rank          int16   // of the evidence
	about         referent
}

// support adds up statements, one from each paper.
type support struct {
	best, sum float32
	papers    int32
	last      int32 // the number of the latest of them, from 1
}

// originStats is how the origin of a method mentions it and another.
type originStats struct {
	asChild, asParent subject
	childShare        float32 // its weight, relative to the first of the paper's own methods
	parentShare       float32 // relative to the first of the others
	parentRank        int32   // among those
	bestProbability   float32 // of any of the others
}

// corpus resolves the notes' terms into methods, and gathers the pairs.
type corpus struct {
	methods []*method // by key
	byKey   map[string]*method
	byPlace []*method        // among all markers; nil for one of another kind
	byTerm  map[term]*method // the most used of each spelling
	pairs   map[[2]*method]*Pair
	loaded  int
}

func (r *Reader) gather(all []*works.Work, linked markers.Result) *corpus {
	c := &corpus{byKey: map[string]*method{}, byTerm: map[term]*method{}, pairs: map[[2]*method]*Pair{}}
	c.byPlace = make([]*method, len(linked.Markers))
	for i, m := range linked.Markers {
		if m.Kind == marker.Method {
			c.byPlace[i] = c.addMethod(m, linked.Namings[m.Origin])
		}
	}
	c.setProminence()
	loaded := slices.DeleteFunc(slices.Clone(all), func(w *works.Work) bool { return w.Source == nil })
	c.loaded = len(loaded)
	for i, w := range loaded {
		resolve, own := c.resolver(linked.Namings[w]), r.notes[w.Source]
		delete(r.notes, w.Source) // the pairs take more memory than the notes free
		c.addSubjects(w, own.Subjects, resolve)
		c.addStatements(w, int32(i+1), own.Statements, resolve)
	}
	for _, w := range loaded {
		c.addUses(linked.Namings[w])
	}
	c.byTerm = nil
	return c
}

func (c *corpus) addMethod(m *markers.Marker, origin *markers.Naming) *method {
	own := &method{Marker: m}
	if origin != nil {
		if at := slices.IndexFunc(origin.Proposals, func(p markers.Proposal) bool { return p.Marker == m.Key }); at >= 0 {
			own.title, own.claim = int8(origin.Proposals[at].Title), origin.Proposals[at].Claim
		}
	}
	c.methods, c.byKey[m.Key] = append(c.methods, own), own
	for _, key := range m.Lookup {
		if t := termOf(key); c.byTerm[t] == nil || c.byTerm[t].Papers < m.Papers {
			c.byTerm[t] = own
		}
	}
	return own
}

// setProminence tells a paper's method from its parts and its ablations, which are less used, less cited, and not in its title.
func (c *corpus) setProminence() {
	popularity := func(m *method) int { return m.Papers + m.OriginVotes + int(m.title) }
	most := map[*works.Work]int{}
	for _, m := range c.methods {
		if m.Origin != nil && !m.General {
			most[m.Origin] = max(most[m.Origin], popularity(m))
		}
	}
	for _, m := range c.methods {
		m.prominence = ratio(popularity(m), most[m.Origin])
	}
}

// resolver returns what a paper means by a term: the method that linking found, or for a name in passing the most used of that spelling.
// It gives nil for a general term, and for what a correction took away.
func (c *corpus) resolver(naming *markers.Naming) func(term) *method {
	meant := map[term]*method{}
	for u := range naming.Uses() {
		if m := c.byPlace[u.Place]; m != nil {
			meant[termOf(names.Key(marker.Method, u.Spelling))] = m
		}
	}
	return func(t term) *method {
		m := meant[t&^inPassing]
		if m == nil && t&inPassing != 0 {
			m = c.byTerm[t&^inPassing]
		}
		if m == nil || m.General {
			return nil
		}
		return m
	}
}

// mentioned is a subject, summed over a method's spellings.
type mentioned struct {
	subject
	method *method
}

// maxOwn is how many of the methods that a paper introduces take their parents from its words on "our method".
const maxOwn = 2

func (c *corpus) addSubjects(w *works.Work, subjects []subject, resolve func(term) *method) {
	var own, others []mentioned
	for _, d := range merged(subjects, resolve) {
		if d.method.Origin == w {
			own = append(own, d)
		} else if d.Probability > 0 {
			others = append(others, d)
		}
	}
	slices.SortStableFunc(own, func(a, b mentioned) int { return int(bit(b.Main)) - int(bit(a.Main)) })
	var best float32
	for _, d := range others {
		d.method.subjectOf++
		d.method.builtOn += d.likelihood()
		best = max(best, d.likelihood())
	}
	for i, child := range own[:min(len(own), maxOwn)] {
		about := theMainMethod
		if i > 0 {
			about = anotherMethod
		}
		for j, parent := range others {
			p := c.pair(child.method, parent.method)
			p.origin = &originStats{
				asChild: child.subject, asParent: parent.subject, parentRank: int32(j), bestProbability: best,
				childShare: ratio(child.weight(), own[0].weight()), parentShare: ratio(parent.weight(), others[0].weight()),
			}
			p.offer(w, parent.Quote, about)
		}
	}
}

// merged returns the methods of some subjects, the weightiest first.
func merged(subjects []subject, resolve func(term) *method) (all []mentioned) {
	for _, s := range subjects {
		m := resolve(s.Term)
		if at := slices.IndexFunc(all, func(d mentioned) bool { return d.method == m }); at >= 0 {
			all[at].take(s)
		} else if m != nil {
			all = append(all, mentioned{subject: s, method: m})
		}
	}
	slices.SortStableFunc(all, func(a, b mentioned) int { return b.weight() - a.weight() })
	return all
}

func (c *corpus) addStatements(w *works.Work, number int32, statements []statement, resolve func(term) *method) {
	for _, s := range statements { // the best first
		child, parent := resolve(s.Child), resolve(s.Parent)
		if child == nil || parent == nil || child == parent {
			continue
		}
		p := c.pair(child, parent)
		p.offer(w, s.Quote, theNamedChild)
		switch probability := s.likelihood(); {
		case child.Origin == w:
			p.ownStated = max(p.ownStated, probability)
		case p.stated.last != number:
			prior := p.stated
			p.stated = support{best: max(prior.best, probability), sum: prior.sum + probability, papers: prior.papers + 1, last: number}
		}
	}
}

func (c *corpus) addUses(naming *markers.Naming) {
	used := map[*method]bool{} // whether in the methodology
	for u := range naming.Uses() {
		if m := c.byPlace[u.Place]; m != nil && u.Used() {
			used[m] = used[m] || u.Methodology > 0
		}
	}
	for m, inMethodology := range used {
		m.inMethodology += int32(bit(inMethodology))
		c.addCoUse(m, used)
	}
}

// addCoUse goes through the shorter list: a much used method has thousands of pairs, and nearly every paper uses some such.
func (c *corpus) addCoUse(child *method, used map[*method]bool) {
	if len(child.pairs) < len(used) {
		for _, p := range child.pairs {
			if _, both := used[p.parent]; both {
				p.coUsers++
			}
		}
		return
	}
	for parent := range used {
		if p := c.pairs[[2]*method{child, parent}]; p != nil {
			p.coUsers++
		}
	}
}

func (c *corpus) pair(child, parent *method) *Pair {
	p := c.pairs[[2]*method{child, parent}]
	if p == nil {
		p = &Pair{child: child, parent: parent}
		c.pairs[[2]*method{child, parent}] = p
		child.pairs = append(child.pairs, p)
	}
	return p
}

func ratio[T int | int32 | float32](part, whole T) float32 {
	if whole == 0 {
		return 0
	}
	return float32(part) / float32(whole)
}
