package analysis

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/store"
)

// Clusters lists the clusters. Kind may be method, metric or scene.
func (q Questions) Clusters(ctx context.Context) (*graph.Table, error) {
	return q.counted(ctx, "clusters", store.Params{}, func(t *graph.Table, c coverage) {
		if q.Kind == "" || q.Kind == "scene" {
			c.leftOut(t, "no_scene", "a scene (an effective dataset and an effective metric)")
		}
		ifEmpty(t, "clusters are made of markers that two papers use, and there are too few")
	})
}

// Cluster lists the members of the cluster that has an id or a name, or holds the named marker.
func (q Questions) Cluster(ctx context.Context, name string) (*graph.Table, error) {
	if q.Kind == "scene" {
		q.Kind = "dataset"
	}
	m, notes, unknown := q.first(ctx, name)
	own, err := q.read(ctx, "cluster_of", store.Params{"name": name, "key": m.key})
	if err != nil {
		return nil, err
	}
	if len(own.Rows) == 0 {
		return nil, cmp.Or(unknown, fmt.Errorf("the %s %s is in no cluster: only the methods, metrics and datasets that two papers use are", m.kind, m.name))
	}
	t, err := q.read(ctx, "cluster", store.Params{"id": own.Rows[0][0]})
	t.Notes = append(notes, fmt.Sprintf("Cluster %s: %s.", own.Rows[0]...))
	return t, err
}

// Roadmap returns the edges of a method's cluster or, for a lineage, those among its ancestors and descendants.
// It also returns the name that the method goes by.
func (q Questions) Roadmap(ctx context.Context, method string, lineage bool) (t *graph.Table, name string, err error) {
	q.Kind = "method"
	m, notes, err := q.first(ctx, method)
	if err != nil {
		return nil, "", err
	}
	own, err := q.read(ctx, "cluster_of", store.Params{"name": nil, "key": m.key})
	if err != nil {
		return nil, "", err
	}
	if own.Rows = append(own.Rows, []any{"", ""}); lineage {
		t, err = q.read(ctx, "lineage", store.Params{"key": m.key})
	} else {
		t, err = q.read(ctx, "roadmap", store.Params{"id": own.Rows[0][0]})
	}
	t.Notes = notes
	if len(t.Rows) > 0 && !slices.ContainsFunc(t.Rows, func(r []any) bool { return r[0] == m.name || r[1] == m.name }) {
		t.Notef("%s has no edge within its cluster; --lineage crosses clusters.", m.name)
	}
	ifEmpty(t, "an edge needs two effective methods with origins, compared in one paper; `markergraph missing` lists the papers to add")
	return t, m.name, err
}

func (q Questions) influence(ctx context.Context, query, meaning string) (*graph.Table, error) {
	return q.counted(ctx, query, store.Params{}, func(t *graph.Table, c coverage) {
		t.Notef("%s", meaning)
		c.leftOut(t, "no_scene", "a scene")
		c.leftOut(t, "no_year", "a year")
		ifEmpty(t, "no paper uses, within three years, an effective method that a loaded paper of another scene cluster introduced")
	})
}

// SceneInfluence returns formula (1).
func (q Questions) SceneInfluence(ctx context.Context) (*graph.Table, error) {
	return q.influence(ctx, "influence_scenes",
		"The rate is the mean Jensen-Shannon divergence, in bits, between a scene cluster and those whose methods its papers use within three years.")
}

// MethodInfluence returns formulas (2) and (3).
func (q Questions) MethodInfluence(ctx context.Context) (*graph.Table, error) {
	return q.influence(ctx, "influence_methods",
		"The degree sums the divergence from a method's own scene cluster over the papers elsewhere that use it within three years; the rate is its mean.")
}

// Winners returns each year's method of the highest degree, and that of the highest rate.
func (q Questions) Winners(ctx context.Context) (*graph.Table, error) {
	all, err := q.MethodInfluence(ctx)
	if err != nil {
		return nil, err
	}
	const method, year, degree, rate, incomplete = 0, 1, 2, 3, 5
	t := &graph.Table{Columns: []string{"year", "method", "degree", "method_by_rate", "rate", "incomplete"}, Notes: all.Notes}
	slices.SortStableFunc(all.Rows, func(a, b []any) int { return table.Int(a[year]) - table.Int(b[year]) })
	for i, r := range all.Rows {
		if i == 0 || r[year] != all.Rows[i-1][year] {
			t.Rows = append(t.Rows, []any{r[year], r[method], r[degree], r[method], r[rate], r[incomplete]})
		} else if last := t.Rows[len(t.Rows)-1]; table.Float(r[rate]) > table.Float(last[4]) {
			last[3], last[4] = r[method], r[rate]
		}
	}
	return t, nil
}
