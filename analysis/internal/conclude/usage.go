package conclude

import (
	"cmp"
	"context"
	"slices"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/progress"
)

// usage is which papers use which effective markers. Clusters and roadmaps both come from it.
// Its order does not depend on how it is stored.
type usage struct {
	markers []effectiveMarker // by key
	papers  []usingPaper      // by id
}

// effectiveMarker is a row of analyse/markers.
type effectiveMarker struct {
	Key, Name, Kind                  string
	Papers, OriginYear               int
	Origin, OriginTitle, OriginArxiv string
	OpensTitle                       bool
	Parents, NoArrows                []string
}

type usingPaper struct {
	id, title string
	links     int64 // the digest of its relationships
	hasMain   bool
	fromTEI   bool
	cites     []string       // ids, in order
	uses      []effectiveUse // by key
}

type effectiveUse struct {
	key                     string
	methodology, experiment int32  // its mentions in these chapters
	comparisons             uint64 // a bit for each that holds it
	compared, versus, main  bool
}

func (u *usage) readPapers(ctx context.Context, db *neo.DB, ids []string, part *progress.Part) error {
	type row struct {
		ID, Title, Reader       string
		HasMain                 bool
		Links                   int64
		Cites, Used             []string
		Methodology, Experiment []int
		Compared, Versus, Main  []bool
		Comparisons             []int64
	}
	keys := map[string]string{} // one copy of each
	return neo.Each(ctx, db, "analyse/papers", neo.Params{"ids": ids}, func(r row) {
		p := usingPaper{id: r.ID, title: r.Title, links: r.Links, cites: r.Cites, uses: make([]effectiveUse, len(r.Used))}
		p.fromTEI, p.hasMain = r.Reader == extract.ByGrobid, r.HasMain
		for i, key := range r.Used {
			if keys[key] == "" {
				keys[key] = key
			}
			p.uses[i] = effectiveUse{
				key: keys[key], methodology: int32(r.Methodology[i]), experiment: int32(r.Experiment[i]), compared: r.Compared[i],
				versus: r.Versus[i], main: r.Main[i], comparisons: uint64(r.Comparisons[i]),
			}
		}
		slices.Sort(p.cites)
		slices.SortFunc(p.uses, func(a, b effectiveUse) int { return cmp.Compare(a.key, b.key) })
		u.papers = append(u.papers, p)
		part.Set(len(u.papers), len(ids))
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
