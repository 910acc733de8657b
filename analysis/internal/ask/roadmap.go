package ask

import (
	"context"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/network"
	"github.com/markergraph/markergraph/internal/neo"
)

// Roadmap returns the comparisons within a method's cluster or, if lineage is set, those that lead to it and from it in any cluster.
// Depth keeps those that lead to it and from it in so many steps, and Limit the nearest. It also returns the name that the method goes by.
func (q Questions) Roadmap(ctx context.Context, method string, lineage bool) (a *network.Edges, name string, err error) {
	q.Kind = methodKind
	m, notes, err := q.first(ctx, method)
	if err != nil {
		return nil, "", err
	}
	if lineage {
		a, err = q.roadmap(ctx, "ask/roadmap_across", neo.Params{"key": m.Key})
	} else {
		a, err = q.clusterRoadmap(ctx, m)
	}
	if err != nil {
		return nil, "", err
	}
	a.Notes = notes
	touches := func(e network.Edge) bool { return e.From == m.Name || e.To == m.Name }
	if len(a.Rows) > 0 && !slices.ContainsFunc(a.Rows, touches) {
		a.Notef("%s has no edge within its cluster; --lineage crosses clusters.", m.Name)
	} else {
		ifEmpty(a, "an edge needs two effective methods with origins, compared in one paper; `markergraph missing` lists the papers to add")
	}
	q.around(m.Name).Roadmap(a)
	if len(a.Rows) > 0 {
		a.Notef("An edge says that the newer method was compared with the older, not that it builds on it; `markergraph lineage` shows that.")
	}
	return a, m.Name, nil
}

// clusterRoadmap gives a method that is in no cluster its own comparisons.
func (q Questions) clusterRoadmap(ctx context.Context, method sense) (*network.Edges, error) {
	own, err := neo.One[clusterName](ctx, q.db(), "ask/cluster_of", neo.Params{"name": nil, "key": method.Key})
	if err != nil {
		return nil, err
	}
	if own.ID == "" {
		return q.roadmap(ctx, "ask/roadmap_across", neo.Params{"key": method.Key})
	}
	return q.roadmap(ctx, "ask/roadmap", neo.Params{"id": own.ID})
}

// AllRoadmaps returns the comparisons within every cluster.
func (q Questions) AllRoadmaps(ctx context.Context) (*network.Edges, error) {
	return q.roadmap(ctx, "ask/roadmap", neo.Params{"id": nil})
}

func (q Questions) roadmap(ctx context.Context, query string, params neo.Params) (*network.Edges, error) {
	a, err := read[network.Edge](ctx, q, query, params)
	a.Columns = []string{"from", "to", "datasets", "from_year", "to_year", "inferred", "evidence", "cluster", "paper", "page", "paper_id"}
	return a, err
}
