package conclude

import (
	"context"

	"github.com/markergraph/markergraph/analysis/internal/usage"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/stage"
)

// corpus is which papers use which effective markers. Clusters and roadmaps both come from it.
// Its order does not depend on how it is stored.
type corpus struct {
	Markers []effectiveMarker // by key
	Papers  []usingPaper      // by id
	ids     []string          // of those
	links   []int64           // likewise: the digests of their relationships
}

// keptEffective spares a corrected score the reading of them.
var keptEffective = stage.Kept[[]effectiveMarker]{Name: "effective", Saved: true, Single: true}

// effectiveMarker is a row of analyse/markers.
type effectiveMarker struct {
	Key, Name, FormerName, Kind, Type string
	Papers, OriginYear                int
	Origin, OriginTitle, OriginArxiv  string
	OpensTitle                        bool
	Parents, NoArrows                 []string
}

// usingPaper is a row of analyse/corpus, and what that paper uses. Not all of that is effective.
type usingPaper struct {
	ID, Title, Reader string
	Task              string // the name of its main one

	usage usage.Paper
}

// readCorpus needs the origins. The first stage that needs the corpus reads it for all.
func (a *analyser) readCorpus(ctx context.Context) (err error) {
	c := a.corpus
	if c.ids != nil {
		return nil
	}
	c.Markers, err = keptEffective.One(a.db.Memory(), a.origins, func() ([]effectiveMarker, error) {
		return neo.All[effectiveMarker](ctx, a.db, "analyse/markers", nil)
	})
	if err != nil {
		return err
	}
	if c.Papers, err = neo.All[usingPaper](ctx, a.db, "analyse/corpus", nil); err != nil {
		return err
	}
	c.ids = make([]string, len(c.Papers))
	for i, p := range c.Papers {
		c.ids[i] = p.ID
	}
	if c.links, err = usage.Links(ctx, a.db, c.ids); err != nil {
		return err
	}
	used, err := usage.Read(ctx, a.db, c.ids, c.links)
	for i := range used {
		c.Papers[i].usage = used[i]
	}
	return err
}

// tracedMethods returns the keys of the methods that have an origin, even a thin one.
func (u *corpus) tracedMethods() []string {
	keys := []string{}
	for _, m := range u.Markers {
		if m.Kind == marker.Method.String() && m.Origin != "" {
			keys = append(keys, m.Key)
		}
	}
	return keys
}
