package conclude

import (
	"cmp"
	"context"
	"slices"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/stage"
)

// usage is which papers use which effective markers. Clusters and roadmaps both come from it.
// Its order does not depend on how it is stored.
type usage struct {
	markers []effectiveMarker // by key
	papers  []usingPaper      // by id
	layers  stage.Digest      // from which it was read
}

// heldUsage is its name in a lasting memory.
const heldUsage = "usage"

func (u usage) at(layers stage.Digest) usage {
	u.layers = layers
	return u
}

// effectiveMarker is a row of analyse/markers.
type effectiveMarker struct {
	Key, Name, FormerName, Kind, Type string
	Papers, OriginYear                int
	Origin, OriginTitle, OriginArxiv  string
	OpensTitle                        bool
	Parents, NoArrows                 []string
}

type usingPaper struct {
	id, title string
	task      string // the name of its main one
	hasMain   bool
	fromTEI   bool
	cites     []string       // ids, in order
	uses      []effectiveUse // by key
}

type effectiveUse struct {
	key                     string
	methodology, experiment int32 // its mentions in these chapters
	compared, main          bool
}

// readUsage needs the origins. Only the first call of an analysis reads the graph.
func (a *analyser) readUsage(ctx context.Context) (u *usage, err error) {
	if u = a.usage; u.papers == nil {
		err = u.readPapers(ctx, a.db)
	}
	if err == nil && u.markers == nil {
		u.markers, err = neo.All[effectiveMarker](ctx, a.db, "analyse/markers", nil)
	}
	return u, err
}

func (u *usage) readPapers(ctx context.Context, db *neo.DB) error {
	ids, err := neo.All[string](ctx, db, "analyse/corpus", nil)
	if err != nil {
		return err
	}
	type row struct {
		ID, Title, Reader, Task string
		HasMain                 bool
		Cites, Used             []string
		Methodology, Experiment []int
		Compared, Main          []bool
	}
	keys := map[string]string{} // one copy of each
	return neo.Each(ctx, db, "analyse/papers", neo.Params{"ids": ids}, func(r row) {
		p := usingPaper{id: r.ID, title: r.Title, task: r.Task, cites: r.Cites, uses: make([]effectiveUse, len(r.Used))}
		p.fromTEI, p.hasMain = r.Reader == extract.ByGrobid, r.HasMain
		for i, key := range r.Used {
			if keys[key] == "" {
				keys[key] = key
			}
			p.uses[i] = effectiveUse{
				key: keys[key], methodology: int32(r.Methodology[i]), experiment: int32(r.Experiment[i]), compared: r.Compared[i],
				main: r.Main[i],
			}
		}
		slices.Sort(p.cites)
		slices.SortFunc(p.uses, func(a, b effectiveUse) int { return cmp.Compare(a.key, b.key) })
		u.papers = append(u.papers, p)
	})
}

// tracedMethods returns the keys of the methods that have an origin, even a thin one.
func (u *usage) tracedMethods() []string {
	keys := []string{}
	for _, m := range u.markers {
		if m.Kind == marker.Method.String() && m.Origin != "" {
			keys = append(keys, m.Key)
		}
	}
	return keys
}
