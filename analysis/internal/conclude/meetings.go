package conclude

import (
	"context"

	"github.com/markergraph/markergraph/analysis/internal/usage"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/stage"
)

// meeting is how a method stands in one paper's comparisons.
type meeting struct {
	Comparisons uint64 // a bit for each that holds it
	Versus      bool
}

// keptMeetings has those of a paper by the method's key, under the digest of the paper's relationships.
var keptMeetings = stage.Kept[map[string]meeting]{Name: "meetings", Saved: true}

// readMeetings returns those of each loaded paper, in the order of their ids.
func (a *analyser) readMeetings(ctx context.Context) ([]map[string]meeting, error) {
	type row struct {
		Keys        []string
		Versus      []bool
		Comparisons []int64
	}
	return keptMeetings.All(a.db.Memory(), usage.Digests(a.ids, a.corpus.links), func(places []int) (read []map[string]meeting, err error) {
		err = neo.Each(ctx, a.db, "analyse/meetings", neo.Params{"ids": stage.At(a.ids, places)}, func(r row) {
			own := make(map[string]meeting, len(r.Keys))
			for i, key := range r.Keys {
				own[key] = meeting{Comparisons: uint64(r.Comparisons[i]), Versus: r.Versus[i]}
			}
			read = append(read, own)
		})
		return read, err
	})
}
