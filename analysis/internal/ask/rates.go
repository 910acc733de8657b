package ask

import (
	"cmp"
	"context"
	"slices"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/biblio/region"
	"github.com/markergraph/markergraph/internal/biblio/venue"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// Counting says how rates are counted.
type Counting struct {
	Authors     string // first (the default), all or fractional
	Independent bool   // leave out authors' use of their own markers
	Explain     string // list the papers behind this row instead
}

// What papers are grouped by. Each is also the name of the answer's first column.
const (
	byCountry = "country"
	byVenue   = "venue"
)

const firstAuthor = "first"

// Countries returns formulas (4) and (5).
func (q Questions) Countries(ctx context.Context, c Counting) (*graph.Table, error) {
	c.Authors = cmp.Or(c.Authors, firstAuthor)
	c.Explain = cmp.Or(region.Code(c.Explain), c.Explain)
	return q.rates(ctx, byCountry, c)
}

// Venues returns formulas (6) and (7).
func (q Questions) Venues(ctx context.Context, c Counting) (*graph.Table, error) {
	c.Authors = firstAuthor // a paper has one venue, and counts once
	// A venue that is kept as printed may look like one of the table's, so the very name comes first.
	if known := venue.Find(c.Explain); known != "" && known != c.Explain {
		printed, err := neo.One[bool](ctx, q.db(), "ask/has_venue", neo.Params{"name": c.Explain})
		if err != nil {
			return nil, err
		}
		if !printed {
			c.Explain = known
		}
	}
	return q.rates(ctx, byVenue, c)
}

func (q Questions) rates(ctx context.Context, by string, how Counting) (*graph.Table, error) {
	params := neo.Params{"by": by, "count": how.Authors, "independent": how.Independent, "name": how.Explain}
	if how.Explain != "" {
		return q.counted(ctx, "ask/rates_explain", params, func(t *graph.Table, _ coverage) {
			ifEmpty(t, "no paper of this period has that "+by)
		})
	}
	t, err := q.counted(ctx, "ask/rates", params, func(t *graph.Table, c coverage) {
		t.Notef("A rate is the effective methods or datasets that the papers introduced, per paper; low and high bound its 95%% interval.")
		t.Notef("An introducing paper introduced at least one. To compare rows, quote introducing_share: it counts each such paper once.")
		switch {
		case by == byVenue:
			c.leftOut(t, c.NoVenue, "a venue")
		case how.Authors == firstAuthor:
			c.leftOut(t, c.NoCountry, "the first author's country")
		default:
			c.leftOut(t, c.NoCountries, "any country")
		}
		if q.limitsYears() {
			c.leftOut(t, c.NoYear, "a year")
		}
		ifEmpty(t, "no paper of this period has a known "+by+"; --metadata can supply it")
	})
	if err != nil {
		return nil, err
	}
	t.Columns[slices.Index(t.Columns, "name")] = by
	if by == byCountry {
		t = without(t, "tier")
	}
	return withIntervals(t)
}

// withIntervals puts the rates' intervals in place of the sums of squares, directly after the rates.
func withIntervals(t *graph.Table) (*graph.Table, error) {
	type sums struct{ Papers, Methods, Datasets, MethodSquares, DatasetSquares float64 }
	all, err := table.Decode[sums](t)
	if err != nil {
		return nil, err
	}
	at := slices.Index(t.Columns, "method_squares")
	t = without(t, "method_squares", "dataset_squares")
	t.Columns = slices.Insert(t.Columns, at, "method_low", "method_high", "dataset_low", "dataset_high")
	for i, s := range all {
		methodLow, methodHigh := interval(s.Methods, s.MethodSquares, s.Papers)
		datasetLow, datasetHigh := interval(s.Datasets, s.DatasetSquares, s.Papers)
		t.Rows[i] = slices.Insert[[]any, any](t.Rows[i], at, methodLow, methodHigh, datasetLow, datasetHigh)
	}
	return t, nil
}
