package markers

import (
	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/vocab"
)

// ownGenerationShare is the fewest of a later generation's papers that must cite its forerunner's work, for that to have brought both.
const ownGenerationShare = 0.25

// dropBorrowedVotes takes back the votes that a model without a paper of its own gets for that of an earlier generation,
// as GPT-3.5 does for GPT-3's.
func (t *forest) dropBorrowedVotes() {
	type generation struct {
		number string // one digit, or two around a point, so it sorts as text
		form   *form
	}
	families := map[string][]generation{}
	for _, f := range t.rootsOf(marker.Method) {
		if v, found := vocab.ParseVersion(f.text); found && len(f.votes) > 0 {
			key := names.Fold(v.Name)
			if bare := t.findOfKind(f.kind, v.Name); bare != nil && families[key] == nil {
				families[key] = []generation{{form: bare}}
			}
			families[key] = append(families[key], generation{v.Number, f})
		}
	}
	borrows := func(f *form) bool {
		v, found := vocab.ParseVersion(f.text)
		w := f.votes.mostCited()
		if !found || w == nil || f.kind != marker.Method || w.TitleHolds(f.key) || tally.AtLeast(f.votes[w], ownGenerationShare, f.papers) {
			return false
		}
		for _, earlier := range families[names.Fold(v.Name)] {
			if earlier.number < v.Number && earlier.form.citedAlike(f) && earlier.form.votes[w] > f.votes[w] {
				return true
			}
		}
		return false
	}
	for f, usages := range t.usages(t.rootsWhere(borrows)) {
		dropVotes(f, usages, f.votes.mostCited())
	}
}
