package conclude

import (
	"context"

	"github.com/markergraph/markergraph/analysis/internal/roadmap"
	"github.com/markergraph/markergraph/internal/marker"
)

// roadmaps stores the edges between methods. It needs their clusters.
func (a *analyser) roadmaps(ctx context.Context, u *usage) error {
	methods := map[string]*roadmap.Method{}
	for _, m := range u.markers {
		if m.Kind == marker.Method.String() && m.Origin != "" {
			cluster, _ := a.markers[m.Key]["cluster"].(string)
			methods[m.Key] = &roadmap.Method{
				Key: m.Key, Cluster: cluster, Origin: m.Origin, Year: m.OriginYear, ArXiv: m.OriginArxiv, OpensTitle: m.OpensTitle, Parents: m.Parents,
			}
		}
	}
	papers, links := make([]roadmap.Paper, len(u.papers)), map[string]int64{}
	for i, p := range u.papers {
		papers[i], links[p.id] = roadmap.Paper{ID: p.id, Cites: p.cites}, p.links
		for _, use := range p.uses {
			if m := methods[use.key]; m != nil {
				papers[i].Uses = append(papers[i].Uses, roadmap.Use{Method: m, Experiment: use.experiment, Tables: use.tables, Compared: use.compared})
			}
		}
	}
	var edges []concludedEdge
	for _, e := range roadmap.Edges(papers) {
		// The sentence and the datasets are found when an edge is written. They hold as long as its basis does.
		own := properties{"paper": e.Paper.ID, "basis": links[e.Paper.ID], "inferred": e.Inferred, "within": e.Within()}
		if e.Direct {
			own["direct"] = true
		}
		edges = append(edges, concludedEdge{From: e.Old.Key, To: e.New.Key, Properties: own})
	}
	return a.held.replace(ctx, a.db, "LED_TO", edges)
}
