package ask

import (
	"context"

	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// SpreadRate is how many datasets the methods of a year met, on average, within Delta years.
type SpreadRate struct {
	Year, Delta int
	Rate        float64
	Methods     int
	Incomplete  bool
}

// SpreadOverDatasets returns formula (8).
func (q Questions) SpreadOverDatasets(ctx context.Context) (*table.Answer[SpreadRate], error) {
	return counted[SpreadRate](ctx, q, "ask/spread_datasets", nil, func(a noter, c coverage) {
		a.Notef("The rate is the mean number of effective datasets that a year's effective methods met within delta years.")
		c.noteIncomplete(a, "A year, with the two after it,")
		a.Caveatf("A year with more papers offers more datasets, and a recent method is effective only if it was taken up at once. " +
			"Both raise the later rates.")
		c.leftOutUndated(a)
		ifEmpty(a, "no effective method has an origin with a year in this period")
	})
}

// FirstUses is the datasets with which a method was first used in a year.
type FirstUses struct {
	Year       int
	Delta      *int // the years since its origin
	New        int
	Incomplete bool
	Datasets   []string  // the most used with it first
	Method     string    `table:"-"`
	Met        []Meeting `table:"-"` // for each of the datasets
}

// Meeting is the first year in which papers use a method with a dataset.
type Meeting struct {
	Dataset string
	Papers  int
	Ever    int    // the papers of any year
	Scene   string // the name of the scene cluster of most papers that use the dataset; only in the first two years
}

// SpreadOf returns the datasets that a method met for the first time in each year.
func (q Questions) SpreadOf(ctx context.Context, method string) (*table.Answer[FirstUses], error) {
	q.Kind = methodKind
	m, notes, err := q.first(ctx, method)
	if err != nil {
		return nil, err
	}
	return counted[FirstUses](ctx, q, "ask/spread_method", neo.Params{"key": m.Key}, func(a noter, c coverage) {
		for _, note := range notes {
			a.Caveatf("%s", note)
		}
		c.noteIncomplete(a, "A year")
		c.leftOutUndated(a)
		ifEmpty(a, "no paper with a year uses it with an effective dataset")
	})
}

// Route is how much one country's methods are used in another.
type Route struct {
	From, To string
	Degree   float64
}

// SpreadBetweenCountries returns formula (9).
func (q Questions) SpreadBetweenCountries(ctx context.Context) (*table.Answer[Route], error) {
	a, err := counted[Route](ctx, q, "ask/spread_countries", nil, func(a noter, c coverage) {
		a.Notef("The degree sums the uses of one country's effective methods in another's papers: " +
			"1 in an experiment chapter, 0.5 in a methodology.")
		c.leftOut(a, c.NoCountry, "the first author's country")
		if q.limitsYears() {
			c.leftOutUndated(a)
		}
		ifEmpty(a, "no paper of this period uses an effective method that a loaded paper from another country introduced")
	})
	if err != nil {
		return nil, err
	}
	params := Counting{}.params(byCountry)
	params["kinds"], params["used"] = []string{methodKind}, true
	return a, q.noteUnplaced(ctx, a, byCountry, params)
}
