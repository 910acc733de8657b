package report

import (
	"context"

	"github.com/markergraph/markergraph/internal/neo"
)

func (r *Report) addScenes(ctx context.Context) (err error) {
	r.Page.Scenes, err = neo.All[Scene](ctx, r.db(), "report/scene_years", nil)
	return err
}

// addRoadmaps fills the clusters of methods, with their roadmaps.
func (r *Report) addRoadmaps(ctx context.Context) (err error) {
	db := r.db()
	if r.Page.Clusters, err = neo.All[Cluster](ctx, db, "ask/clusters", neo.Params{"kind": methodKind}); err != nil {
		return err
	}
	if r.Page.Edges, err = neo.All[Edge](ctx, db, "ask/roadmap", neo.Params{"id": nil}); err != nil {
		return err
	}
	r.Page.Roadmaps, err = Roadmaps(ctx, r.Page.Edges)
	return err
}
