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

	words  *words
	uses   []numberedUse
	votes  []numberedVote
	scores []numberedScore
}

// words holds the texts that all namings' numbers stand for.
type words struct{ keys, spellings, ofScores []string }

type numberedUse struct {
	marker, spelling int32
	Counts
}

type numberedVote struct{ marker, reference, sentence int32 }

// Use is what a paper does with one spelling of a marker.
type Use struct {
	Marker   string // its key
	Spelling string
	Counts
}

// Vote is a citation for a marker.
type Vote struct {
	Marker              string // its key
	Reference, Sentence int    // indexes into the file's facts
}

// Score is a number in one of a paper's tables. Its texts are as the paper prints them, and empty where it never says.
type Score struct {
	Result                           int // its index among the file's results
	Method, Dataset, Metric          string
	MethodKey, DatasetKey, MetricKey string // of their markers; only the dataset is sure to have one
	Setting                          string // with the split that the dataset's name holds
	Value                            float64
	Printed                          string
	Own                              bool
	Direction                        Direction
	Table                            string
	Page                             int
	Mended                           bool // by a correction
}

// Scores yields the work's scores on datasets that have a marker, in the order of its results.
func (n *Naming) Scores() iter.Seq[Score] {
	return func(yield func(Score) bool) {
		settings := map[[2]text]string{} // a table repeats a few
		for _, s := range n.scores {
			texts := n.words.ofScores
			setting, known := settings[[2]text{s.dataset, s.setting}]
			if !known {
				setting = fullSetting(texts[s.dataset], texts[s.setting])
				settings[[2]text{s.dataset, s.setting}] = setting
			}
			if !yield(Score{
				Result: int(s.result), Method: texts[s.method], Dataset: texts[s.dataset], Metric: texts[s.metric], Setting: setting,
				MethodKey: n.words.key(s.methodMarker), DatasetKey: n.words.key(s.datasetMarker), MetricKey: n.words.key(s.metricMarker),
				Value: s.value, Printed: texts[s.printed], Own: s.own, Direction: s.direction,
				Table: texts[s.table], Page: int(s.page), Mended: s.mended,
			}) {
				return
			}
		}
	}
}

// CountScores returns how many Scores yields.
func (n *Naming) CountScores() int { return len(n.scores) }

func (w *words) key(marker int32) string {
	if marker == noMarker {
		return ""
	}
	return w.keys[marker]
}

// Uses yields the spellings that the work uses, cites for or claims, by key.
func (n *Naming) Uses() iter.Seq[Use] {
	return func(yield func(Use) bool) {
		for _, u := range n.uses {
			if !yield(Use{Marker: n.words.keys[u.marker], Spelling: n.words.spellings[u.spelling], Counts: u.Counts}) {
				return
			}
		}
	}
}

// Votes yields the work's votes, by key. Each spelling of a marker has its own.
func (n *Naming) Votes() iter.Seq[Vote] {
	return func(yield func(Vote) bool) {
		for _, v := range n.votes {
			if !yield(Vote{Marker: n.words.keys[v.marker], Reference: int(v.reference), Sentence: int(v.sentence)}) {
				return
			}
		}
	}
}

// namings takes the final markers by key, and says what each work does with them. It frees each paper as it goes.
func namings(papers []*paper, drafts []*draft, g *glossary) map[*works.Work]*Naming {
	all := map[*works.Work]*Naming{}
	of := func(w *works.Work) *Naming {
		if all[w] == nil {
			all[w] = &Naming{}
		}
		return all[w]
	}
	n := numberer{words: &words{keys: make([]string, len(drafts)), ofScores: g.texts}, spellings: map[string]int32{}}
	for i, d := range drafts {
		d.number = int32(i)
		n.words.keys[i] = d.Key
		for _, c := range d.candidates.all() {
			if p := d.proposal(c.Value); p.speaks() {
				own := of(c.Value)
				own.Proposals = append(own.Proposals, p)
			}
		}
		if !d.candidates.established() { // only those are asked again
			d.candidates = nil
		}
	}
	scores := newScoreLinker(g, drafts)
	for i, p := range papers {
		own := of(p.work())
		n.fill(own, p)
		own.scores = slices.Clone(scores.link(p)) // without spare capacity
		papers[i] = nil
	}
	return all
}

// numberer turns a paper's pointers into numbers.
type numberer struct {
	words     *words
	spellings map[string]int32 // their places among the words
}

func (n numberer) fill(own *Naming, p *paper) {
	own.words = n.words
	own.uses = make([]numberedUse, 0, len(p.uses))
	own.votes = make([]numberedVote, 0, len(p.votes))
	for i, u := range p.uses {
		d := u.spelling.form.root().draft
		if d.ignored {
			continue
		}
		u.claimed = u.claimed && !d.predates(p.work())
		own.uses = append(own.uses, numberedUse{marker: d.number, spelling: n.spelling(u.spelling.text), Counts: u.Counts})
		for _, v := range p.votesOf(i) {
			own.votes = append(own.votes, numberedVote{marker: d.number, reference: v.reference, sentence: v.sentence})
		}
	}
	slices.SortStableFunc(own.uses, func(a, b numberedUse) int { return cmp.Compare(a.marker, b.marker) })
	slices.SortStableFunc(own.votes, func(a, b numberedVote) int { return cmp.Compare(a.marker, b.marker) })
}

func (n numberer) spelling(text string) int32 {
	number, found := n.spellings[text]
	if !found {
		number = int32(len(n.words.spellings))
		n.spellings[text] = number
		n.words.spellings = append(n.words.spellings, text)
	}
	return number
}
