package analysis

import (
	"context"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/network"
	"github.com/markergraph/markergraph/internal/store"
)

// Network is a table of nodes and a table of edges, which it can write as GraphML or VOSviewer JSON.
type Network = network.Network

// Tables passes on every table of the graph with its name, one at a time and in a fixed order.
func (q Questions) Tables(ctx context.Context, write func(name string, t *graph.Table) error) error {
	stored := func(query string) func(context.Context) (*graph.Table, error) {
		return func(ctx context.Context) (*graph.Table, error) {
			return store.Of(q.DB).Read(ctx, query, store.Params{"id": nil})
		}
	}
	for _, t := range []struct {
		name string
		read func(context.Context) (*graph.Table, error)
	}{
		{"papers", stored("export/papers")}, {"markers", stored("export/markers")}, {"uses", q.byPaper("export/uses")}, {"citations", q.byPaper("export/citations")},
		{"countries", func(ctx context.Context) (*graph.Table, error) { return q.Countries(ctx, Counting{}) }},
		{"venues", func(ctx context.Context) (*graph.Table, error) { return q.Venues(ctx, Counting{}) }},
		{"top", q.Top}, {"spread_datasets", q.SpreadOverDatasets}, {"spread_countries", q.SpreadBetweenCountries}, {"clusters", q.Clusters},
		{"roadmaps", stored("ask/roadmap")}, {"influence_scenes", q.SceneInfluence}, {"influence_methods", q.MethodInfluence},
	} {
		rows, err := t.read(ctx)
		if err == nil {
			err = write(t.name, rows)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// byPaper runs a query that sorts within each paper, so that the database never sorts millions of rows.
func (q Questions) byPaper(query string) func(context.Context) (*graph.Table, error) {
	return func(ctx context.Context) (*graph.Table, error) {
		var ids []any
		if err := store.Of(q.DB).Each(ctx, "analyse/corpus", nil, func(r []any) { ids = append(ids, r[0]) }); err != nil {
			return nil, err
		}
		return store.Of(q.DB).Read(ctx, query, store.Params{"ids": ids})
	}
}

func (q Questions) network(ctx context.Context, name string) (n *Network, err error) {
	n = &Network{Undirected: name == "co_use"}
	if n.Nodes, err = store.Of(q.DB).Read(ctx, "export/"+name+"_nodes", nil); err == nil {
		n.Edges, err = store.Of(q.DB).Read(ctx, "export/"+name+"_edges", nil)
	}
	return n, err
}

// Whole returns the papers, markers, countries, venues and clusters, and what joins them.
func (q Questions) Whole(ctx context.Context) (*Network, error) { return q.network(ctx, "whole") }

// CoUse returns the 2,000 most used effective methods and datasets, joined where two papers or more use both.
func (q Questions) CoUse(ctx context.Context) (*Network, error) { return q.network(ctx, "co_use") }
