package markers

import (
	"slices"

	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/marker"
)

// candidates are the works that a marker may come from.
type candidates struct {
	voted    tally.Of[*works.Work] // the most cited first
	claimers []*works.Work         // that claim it, and cite nobody for it
	pinned   *works.Work           // by a correction
}

// votersKept is how many voters are stored for each candidate: more than any answer shows.
const votersKept = 30

// countVotes gives the marker its candidates and its voters, and returns the votes.
func (d *draft) countVotes(usages []usage) votes {
	cast := votes{}
	var claimers []*works.Work
	for _, r := range usages {
		if r.coins() {
			claimers = append(claimers, r.paper.work())
		}
		for _, w := range r.voted {
			cast[w]++
		}
		if slices.ContainsFunc(r.voted, func(w *works.Work) bool { return cast[w] <= votersKept }) {
			d.Voters = append(d.Voters, r.paper.work())
		}
	}
	claimers = slices.DeleteFunc(claimers, func(w *works.Work) bool { return d.claimsWhatItCites(w, cast) })
	if len(cast)+len(claimers) > 0 {
		d.candidates = &candidates{claimers: claimers, voted: make(tally.Of[*works.Work], len(cast))}
		for i, w := range cast.ranked() {
			d.candidates.voted[i] = tally.Count[*works.Work]{Value: w, N: cast[w]}
		}
	}
	return cast
}

// citedLead is how many times the votes of a claimer another work needs, to show that the claimer only took the marker up.
const citedLead = 1.5

// claimsWhatItCites reports whether a loaded work has in its bibliography the one that papers clearly prefer as the marker's origin.
// A title that opens with the name keeps the claim.
func (d *draft) claimsWhatItCites(w *works.Work, cast votes) bool {
	most := cast.mostCited()
	preferred := cast[most] >= conflictVotes && tally.AtLeast(cast[most], citedLead, cast[w])
	return preferred && w.Source.Cites(most) && !w.TitleOpensWith(d.form.key)
}

// establishedVotes for one work show that a marker is known, so that a later paper can only have proposed a variant of it.
const establishedVotes = 5

func (c *candidates) established() bool {
	return c != nil && len(c.voted) > 0 && c.voted[0].N >= establishedVotes
}

// predates reports whether the marker was another work's before this one, which then cannot propose it.
// "We propose a vision Transformer" does not propose ViT.
func (d *draft) predates(w *works.Work) bool {
	if !d.candidates.established() || d.candidates.pinned == w || w.TitleOpensWith(d.form.key) {
		return false
	}
	most := d.candidates.voted[0]
	isRival := func(c tally.Count[*works.Work]) bool { return c.Value == w && tally.Under(most.N, citedLead, c.N) }
	return !slices.ContainsFunc(d.candidates.voted, isRival) && (most.Value.Year < w.Year || w.Source.Cites(most.Value))
}

func (d *draft) pin(w *works.Work) {
	if d.candidates == nil {
		d.candidates = &candidates{}
	}
	d.candidates.pinned = w
}

// all returns each candidate once, with its votes.
func (c *candidates) all() tally.Of[*works.Work] {
	if c == nil {
		return nil
	}
	all := slices.Clone(c.voted)
	for _, w := range c.claimers {
		all.Add(w, 0)
	}
	if c.pinned != nil {
		all.Add(c.pinned, 0)
	}
	return all
}

// TitleMatch says how a work's title names a marker. The graph stores these numbers.
type TitleMatch int

// The ways in which a title can name a marker.
const (
	NotInTitle TitleMatch = iota
	InTitle
	OpensTitle
)

// Proposal is the evidence, besides votes, that a work introduced a marker.
type Proposal struct {
	Marker string // its key
	Title  TitleMatch
	Claim  bool // the work says that it proposes the marker
	Pinned bool // a correction says so
}

// hasEvidence reports whether there is any such evidence.
func (p Proposal) hasEvidence() bool { return p.Title != NotInTitle || p.Claim || p.Pinned }

