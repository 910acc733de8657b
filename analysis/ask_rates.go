package analysis

import (
	"cmp"
	"context"
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/biblio/region"
	"github.com/markergraph/markergraph/internal/biblio/venue"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/store"
)

// Counting says how rates are counted.
type Counting struct {
	Authors     string // first (the default), all or fractional
	Independent bool   // leave out authors' use of their own markers
	Explain     string // list the papers behind this row instead
}

// Countries returns formulas (4) and (5).
func (q Questions) Countries(ctx context.Context, c Counting) (*graph.Table, error) {
	c.Explain = cmp.Or(region.Code(c.Explain), c.Explain)
	return q.rates(ctx, "country", c)
}

// Venues returns formulas (6) and (7).
func (q Questions) Venues(ctx context.Context, c Counting) (*graph.Table, error) {
	c.Authors, c.Explain = "first", cmp.Or(venue.Find(c.Explain), c.Explain)
	return q.rates(ctx, "venue", c)
}

func (q Questions) rates(ctx context.Context, by string, how Counting) (*graph.Table, error) {
	how.Authors = cmp.Or(how.Authors, "first")
	params := store.Params{"by": by, "count": how.Authors, "independent": how.Independent, "name": how.Explain}
	if how.Explain != "" {
		return q.counted(ctx, "rates_explain", params, func(t *graph.Table, _ coverage) { ifEmpty(t, "no paper of this period has that "+by) })
	}
	t, err := q.counted(ctx, "rates", params, func(t *graph.Table, c coverage) {
		t.Notef("A rate is the effective methods or datasets that the papers introduced, per paper; low and high bound its 95%% interval.")
		switch {
		case by == "venue":
			c.leftOut(t, "no_venue", "a venue")
		case how.Authors == "first":
			c.leftOut(t, "no_country", "the first author's country")
		default:
			c.leftOut(t, "no_countries", "any country")
		}
		if q.From+q.To > 0 {
			c.leftOut(t, "no_year", "a year")
		}
		ifEmpty(t, "no paper of this period has a known "+by+"; --metadata can supply it")
	})
	if err != nil {
		return nil, err
	}
	t.Columns = append(t.Columns[:7], "method_low", "method_high", "dataset_low", "dataset_high")
	for i, r := range t.Rows {
		t.Rows[i] = append(append(r[:7:7], interval(r[3], r[7], r[2])...), interval(r[4], r[8], r[2])...)
	}
	if t.Columns[0] = by; by == "country" {
		t = t.Select(append([]string{by}, t.Columns[2:]...)...)
	}
	return t, nil
}

// interval is the gamma interval of Fay and Feuer (1997) for a sum over papers. One paper can introduce
// several markers, which widens it; with one each it is the exact Poisson interval.
func interval(sum, squares, papers any) []any {
	total, size, low := table.Float(sum), 1.0, 0.0
	if total > 0 {
		size = table.Float(squares) / total
		low = distuv.Gamma{Alpha: total / size, Beta: 1}.Quantile(0.025)
	}
	high := distuv.Gamma{Alpha: total/size + math.Max(1, 1/size), Beta: 1}.Quantile(0.975)
	return []any{low * size / table.Float(papers), high * size / table.Float(papers)}
}

// SpreadOverDatasets returns formula (8).
func (q Questions) SpreadOverDatasets(ctx context.Context) (*graph.Table, error) {
	return q.counted(ctx, "spread_datasets", store.Params{}, func(t *graph.Table, c coverage) {
		t.Notef("The rate is the mean number of effective datasets that a year's effective methods met within delta years. A window past %d is incomplete.", c["last_year"])
		t.Notef("Few or no papers are older than %d, so the rates of earlier years are too low.", c["first_year"])
		c.leftOut(t, "no_year", "a year")
		ifEmpty(t, "no effective method has an origin with a year in this period")
	})
}

// SpreadOf returns the datasets that a method met for the first time in each year.
func (q Questions) SpreadOf(ctx context.Context, method string) (*graph.Table, error) {
	q.Kind = "method"
	m, notes, err := q.first(ctx, method)
	if err != nil {
		return nil, err
	}
	return q.counted(ctx, "spread_method", store.Params{"key": m.key}, func(t *graph.Table, c coverage) {
		t.Notes = notes
		c.leftOut(t, "no_year", "a year")
		ifEmpty(t, "no paper with a year uses it with an effective dataset")
	})
}

// SpreadBetweenCountries returns formula (9).
func (q Questions) SpreadBetweenCountries(ctx context.Context) (*graph.Table, error) {
	return q.counted(ctx, "spread_countries", store.Params{}, func(t *graph.Table, c coverage) {
		t.Notef("The degree sums the uses of one country's effective methods in another's papers: 1 in an experiment chapter, 0.5 in a methodology.")
		if c.leftOut(t, "no_country", "the first author's country"); q.From+q.To > 0 {
			c.leftOut(t, "no_year", "a year")
		}
		ifEmpty(t, "no paper of this period uses an effective method that a loaded paper from another country introduced")
	})
}
