// Package link decides, over a whole corpus, which references are one work and which spellings are
// one marker. It knows no database, and its result depends on the set of papers alone.
package link

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/biblio/metadata"
	"github.com/markergraph/markergraph/internal/marker"
)

// Revision rises with every change to what the same facts yield, so that stored graphs are linked again.
const Revision = 3

// Linker gathers papers. It keeps numbers, not sentences, so that a large corpus fits in memory.
type Linker struct {
	papers    []*paper
	variants  map[string]*variant
	spellings [marker.Kinds]map[string]*spelling
	forms     [marker.Kinds]map[string]*form // by key
	ranked    []*form                        // the roots among them, as last sorted
	venues    map[string]string              // by the text that names them
	interned  map[string]string
}

// New returns an empty Linker.
func New() *Linker {
	l := &Linker{variants: map[string]*variant{}, venues: map[string]string{}, interned: map[string]string{}}
	for kind := range marker.Kinds {
		l.spellings[kind], l.forms[kind] = map[string]*spelling{}, map[string]*form{}
	}
	return l
}

// Add takes one file's facts. Add files in the order of their hashes.
func (l *Linker) Add(facts *extract.Paper) {
	header := *facts
	p := &paper{header: &header, self: l.ownVariant(facts)}
	p.header.Sections, p.header.References, p.header.Mentions, p.header.Definitions, p.header.Sentences = nil, nil, nil, nil, nil
	p.header.Authors, p.header.Countries = slices.Clone(p.header.Authors), slices.Clone(p.header.Countries) // without spare capacity
	p.references = make([]*variant, len(facts.References))
	for i, r := range facts.References {
		p.references[i] = l.citedVariant(r)
	}
	l.summarise(p, facts)
	l.papers = append(l.papers, p)
}

// Graph is the linked corpus.
type Graph struct {
	Works         []*Work   // by id
	Markers       []*Marker // by key
	Unmatched     []metadata.Row
	Disagreements []string // between rows of metadata
	Problems      []string // with the corrections
}

// Link ends the Linker's work. It lets go of each table as soon as it can, since their sum bounds the corpus.
func (l *Linker) Link(rows []metadata.Row, corrections string) *Graph {
	g := &Graph{}
	clear(l.spellings[:])
	l.venues, l.interned = nil, nil
	g.Works = l.works()
	for _, w := range g.Works {
		w.describe()
	}
	g.applyMetadata(l.papers, rows)
	l.papers = slices.DeleteFunc(l.papers, func(p *paper) bool { return p.self.work.source != p })
	fixes := parseCorrections(corrections)
	l.countForms()
	fixes.split(l)
	l.joinKinds()
	l.joinPlurals()
	l.joinInflections()
	l.joinClipped()
	l.joinMetrics()
	l.joinVariants()
	l.splitSenses()
	l.joinDatasets()
	l.keepRoots(g.Works)
	g.Markers = fixes.apply(l, g.Works)
	g.Problems = fixes.problems()
	l.ranked = nil
	for _, m := range g.Markers {
		m.findProposers()
		m.candidates = nil
	}
	l.settle(g.Markers)
	return g
}

func (l *Linker) intern(s string) string {
	if known, found := l.interned[s]; found {
		return known
	}
	s = strings.Clone(s)
	l.interned[s] = s
	return s
}

// tally counts a few distinct values, in less memory than a map.
type tally[T cmp.Ordered] []counted[T]

type counted[T cmp.Ordered] struct {
	value T
	n     int
}

func (t *tally[T]) add(value T, n int) {
	if at := slices.IndexFunc(*t, func(c counted[T]) bool { return c.value == value }); at >= 0 {
		(*t)[at].n += n
	} else {
		*t = append(*t, counted[T]{value, n})
	}
}

// sorted puts the most frequent first, and of equals the least.
func (t tally[T]) sorted() tally[T] {
	slices.SortFunc(t, func(a, b counted[T]) int { return cmp.Or(b.n-a.n, cmp.Compare(a.value, b.value)) })
	return t
}

func (t tally[T]) top() (value T) {
	if len(t) > 0 {
		value = t.sorted()[0].value
	}
	return value
}

// votes counts the papers that cite each work for a name.
type votes map[*Work]int

func (v votes) ranked() []*Work {
	return slices.SortedFunc(maps.Keys(v), func(a, b *Work) int { return cmp.Or(v[b]-v[a], cmp.Compare(a.ID, b.ID)) })
}

func (v votes) top() (top *Work) {
	for w, n := range v {
		if top == nil || n > v[top] || n == v[top] && w.ID < top.ID {
			top = w
		}
	}
	return top
}

func (v votes) total() (sum int) {
	for _, n := range v {
		sum += n
	}
	return sum
}
