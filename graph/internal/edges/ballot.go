package edges

import (
	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/graph/internal/works"
)

// SetBallots gives each marker the digest of all that its CITES and PROPOSES say of its origin, with the years of those works.
// A marker whose ballot and counts are as they were need not be traced again.
func SetBallots(all []*works.Work, linked markers.Result, revision int) {
	sums := map[string]uint64{} // by key
	var d digester
	count := func(key string, candidate *works.Work, voter string, says int) {
		d.add(voter, says)
		d.add(candidate.ID, candidate.Year)
		d.add(key, revision)
		sums[key] += d.end()
	}
	for _, w := range all {
		naming := linked.Namings[w]
		if naming == nil {
			continue
		}
		for _, p := range naming.Proposals {
			count(p.Marker, w, "", flagsOf(p))
		}
		for v := range naming.Votes() {
			count(v.Marker, w.Source.References[v.Reference], w.ID, 0)
		}
	}
	for _, m := range linked.Markers {
		if sum, cast := sums[m.Key]; cast || m.NoOrigin {
			m.Ballot = int64(sum | 1)
		}
	}
}
