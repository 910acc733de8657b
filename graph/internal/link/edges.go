package link

import (
	"cmp"
	"encoding/binary"
	"hash/fnv"
	"maps"
	"math/bits"
	"slices"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/biblio/venue"
	"github.com/markergraph/markergraph/internal/output/table"
)

// Edge is a relationship from a work.
type Edge struct {
	Type, To string
	Values   []any // its properties, in the order of link/put_edges.cypher, and of the types that Neo4j gives back
}

// linked is what a loaded paper uses and cites, once all is decided. Uses and votes hold numbers and no
// pointers: the linker's trees can then be freed, and the garbage collector need not walk what stays.
type linked struct {
	header     *extract.Paper
	words      *[]string // markers' keys and spellings
	uses       []linkedUse
	votes      []vote
	references []*Work
}

type linkedUse struct {
	marker, spelling int32
	counts
}

// settle gives each paper's work its linked form. Markers must be in the order of their keys.
func (l *Linker) settle(markers []*Marker) {
	words := make([]string, len(markers))
	for i, m := range markers {
		words[i], m.form.rank = m.Key, int32(i)
	}
	for i, p := range l.papers {
		own := &linked{header: p.header, words: &words, uses: make([]linkedUse, 0, len(p.uses)), votes: make([]vote, 0, len(p.votes)), references: p.cited}
		for j, u := range p.uses {
			root := u.spelling.form.root()
			if root.marker == nil {
				continue
			}
			if u.spelling.number == 0 {
				u.spelling.number, words = int32(len(words)), append(words, u.spelling.text)
			}
			own.uses = append(own.uses, linkedUse{root.rank, u.spelling.number, u.counts})
			for _, v := range p.votesOf(j) {
				own.votes = append(own.votes, vote{root.rank, v.reference, v.sentence})
			}
		}
		slices.SortStableFunc(own.uses, func(a, b linkedUse) int { return int(a.marker - b.marker) })
		slices.SortStableFunc(own.votes, byName)
		w := p.work()
		w.linked, w.source, l.papers[i] = own, nil, nil
	}
	for _, m := range markers {
		m.form = nil
	}
}

// Source returns the header of the file in use, or nil for a work that is only cited.
func (w *Work) Source() *extract.Paper {
	if w.linked == nil {
		return nil
	}
	return w.linked.header
}

// Tier returns the CCF tier of the work's venue, or "".
func (w *Work) Tier() string { return venue.Tier(w.Venue) }

// Digest changes whenever Edges would, and costs far less. It is 0 for a work that has none.
func (w *Work) Digest() int64 {
	if w.linked == nil && len(w.proposals) == 0 {
		return 0
	}
	sum, data := fnv.New64a(), make([]byte, 0, 128)
	add := func(text string, n int) { sum.Write(binary.AppendVarint(append(append(data, text...), 0), int64(n))) }
	for _, p := range w.proposals {
		add(p.key, p.title<<2|number(p.claim)<<1|number(p.pinned))
	}
	if own := w.linked; own != nil {
		for _, text := range append([]string{own.header.Hash, own.header.Extractor, own.header.Reader, w.Venue, w.FirstCountry}, w.Countries...) {
			add(text, Revision)
		}
		for _, u := range own.uses {
			add((*own.words)[u.marker], int(u.sentence))
			add((*own.words)[u.spelling], 0)
		}
		for _, v := range own.votes {
			add((*own.words)[v.name], int(v.reference))
		}
		for i, to := range own.references {
			if to != nil {
				add(to.ID, i)
			}
		}
	}
	return int64(sum.Sum64() | 1)
}

func number(b bool) int {
	if b {
		return 1
	}
	return 0
}

// Edges returns the relationships that start at the work, in a fixed order. It needs the source's sentences.
func (w *Work) Edges(sentences []string) []Edge {
	var edges []Edge
	for _, p := range w.proposals {
		edges = append(edges, Edge{"PROPOSES", p.key, []any{int64(p.title), p.claim, p.pinned}})
	}
	own := w.linked
	if own == nil {
		return edges
	}
	if w.Venue != "" {
		edges = append(edges, Edge{"PUBLISHED_IN", w.Venue, []any{}})
	}
	for _, code := range w.Countries {
		edges = append(edges, Edge{"FROM", code, []any{code == w.FirstCountry}})
	}
	for uses := own.uses; len(uses) > 0; {
		n := 1
		for n < len(uses) && uses[n].marker == uses[0].marker {
			n++
		}
		if values := own.usage(uses[:n], sentences); values != nil {
			edges = append(edges, Edge{"USES", (*own.words)[uses[0].marker], values})
		}
		uses = uses[n:]
	}
	cited := map[*Work][2][]any{}
	for _, to := range own.references {
		if to != nil && to != w {
			cited[to] = [2][]any{{}, {}}
		}
	}
	for _, v := range own.votes {
		to, key := own.references[v.reference], (*own.words)[v.name]
		if c := cited[to]; !slices.Contains(c[0], any(key)) {
			cited[to] = [2][]any{append(c[0], key), append(c[1], sentences[v.sentence])}
		}
	}
	for _, to := range slices.SortedFunc(maps.Keys(cited), func(a, b *Work) int { return cmp.Compare(a.ID, b.ID) }) {
		edges = append(edges, Edge{"CITES", to.ID, []any{cited[to][0], listOrNull(cited[to][1])}})
	}
	return edges
}

func (own *linked) usage(uses []linkedUse, sentences []string) []any {
	var methodology, experiment int64
	var forms, tables []any
	var inTables uint32
	best, compared := uses[0], false
	for _, u := range uses {
		methodology, experiment = methodology+int64(u.methodology), experiment+int64(u.experiment)
		inTables, compared = inTables|u.tables, compared || u.compared
		if text := (*own.words)[u.spelling]; u.used() && !slices.Contains(forms, any(text)) {
			forms = append(forms, text)
		}
		if u.rank > best.rank {
			best = u
		}
	}
	if len(forms) == 0 {
		return nil
	}
	for ; inTables != 0; inTables &= inTables - 1 {
		tables = append(tables, int64(bits.TrailingZeros32(inTables)))
	}
	return []any{methodology, experiment, forms, sentences[best.sentence], table.OrNull(compared), listOrNull(tables)}
}

func listOrNull(list []any) any {
	if len(list) == 0 {
		return nil
	}
	return list
}
