package markers

import (
	"cmp"
	"maps"
	"slices"

	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/graph/internal/works"
)

// votes counts the papers that cite each work for a name.
type votes map[*works.Work]int

// ranked returns the works, the most cited first.
func (v votes) ranked() []*works.Work {
	return slices.SortedFunc(maps.Keys(v), func(a, b *works.Work) int { return cmp.Or(v[b]-v[a], works.ByID(a, b)) })
}

// mostCited returns the work that ranked would put first, or nil.
func (v votes) mostCited() *works.Work {
	var most *works.Work
	lead := 0
	for w, n := range v {
		if most == nil || n > lead || n == lead && w.ID < most.ID {
			most, lead = w, n
		}
	}
	return most
}

func (v votes) total() (sum int) {
	for _, n := range v {
		sum += n
	}
	return sum
}

const (
	// agreedShare is the fewest of a form's votes that its most cited work must have, for papers to agree on it.
	agreedShare = 0.4
	// minCitedShare is where a work starts to count as cited for a form, relative to the form's most cited work.
	minCitedShare = 0.25
	// conflictVotes is the fewest votes on each side that keep two forms apart although their spelling would join them.
	conflictVotes = 3
)

// citedApartFrom reports whether papers agree on a work for f, with at least minVotes, that they hardly cite for other.
func (f *form) citedApartFrom(other *form, minVotes int) bool {
	w := f.votes.mostCited()
	if f.votes[w] < minVotes || tally.Under(f.votes[w], agreedShare, f.votes.total()) {
		return false
	}
	return len(other.votes) == 0 || tally.Under(other.votes[w], minCitedShare, other.votes[other.votes.mostCited()])
}

// hasOrigin reports whether several papers agree on a work for the form, as they do for a name and not for a plain word.
func (f *form) hasOrigin() bool {
	most := f.votes[f.votes.mostCited()]
	return most >= conflictVotes && tally.AtLeast(most, agreedShare, f.votes.total())
}

// citedWith reports whether f's most cited work is cited for the other form too, and more than hardly. A dataset often has several papers.
func (f *form) citedWith(other *form) bool {
	w := f.votes.mostCited()
	return other.votes[w] > 0 && tally.AtLeast(other.votes[w], minCitedShare, other.votes[other.votes.mostCited()])
}

// citedAlike reports whether one work is the most cited for both forms.
func (f *form) citedAlike(other *form) bool {
	w := f.votes.mostCited()
	return w != nil && w == other.votes.mostCited()
}

// conflict reports whether several papers cite a work of its own for each of two forms.
func conflict(a, b *form) bool {
	return a.citedApartFrom(b, conflictVotes) && b.citedApartFrom(a, conflictVotes)
}
