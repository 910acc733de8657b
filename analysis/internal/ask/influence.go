package ask

import (
	"context"
	"maps"
	"slices"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
)

func (q Questions) influence(ctx context.Context, query, meaning string) (*graph.Table, error) {
	return q.counted(ctx, query, nil, func(t *graph.Table, c coverage) {
		t.Notef("%s", meaning)
		c.leftOut(t, c.NoScene, "a scene")
		c.leftOut(t, c.NoYear, "a year")
		ifEmpty(t, "no paper uses, within three years, an effective method that a loaded paper of another scene cluster introduced")
	})
}

// SceneInfluence returns formula (1).
func (q Questions) SceneInfluence(ctx context.Context) (*graph.Table, error) {
	return q.influence(ctx, "ask/influence_scenes", "The rate is the mean Jensen-Shannon divergence, in bits, "+
		"between a scene cluster and those whose methods its papers use within three years.")
}

// MethodInfluence returns formulas (2) and (3).
func (q Questions) MethodInfluence(ctx context.Context) (*graph.Table, error) {
	return q.influence(ctx, "ask/influence_methods", "The degree sums the divergence from a method's own scene cluster "+
		"over the papers elsewhere that use it within three years; the rate is its mean.")
}

// methodInfluence is a row of MethodInfluence.
type methodInfluence struct {
	Method       string
	Year         int64
	Degree, Rate float64
	Incomplete   bool
}

// Winners returns each year's method of the highest degree, and that of the highest rate.
func (q Questions) Winners(ctx context.Context) (*graph.Table, error) {
	all, err := q.MethodInfluence(ctx)
	if err != nil {
		return nil, err
	}
	methods, err := table.Decode[methodInfluence](all)
	if err != nil {
		return nil, err
	}
	t := winners(methods)
	t.Notes = all.Notes
	return t, nil
}

// winners takes the methods by falling degree. Of two with the same rate, the earlier wins.
func winners(methods []methodInfluence) *graph.Table {
	byDegree, byRate := map[int64]methodInfluence{}, map[int64]methodInfluence{}
	for _, m := range methods {
		if _, seen := byDegree[m.Year]; !seen {
			byDegree[m.Year], byRate[m.Year] = m, m
		} else if m.Rate > byRate[m.Year].Rate {
			byRate[m.Year] = m
		}
	}
	t := &graph.Table{Columns: []string{"year", "method", "degree", "method_by_rate", "rate", "incomplete"}}
	for _, year := range slices.Sorted(maps.Keys(byDegree)) {
		most, farthest := byDegree[year], byRate[year]
		t.Rows = append(t.Rows, []any{year, most.Method, most.Degree, farthest.Method, farthest.Rate, most.Incomplete})
	}
	return t
}
