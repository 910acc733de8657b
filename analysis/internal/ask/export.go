package ask

import (
	"context"

	"github.com/markergraph/markergraph/analysis/internal/network"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// Question gives one table.
type Question func(context.Context) (*graph.Table, error)

// AsTable makes a Question of one that has typed rows.
func AsTable[Row any](ask func(context.Context) (*table.Answer[Row], error)) Question {
	return func(ctx context.Context) (*graph.Table, error) { return table.Of(ask(ctx)) }
}

// Tables passes on every table of the graph with its name, one at a time and in a fixed order.
func (q Questions) Tables(ctx context.Context, write func(name string, t *graph.Table) error) error {
	for _, each := range []struct {
		name string
		ask  Question
	}{
		{name: "papers", ask: q.plain("export/papers")},
		{name: "markers", ask: q.plain("export/markers")},
		{name: "uses", ask: q.byPaper("export/uses")},
		{name: "citations", ask: q.byPaper("export/citations")},
		{name: "scores", ask: q.byPaper("export/scores")},
		{name: "affiliations", ask: q.plain("export/affiliations")},
		{name: "parents", ask: q.plain("export/parents")},
		{name: "countries", ask: func(ctx context.Context) (*graph.Table, error) { return table.Of(q.Countries(ctx, Counting{})) }},
		{name: "venues", ask: func(ctx context.Context) (*graph.Table, error) { return table.Of(q.Venues(ctx, Counting{})) }},
		{name: "institutions", ask: func(ctx context.Context) (*graph.Table, error) { return table.Of(q.Institutions(ctx, Counting{})) }},
		{name: "top", ask: AsTable(q.Top)},
		{name: "spread_datasets", ask: AsTable(q.SpreadOverDatasets)},
		{name: "spread_countries", ask: AsTable(q.SpreadBetweenCountries)},
		{name: "clusters", ask: AsTable(q.Clusters)},
		{name: "roadmaps", ask: AsTable(q.AllRoadmaps)},
		{name: "influence_scenes", ask: AsTable(q.SceneInfluence)},
		{name: "influence_methods", ask: AsTable(q.MethodInfluence)},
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

// plain asks a query that has no parameters of its own.
func (q Questions) plain(query string) Question {
	return func(ctx context.Context) (*graph.Table, error) { return q.dump(ctx, query, nil) }
}

// byPaper asks a query that sorts within each paper, so that the database never sorts millions of rows.
func (q Questions) byPaper(query string) Question {
	return func(ctx context.Context) (*graph.Table, error) {
		var ids []string
		err := neo.Each(ctx, q.db(), "analyse/corpus", nil, func(p struct{ ID string }) { ids = append(ids, p.ID) })
		if err != nil {
			return nil, err
		}
		return q.dump(ctx, query, neo.Params{"ids": ids})
	}
}

// Whole returns the papers, markers, countries, venues, institutions and clusters, and what joins them.
func (q Questions) Whole(ctx context.Context) (*network.Network, error) {
	return q.network(ctx, "export/whole_nodes", "export/whole_edges")
}

// CoUse returns the 2,000 most used effective methods and datasets, joined where two papers or more use both.
func (q Questions) CoUse(ctx context.Context) (*network.Network, error) {
	n, err := q.network(ctx, "export/co_use_nodes", "export/co_use_edges")
	n.Undirected = true
	return n, err
}

func (q Questions) network(ctx context.Context, nodes, edges string) (n *network.Network, err error) {
	n = &network.Network{}
	if n.Nodes, err = q.dump(ctx, nodes, nil); err == nil {
		n.Edges, err = q.dump(ctx, edges, nil)
	}
	return n, err
}

// dump returns a query's answer as it is, for a file.
func (q Questions) dump(ctx context.Context, query string, params neo.Params) (*graph.Table, error) {
	return q.db().Table(ctx, query, q.scoped(params))
}
