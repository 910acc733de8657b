package ask

import (
	"context"
	"maps"
	"slices"

	"github.com/markergraph/markergraph/internal/output/table"
)

// explainInfluence says what the numbers mean, and what they leave out.
func explainInfluence(meaning string) func(noter, coverage) {
	return func(a noter, c coverage) {
		a.Notef("%s", meaning)
		c.leftOut(a, c.NoScene, "a scene")
		c.leftOut(a, c.NoYear, "a year")
		ifEmpty(a, "no paper uses, within three years, an effective method that a loaded paper of another scene cluster introduced")
	}
}

// SceneInfluence is how much a scene cluster takes up from others.
type SceneInfluence struct {
	Scene          string
	Rate           float64
	Pairs, Papers  int
	MainSource, ID string
}

// SceneInfluence returns formula (1).
func (q Questions) SceneInfluence(ctx context.Context) (*table.Answer[SceneInfluence], error) {
	const meaning = "The rate is the mean Jensen-Shannon divergence, in bits, " +
		"between a scene cluster and those whose methods its papers use within three years."
	return counted[SceneInfluence](ctx, q, "ask/influence_scenes", nil, explainInfluence(meaning))
}

// MethodInfluence is how much a method is used outside its own scene cluster.
type MethodInfluence struct {
	Method       string
	Year         int
	Degree, Rate float64
	Papers       int
	Incomplete   bool
}

// MethodInfluence returns formulas (2) and (3).
func (q Questions) MethodInfluence(ctx context.Context) (*table.Answer[MethodInfluence], error) {
	const meaning = "The degree sums the divergence from a method's own scene cluster " +
		"over the papers elsewhere that use it within three years; the rate is its mean."
	return counted[MethodInfluence](ctx, q, "ask/influence_methods", nil, explainInfluence(meaning))
}

// Winner is a year's method of the highest degree, and that of the highest rate.
type Winner struct {
	Year         int
	Method       string
	Degree       float64
	MethodByRate string
	Rate         float64
	Incomplete   bool
}

// Winners returns those of each year.
func (q Questions) Winners(ctx context.Context) (*table.Answer[Winner], error) {
	all, err := q.MethodInfluence(ctx)
	if err != nil {
		return nil, err
	}
	return &table.Answer[Winner]{Rows: winners(all.Rows), Notes: all.Notes}, nil
}

// winners takes the methods by falling degree. Of two with the same rate, the earlier wins.
func winners(methods []MethodInfluence) []Winner {
	byYear := map[int]Winner{}
	for _, m := range methods {
		w, seen := byYear[m.Year]
		if !seen {
			w = Winner{Year: m.Year, Method: m.Method, Degree: m.Degree, Incomplete: m.Incomplete}
		}
		if !seen || m.Rate > w.Rate {
			w.MethodByRate, w.Rate = m.Method, m.Rate
		}
		byYear[m.Year] = w
	}
	return slices.SortedFunc(maps.Values(byYear), func(a, b Winner) int { return a.Year - b.Year })
}
