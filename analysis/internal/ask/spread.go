package ask

import (
	"context"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/neo"
)

// SpreadOverDatasets returns formula (8).
func (q Questions) SpreadOverDatasets(ctx context.Context) (*graph.Table, error) {
	return q.counted(ctx, "ask/spread_datasets", nil, func(t *graph.Table, c coverage) {
		t.Notef("The rate is the mean number of effective datasets that a year's effective methods met within delta years. "+
			"A window past %d is incomplete.", c.LastYear)
		t.Notef("Few or no papers are older than %d, so the rates of earlier years are too low.", c.FirstYear)
		c.leftOut(t, c.NoYear, "a year")
		ifEmpty(t, "no effective method has an origin with a year in this period")
	})
}

// SpreadOf returns the datasets that a method met for the first time in each year.
func (q Questions) SpreadOf(ctx context.Context, method string) (*graph.Table, error) {
	q.Kind = methodKind
	m, notes, err := q.first(ctx, method)
	if err != nil {
		return nil, err
	}
	return q.counted(ctx, "ask/spread_method", neo.Params{"key": m.Key}, func(t *graph.Table, c coverage) {
		t.Notes = notes
		c.leftOut(t, c.NoYear, "a year")
		ifEmpty(t, "no paper with a year uses it with an effective dataset")
	})
}

// SpreadBetweenCountries returns formula (9).
func (q Questions) SpreadBetweenCountries(ctx context.Context) (*graph.Table, error) {
	return q.counted(ctx, "ask/spread_countries", nil, func(t *graph.Table, c coverage) {
		t.Notef("The degree sums the uses of one country's effective methods in another's papers: " +
			"1 in an experiment chapter, 0.5 in a methodology.")
		c.leftOut(t, c.NoCountry, "the first author's country")
		if q.limitsYears() {
			c.leftOut(t, c.NoYear, "a year")
		}
		ifEmpty(t, "no paper of this period uses an effective method that a loaded paper from another country introduced")
	})
}
