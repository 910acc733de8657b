package analysis

import (
	"context"

	"github.com/markergraph/markergraph/analysis/internal/report"
	"github.com/markergraph/markergraph/internal/neo"
)

func (r *reporter) addScenes(ctx context.Context) (err error) {
	r.page.Scenes, err = neo.All[report.Scene](ctx, r.ask.db(), "report/scene_years", nil)
	return err
}

// addRoadmaps fills the clusters of methods, with their roadmaps.
func (r *reporter) addRoadmaps(ctx context.Context) (err error) {
	db := r.ask.db()
	if r.page.Clusters, err = neo.All[report.Cluster](ctx, db, "ask/clusters", neo.Params{"kind": methodKind}); err != nil {
		return err
	}
	if r.page.Edges, err = neo.All[report.Edge](ctx, db, "ask/roadmap", neo.Params{"id": nil}); err != nil {
		return err
	}
	r.page.Roadmaps, err = report.Roadmaps(ctx, r.page.Edges)
	return err
}
