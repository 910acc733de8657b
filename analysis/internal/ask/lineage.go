package ask

import (
	"context"
	"maps"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/network"
	"github.com/markergraph/markergraph/internal/neo"
)

// Lineage returns the edges among a method's ancestors, and then those among its descendants, within Depth.
// The nearest and most used come first, and Limit keeps those. It also returns the name that the method goes by.
func (q Questions) Lineage(ctx context.Context, method string) (a *network.Edges, name string, err error) {
	q.Kind = methodKind
	m, notes, err := q.first(ctx, method)
	if err != nil {
		return nil, "", err
	}
	edges, err := neo.All[network.Edge](ctx, q.db(), "ask/lineage", neo.Params{"key": m.Key})
	if err != nil {
		return nil, "", err
	}
	return q.lineage(m.Name, edges, notes), m.Name, nil
}

// lineage chooses among all the edges that lead to a method and from it.
func (q Questions) lineage(name string, edges []network.Edge, notes []string) *network.Edges {
	a := &network.Edges{Rows: edges, Notes: notes}
	a.Columns = []string{"from", "to", "paper", "page", "evidence", "from_year", "to_year", "from_papers", "to_papers", "inferred", "basis"}
	q.around(name).Lineage(a)
	ifEmpty(a, "no loaded paper says what "+name+" builds on, or that another method builds on it; `markergraph roadmap` shows comparisons")
	return a
}

// Lineages reads all edges at once, and returns a function that answers from them as Lineage does.
func (q Questions) Lineages(ctx context.Context) (of func(key, name string) *network.Edges, err error) {
	all, err := neo.All[network.Edge](ctx, q.db(), "ask/all_lineages", nil)
	up, down := map[string][]int{}, map[string][]int{} // each method's edges, by its key
	for i, e := range all {
		up[e.ToKey], down[e.FromKey] = append(up[e.ToKey], i), append(down[e.FromKey], i)
	}
	return func(key, name string) *network.Edges {
		rows := reach(key, up, func(row int) string { return all[row].FromKey })
		maps.Copy(rows, reach(key, down, func(row int) string { return all[row].ToKey }))
		var edges []network.Edge
		for _, row := range slices.Sorted(maps.Keys(rows)) {
			edges = append(edges, all[row])
		}
		return q.lineage(name, edges, nil)
	}, err
}

// reach returns the edges that can be followed from a method in one direction. Far gives the method at an edge's other end.
func reach(start string, along map[string][]int, far func(row int) string) map[int]bool {
	rows := map[int]bool{}
	for queue := slices.Clone(along[start]); len(queue) > 0; queue = queue[1:] {
		if row := queue[0]; !rows[row] {
			rows[row], queue = true, append(queue, along[far(row)]...)
		}
	}
	return rows
}

func (q Questions) around(method string) network.Choice {
	return network.Choice{Focus: method, Depth: q.Depth, Limit: q.Limit}
}
