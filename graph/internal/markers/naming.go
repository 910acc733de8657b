package markers

import (
	"cmp"
	"iter"
	"slices"

	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/marker"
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
type words struct {
	keys, spellings, ofScores []string
	datasets                  map[int32]string // their names
}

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
	DatasetName                      string // of its marker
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
			setting, known := settings[[2]text{s.Dataset, s.Setting}]
			if !known {
				setting = fullSetting(texts[s.Dataset], texts[s.Setting])
				settings[[2]text{s.Dataset, s.Setting}] = setting
			}
			if !yield(Score{
				Result: int(s.result), Method: texts[s.Method], Dataset: texts[s.Dataset], Metric: texts[s.Metric], Setting: setting,
				MethodKey: n.words.key(s.methodMarker), DatasetKey: n.words.key(s.datasetMarker), MetricKey: n.words.key(s.metricMarker),
				Value: s.Value, Printed: texts[s.Printed], Own: s.Own, Direction: s.Direction,
				Table: texts[s.Table], Page: int(s.Page), Mended: s.mended, DatasetName: n.words.datasets[s.datasetMarker],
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
	shared := &words{keys: make([]string, len(drafts)), spellings: []string{""}, ofScores: g.texts, datasets: map[int32]string{}}
	for i, d := range drafts {
		d.number = int32(i)
		shared.keys[i] = d.Key
		if d.Kind == marker.Dataset {
			shared.datasets[d.number] = d.Name
		}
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
		shared.fill(own, p)
		own.scores = slices.Clone(scores.link(p)) // without spare capacity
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
