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
	Markers []effectiveMarker // by key
	Papers  []usingPaper      // by id
}

// keptUsage spares a corrected score the reading of it.
var keptUsage = stage.Kept[usage]{Name: "usage", Saved: true, Single: true}

// effectiveMarker is a row of analyse/markers.
type effectiveMarker struct {
	Key, Name, FormerName, Kind, Type string
	Papers, OriginYear                int
	Origin, OriginTitle, OriginArxiv  string
	OpensTitle                        bool
	Parents, NoArrows                 []string
}

type usingPaper struct {
	ID, Title string
	Task      string // the name of its main one
	HasMain   bool
	FromTEI   bool
	Cites     []string       // ids, in order
	Uses      []effectiveUse // by key
}

type effectiveUse struct {
	Key                     string
	Methodology, Experiment int32 // its mentions in these chapters
	Compared, Main          bool
}

// readUsage needs the origins. It reads the graph only if they have changed, and then not the papers that their stage has read.
func (a *analyser) readUsage(ctx context.Context) (_ usage, err error) {
	*a.usage, err = keptUsage.One(a.db.Memory(), a.origins, func() (u usage, err error) {
		if u = *a.usage; u.Papers == nil {
			err = u.readPapers(ctx, a.db)
		}
		if err == nil {
			u.Markers, err = neo.All[effectiveMarker](ctx, a.db, "analyse/markers", nil)
		}
		return u, err
	})
	return *a.usage, err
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
		p := usingPaper{ID: r.ID, Title: r.Title, Task: r.Task, Cites: r.Cites, Uses: make([]effectiveUse, len(r.Used))}
		p.FromTEI, p.HasMain = r.Reader == extract.ByGrobid, r.HasMain
		for i, key := range r.Used {
			if keys[key] == "" {
				keys[key] = key
			}
			p.Uses[i] = effectiveUse{
				Key: keys[key], Methodology: int32(r.Methodology[i]), Experiment: int32(r.Experiment[i]), Compared: r.Compared[i],
				Main: r.Main[i],
			}
		}
		slices.Sort(p.Cites)
		slices.SortFunc(p.Uses, func(a, b effectiveUse) int { return cmp.Compare(a.Key, b.Key) })
		u.Papers = append(u.Papers, p)
	})
}

// tracedMethods returns the keys of the methods that have an origin, even a thin one.
func (u *usage) tracedMethods() []string {
	keys := []string{}
	for _, m := range u.Markers {
		if m.Kind == marker.Method.String() && m.Origin != "" {
			keys = append(keys, m.Key)
		}
	}
	return keys
}
