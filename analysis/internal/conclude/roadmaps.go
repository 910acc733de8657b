package conclude

import (
	"context"
	"maps"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/roadmap"
	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// roadmaps stores the edges between methods. It needs their clusters.
func (a *analyser) roadmaps(ctx context.Context) error {
	if err := a.prepare(ctx); err != nil {
		return err
	}
	if err := a.markers.read(ctx, a.db, "analyse/method_clusters", neo.Params{"keys": a.methods}); err != nil {
		return err
	}
	meetings, err := a.readMeetings(ctx)
	if err != nil {
		return err
	}
	papers, links := a.roadmapPapers(a.corpus, meetings), map[string]int64{}
	for i, id := range a.ids {
		links[id] = a.corpus.links[i]
	}
	var wanted []concludedEdge
	edges := map[[2]string]roadmap.Edge{} // by their ends
	for _, e := range roadmap.Edges(papers) {
		// The evidence is found only for an edge that is written. It holds as long as its basis and the names do.
		own := properties{
			"paper": e.Paper.ID, "basis": links[e.Paper.ID], "names": e.Old.Name + " " + e.New.Name, "inferred": e.Inferred, "within": e.Within(),
		}
		if e.Direct {
			own["direct"] = true
		}
		wanted, edges[[2]string{e.Old.Key, e.New.Key}] = append(wanted, concludedEdge{From: e.Old.Key, To: e.New.Key, Properties: own}), e
	}
	missing, err := a.held.dropOthers(ctx, a.db, "LED_TO", wanted)
	if err != nil {
		return err
	}
	if err := a.addEvidence(ctx, missing, edges); err != nil {
		return err
	}
	return putEdges(ctx, a.db, "LED_TO", missing)
}

func (a *analyser) roadmapPapers(u *corpus, meetings []map[string]meeting) []roadmap.Paper {
	methods := map[string]*roadmap.Method{}
	for _, m := range u.Markers {
		if m.Kind == marker.Method.String() && m.Origin != "" {
			cluster, _ := a.markers[m.Key]["cluster"].(string)
			methods[m.Key] = &roadmap.Method{
				Key: m.Key, Name: m.Name, Cluster: cluster, Origin: m.Origin, Year: m.OriginYear, ArXiv: m.OriginArxiv,
				OpensTitle: m.OpensTitle, Parents: m.Parents, NoArrows: m.NoArrows,
			}
		}
	}
	papers := make([]roadmap.Paper, len(u.Papers))
	for i, p := range u.Papers {
		papers[i] = roadmap.Paper{ID: p.ID, Cites: p.usage.Cites, FromTEI: p.Reader == extract.ByGrobid, HasMain: p.usage.HasMain()}
		for _, use := range p.usage.Uses {
			if m := methods[use.Key]; m != nil {
				met := meetings[i][use.Key]
				papers[i].Uses = append(papers[i].Uses, roadmap.Use{
					Method: m, Experiment: int32(use.Experiment), Compared: use.Compared, Main: use.Main,
					Comparisons: met.Comparisons, Versus: met.Versus,
				})
			}
		}
	}
	return papers
}

// addEvidence gives each edge its quote, page and datasets.
func (a *analyser) addEvidence(ctx context.Context, missing []concludedEdge, edges map[[2]string]roadmap.Edge) error {
	byPaper := map[string][]concludedEdge{}
	for _, e := range missing {
		id := edges[[2]string{e.From, e.To}].Paper.ID
		byPaper[id] = append(byPaper[id], e)
	}
	var papers []neo.Params
	for _, id := range slices.Sorted(maps.Keys(byPaper)) {
		var keys []string
		for _, e := range byPaper[id] {
			keys = append(keys, e.From, e.To)
		}
		slices.Sort(keys)
		papers = append(papers, neo.Params{"id": id, "keys": slices.Compact(keys)})
	}
	type row struct {
		ID string
		roadmap.Record
	}
	return neo.Each(ctx, a.db, "analyse/comparisons", neo.Params{"papers": papers}, func(r row) {
		for _, e := range byPaper[r.ID] {
			shown := edges[[2]string{e.From, e.To}].Evidence(r.Record)
			e.Properties["evidence"], e.Properties["page"] = shown.Text, table.OrNull(shown.Page)
			e.Properties["datasets"] = append([]string{}, shown.Datasets...)
		}
	})
}
