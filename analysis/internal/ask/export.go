package ask

import (
	"context"

	"github.com/markergraph/markergraph/analysis/internal/network"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/neo"
)

// Network is a table of nodes and a table of edges, which it can write as GraphML or VOSviewer JSON.
type Network = network.Network

// question gives one table.
type question func(context.Context) (*graph.Table, error)

// Tables passes on every table of the graph with its name, one at a time and in a fixed order.
func (q Questions) Tables(ctx context.Context, write func(name string, t *graph.Table) error) error {
	for _, each := range []struct {
		name string
		ask  question
	}{
		{name: "papers", ask: q.plain("export/papers")},
		{name: "markers", ask: q.plain("export/markers")},
		{name: "uses", ask: q.byPaper("export/uses")},
		{name: "citations", ask: q.byPaper("export/citations")},
		{name: "scores", ask: q.byPaper("export/scores")},
		{name: "parents", ask: q.plain("export/parents")},
		{name: "countries", ask: q.countries},
		{name: "venues", ask: q.venues},
		{name: "top", ask: q.Top},
		{name: "spread_datasets", ask: q.SpreadOverDatasets},
		{name: "spread_countries", ask: q.SpreadBetweenCountries},
		{name: "clusters", ask: q.Clusters},
		{name: "roadmaps", ask: q.allRoadmaps},
		{name: "influence_scenes", ask: q.SceneInfluence},
		{name: "influence_methods", ask: q.MethodInfluence},
	} {
		t, err := each.ask(ctx)
		if err != nil {
			return err
		}
		if err := write(each.name, t); err != nil {
			return err
		}
	}
	return nil
}

func (q Questions) countries(ctx context.Context) (*graph.Table, error) {
	return q.Countries(ctx, Counting{})
}

func (q Questions) venues(ctx context.Context) (*graph.Table, error) {
	return q.Venues(ctx, Counting{})
}

// plain asks a query that has no parameters of its own.
func (q Questions) plain(query string) question {
	return func(ctx context.Context) (*graph.Table, error) { return q.read(ctx, query, nil) }
}

// byPaper asks a query that sorts within each paper, so that the database never sorts millions of rows.
func (q Questions) byPaper(query string) question {
	return func(ctx context.Context) (*graph.Table, error) {
		ids, err := neo.All[string](ctx, q.db(), "analyse/corpus", nil)
		if err != nil {
			return nil, err
		}
		return q.read(ctx, query, neo.Params{"ids": ids})
	}
}

// Whole returns the papers, markers, countries, venues and clusters, and what joins them.
func (q Questions) Whole(ctx context.Context) (*Network, error) {
	return q.network(ctx, "export/whole_nodes", "export/whole_edges")
}

// CoUse returns the 2,000 most used effective methods and datasets, joined where two papers or more use both.
func (q Questions) CoUse(ctx context.Context) (*Network, error) {
	n, err := q.network(ctx, "export/co_use_nodes", "export/co_use_edges")
	n.Undirected = true
	return n, err
}

func (q Questions) network(ctx context.Context, nodes, edges string) (n *Network, err error) {
	n = &Network{}
	if n.Nodes, err = q.read(ctx, nodes, nil); err == nil {
		n.Edges, err = q.read(ctx, edges, nil)
	}
	return n, err
}
