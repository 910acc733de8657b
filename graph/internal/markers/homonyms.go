package markers

import (
	"slices"

	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

const (
	// knownShare is the most of one work's supporters that may cite the other work too. Papers about one thing cite both.
	knownShare = 0.25
	// likeVersionTitle is how alike two titles that open with one name must be, to be versions of one paper.
	likeVersionTitle = 0.7
	// minHomonymSupporters is the fewest supporters that are not one paper's slip.
	minHomonymSupporters = 2
	// citedShare is the fewest of a name's papers that must cite something for it. Common knowledge is cited to anyone.
	citedShare = 0.5
	// Without a title or a claim, a work needs this share of all supporters, and the two works together this one.
	homonymShare = 0.2
	pairShare    = 0.7
)

// isHomonym reports whether w introduced another thing of the same name than main did. Those who cite
// the one must not know the other, and something must show that w coined the name rather than used it.
func (s *senseFinder) isHomonym(w, main *works.Work) bool {
	titled := w.TitleOpensWith(s.name.key)
	if s.name.kind == marker.Task || s.name.kind == marker.Metric && !titled { // papers cite these to whoever used them last
		return false
	}
	if s.name.hasCheckpoints && !titled { // papers cite a report, a blog or an earlier generation for one model
		return false
	}
	if s.name.kind == marker.Metric && main.TitleHolds(s.name.key) && !main.TitleOpensWith(s.name.key) { // a later release of it
		return false
	}
	if related(w, main) || s.supportersCite(w, main) || s.supportersCite(main, w) {
		return false
	}
	if s.supporters[main] < minHomonymSupporters && !s.claimedBy(main) && !main.TitleHolds(s.name.key) && titled { // main is the slip
		return false
	}
	claims := s.claimedBy(w)
	if s.supporters[w] < minHomonymSupporters && len(s.usages) >= widelyUsed && !claims {
		return false
	}
	return titled || names.Coined(s.name.text) && s.usuallyCited() && (claims || s.splitsSupporters(w, main))
}

func (s *senseFinder) claimedBy(w *works.Work) bool {
	return slices.ContainsFunc(s.usages, func(r usage) bool { return r.claimed && r.paper.work() == w })
}

// related reports whether w is by the authors of main, a version of it, or cites it.
func related(w, main *works.Work) bool {
	version := w.Head != "" && w.Head == main.Head && works.TitleLikeness(w.Title, main.Title) > likeVersionTitle
	return version || works.SameGroup(w, main) || w.Source != nil && w.Source.Cites(main)
}

// supportersCite reports whether many of those who support w have the other work in their bibliographies.
func (s *senseFinder) supportersCite(w, other *works.Work) bool {
	knowing := 0
	for _, r := range s.usages {
		if slices.Contains(r.supports(), w) && r.cites(other) {
			knowing++
		}
	}
	return tally.Over(knowing, knownShare, s.supporters[w])
}

func (s *senseFinder) usuallyCited() bool {
	voters := 0
	for _, r := range s.usages {
		if len(r.voted) > 0 {
			voters++
		}
	}
	return tally.AtLeast(voters, citedShare, len(s.usages))
}

// splitsSupporters reports whether the name's supporters fall into two camps, of which w's is not small.
func (s *senseFinder) splitsSupporters(w, main *works.Work) bool {
	own, total := s.supporters[w], s.supporters.total()
	return own >= minHomonymSupporters && tally.AtLeast(own, homonymShare, total) && tally.AtLeast(own+s.supporters[main], pairShare, total)
}
