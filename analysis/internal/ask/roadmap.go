package ask

import (
	"context"
	"slices"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/neo"
)

// Roadmap returns the comparisons within a method's cluster or, if lineage is set, those that lead to it and from it in any cluster.
// Depth keeps those that lead to it and from it in so many steps, and Limit the nearest. It also returns the name that the method goes by.
func (q Questions) Roadmap(ctx context.Context, method string, lineage bool) (t *graph.Table, name string, err error) {
	q.Kind = methodKind
	m, notes, err := q.first(ctx, method)
	if err != nil {
		return nil, "", err
	}
	if lineage {
		t, err = q.read(ctx, "ask/roadmap_across", neo.Params{"key": m.Key})
	} else {
		t, err = q.clusterRoadmap(ctx, m)
	}
	if err != nil {
		return nil, "", err
	}
	t.Notes = notes
	touches := func(edge []any) bool { return t.Cell(edge, "from") == m.Name || t.Cell(edge, "to") == m.Name }
	if len(t.Rows) > 0 && !slices.ContainsFunc(t.Rows, touches) {
		t.Notef("%s has no edge within its cluster; --lineage crosses clusters.", m.Name)
	} else {
		ifEmpty(t, "an edge needs two effective methods with origins, compared in one paper; `markergraph missing` lists the papers to add")
	}
	q.around(m).Roadmap(t)
	if len(t.Rows) > 0 {
		t.Notef("An edge says that the newer method was compared with the older, not that it builds on it; `markergraph lineage` shows that.")
	}
	return withoutRanking(t), m.Name, nil
}

// clusterRoadmap has no rows for a method that is in no cluster.
func (q Questions) clusterRoadmap(ctx context.Context, method sense) (*graph.Table, error) {
	own, err := neo.One[clusterName](ctx, q.db(), "ask/cluster_of", neo.Params{"name": nil, "key": method.Key})
	if err != nil {
		return nil, err
	}
	return q.read(ctx, "ask/roadmap", neo.Params{"id": own.ID})
}

func (q Questions) allRoadmaps(ctx context.Context) (*graph.Table, error) {
	t, err := q.read(ctx, "ask/roadmap", neo.Params{"id": nil})
	if err != nil {
		return nil, err
	}
	return withoutRanking(t), nil
}

// withoutRanking drops the columns that serve only to choose a roadmap's edges.
func withoutRanking(roadmap *graph.Table) *graph.Table {
	return without(roadmap, "from_papers", "to_papers", "from_origin", "to_origin")
}