// proposal returns what speaks for one of the marker's candidates.
func (d *draft) proposal(w *works.Work) Proposal {
	match := d.titleMatch(w)
	if match == OpensTitle && slices.ContainsFunc(d.candidates.voted, func(c tally.Count[*works.Work]) bool { return w.Continues(c.Value) }) {
		match = InTitle // it did not coin the name, and so is no rival of the paper that did
	}
	return Proposal{Marker: d.Key, Title: match, Claim: slices.Contains(d.candidates.claimers, w), Pinned: w == d.candidates.pinned}
}

const (
	// titleKeys is how many of a marker's most used keys are sought in titles. Rarer ones are mostly variants with papers of their own.
	titleKeys = 4
	// inTitleShare is the fewest papers, relative to the first key's, that make a key count in the middle of a title.
	inTitleShare = 0.1
)

func (m *Marker) titleMatch(w *works.Work) TitleMatch {
	match := NotInTitle
	for i, key := range m.Lookup[:min(len(m.Lookup), titleKeys)] {
		if w.TitleOpensWith(key) {
			return OpensTitle
		}
		if match == NotInTitle && tally.AtLeast(m.Spelled[i], inTitleShare, m.Spelled[0]) && w.TitleHolds(key) {
			match = InTitle
		}
	}
	return match
}

// Weight says how much speaks for a candidate: so much for each vote, and so much without any.
// It is the one weighing of origins. The graph stores it with the proposal, for cypher/analyse/origins.
type Weight struct{ PerVote, Own float64 }

// A vote for a work that nothing else speaks for weighs 1. These add to it, since papers also cite a name to those who only used it,
// and such works seldom have it in their titles or claim it.
const (
	inTitleBonus    = 0.3
	opensTitleBonus = 0.8
	claimBonus      = 1.0
)

// A claim has a weight of its own. Alone, it is less than a vote, since papers also "propose" to apply what others made.
// With the name in the title it is more than one vote, and with a title that opens with it more than two.
const (
	claimWeight          = 0.6
	inTitleClaimBonus    = 1.0
	opensTitleClaimBonus = 2.0
)

// Weight weighs the evidence. A pin needs no weight: it overrides the vote.
func (p Proposal) Weight() Weight {
	w := Weight{PerVote: 1, Own: claimWeight}
	switch p.Title {
	case InTitle:
		w.PerVote += inTitleBonus
		w.Own += inTitleClaimBonus
	case OpensTitle:
		w.PerVote += opensTitleBonus
		w.Own += opensTitleClaimBonus
	}
	if !p.Claim {
		return Weight{PerVote: w.PerVote}
	}
	w.PerVote += claimBonus
	return w
}

// With returns the weight of a candidate that has so many votes.
func (w Weight) With(votes int) float64 {
	return float64(float64(votes)*w.PerVote) + w.Own // rounded twice on every processor, as Cypher does
}

// likeliestOrigin returns the weightiest candidate, and of equals the oldest. It is nil if there is none.
// Tracing ranks alike, but also rules out the works that came too late, and says how sure the answer is.
func (d *draft) likeliestOrigin() *works.Work {
	var best *works.Work
	most := 0.0
	for _, c := range d.candidates.all() {
		weight := d.proposal(c.Value).Weight().With(c.N)
		if best == nil || weight > most || weight == most && older(c.Value, best) {
			best, most = c.Value, weight
		}
	}
	return best
}

// noteOrigin gives a method its likeliest origin.
func (d *draft) noteOrigin() {
	if d.Kind != marker.Method || d.candidates == nil || d.NoOrigin {
		return
	}
	if d.Origin = d.candidates.pinned; d.Origin == nil {
		d.Origin = d.likeliestOrigin()
	}
	for _, c := range d.candidates.voted {
		if c.Value == d.Origin {
			d.OriginVotes = c.N
		}
	}
}

// older puts unknown years last, and of one year the lesser id first.
func older(a, b *works.Work) bool {
	if a.Year != b.Year {
		return b.Year == 0 || a.Year != 0 && a.Year < b.Year
	}
	return a.ID < b.ID
}
