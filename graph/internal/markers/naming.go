package markers

import (
	"cmp"
	"iter"
	"slices"

	"github.com/markergraph/markergraph/graph/internal/works"
)

// Naming is what one work does with the markers. Its uses and votes hold numbers and no pointers: the forms can then be freed,
// and the garbage collector need not walk what stays.
type Naming struct {
	Proposals []Proposal // by key

	words *words
	uses  []numberedUse
	votes []numberedVote
}

// words holds the texts that all namings' numbers stand for.
type words struct {
	keys, spellings []string
}

type numberedUse struct {
	marker, spelling int32
	Counts
}

type numberedVote struct{ marker, reference, sentence int32 }

// Use is what a paper does with one spelling of a marker.
type Use struct {
	Marker   string // its key
	Place    int    // and its place among the Markers
	Spelling string
	Counts
}

// Vote is a citation for a marker.
type Vote struct {
	Marker              string // its key
	Place               int    // and its place among the Markers
	Reference, Sentence int    // indexes into the file's facts
}

// Uses yields the spellings that the work uses, cites for or claims, by key.
func (n *Naming) Uses() iter.Seq[Use] {
	return func(yield func(Use) bool) {
		for _, u := range n.uses {
			if !yield(Use{Marker: n.words.keys[u.marker], Place: int(u.marker), Spelling: n.words.spellings[u.spelling], Counts: u.Counts}) {
				return
			}
		}
	}
}

// Votes yields the work's votes, by key. Each spelling of a marker has its own.
func (n *Naming) Votes() iter.Seq[Vote] {
	return func(yield func(Vote) bool) {
		for _, v := range n.votes {
			if !yield(Vote{Marker: n.words.keys[v.marker], Place: int(v.marker), Reference: int(v.reference), Sentence: int(v.sentence)}) {
				return
			}
		}
	}
}

// namings takes the final markers by key, and says what each work does with them. It frees each paper as it goes.
func namings(papers []*paper, drafts []*draft) map[*works.Work]*Naming {
	all := map[*works.Work]*Naming{}
	of := func(w *works.Work) *Naming {
		if all[w] == nil {
			all[w] = &Naming{}
		}
		return all[w]
	}
	shared := &words{keys: make([]string, len(drafts)), spellings: []string{""}}
	for i, d := range drafts {
		d.number = int32(i)
		shared.keys[i] = d.Key
		for _, c := range d.candidates.all() {
			if p := d.proposal(c.Value); p.hasEvidence() {
				own := of(c.Value)
				own.Proposals = append(own.Proposals, p)
			}
		}
		if !d.candidates.established() { // only those are asked again
			d.candidates = nil
		}
	}
	for i, p := range papers {
		shared.fill(of(p.work()), p)
		papers[i] = nil
	}
	return all
}

// fill turns a paper's pointers into numbers.
func (w *words) fill(own *Naming, p *paper) {
	own.words = w
	own.uses = make([]numberedUse, 0, len(p.uses))
	own.votes = make([]numberedVote, 0, len(p.votes))
	for i, u := range p.uses {
		d := u.spelling.form.root().draft
		if d.ignored {
			continue
		}
		u.Claimed = u.Claimed && !d.predates(p.work())
		own.uses = append(own.uses, numberedUse{marker: d.number, spelling: w.number(u.spelling), Counts: u.Counts})
		for _, v := range p.votesOf(i) {
			own.votes = append(own.votes, numberedVote{marker: d.number, reference: v.reference, sentence: v.sentence})
		}
	}
	slices.SortStableFunc(own.uses, func(a, b numberedUse) int { return cmp.Compare(a.marker, b.marker) })
	slices.SortStableFunc(own.votes, func(a, b numberedVote) int { return cmp.Compare(a.marker, b.marker) })
}

func (w *words) number(s *spelling) int32 {
	if s.number == 0 {
		s.number = int32(len(w.spellings))
		w.spellings = append(w.spellings, s.text)
	}
	return s.number
}
