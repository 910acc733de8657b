package report

import (
	"context"

	"github.com/markergraph/markergraph/analysis/internal/ask"
)

func (r *Report) addScenes(ctx context.Context) (err error) {
	r.Page.Scenes, err = r.ask.Scenes(ctx)
	return err
}

// addRoadmaps fills the clusters of methods, with their roadmaps.
func (r *Report) addRoadmaps(ctx context.Context) error {
	clusters, err := ask.Questions{DB: r.ask.DB, Kind: methodKind}.Clusters(ctx)
	if err != nil {
		return err
	}
	for _, c := range clusters.Rows {
		r.Page.Clusters = append(r.Page.Clusters, Cluster{ID: c.ID, Name: c.Name, Size: c.Size, Papers: c.Papers})
	}
	edges, err := r.ask.AllRoadmaps(ctx)
	if err != nil {
		return err
	}
	for _, e := range edges.Rows {
		r.Page.Edges = append(r.Page.Edges, Edge{
			From: e.From, To: e.To, Datasets: e.Datasets, FromYear: e.FromYear, ToYear: e.ToYear,
			Inferred: e.Inferred, Evidence: e.Evidence, PaperID: e.PaperID, Page: e.Page, Cluster: e.Cluster,
		})
	}
	r.Page.Roadmaps, err = roadmaps(ctx, r.memory(), edges.Rows)
	return err
}
