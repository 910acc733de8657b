package ask

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// coverage says how many of a period's papers lack each fact, and which years the collection covers.
type coverage struct {
	Years          []yearCount // of all loaded papers, the earliest first
	Loaded, NoYear int         // in any period
	Papers         int
	NoScene        int
	NoVenue        int
	CitedVenue     int // those among NoVenue to which citing papers give one
	NoCountry      int // for the first author
	NoCountries    int // for any author

	FirstYear, LastYear int `table:",optional"` // the years outside these are incomplete
}

type yearCount struct{ Year, Papers int }

const (
	// strayYear: a year with under one in so many of the fullest year's papers holds only strays.
	strayYear = 20
	// brokenOff: a last year with under one in so many of the papers of the year before was collected before its end,
	brokenOff = 2
	// leastToHalve: unless that year has so few that they may halve by chance.
	leastToHalve = 30
)

// completeYears returns the first and the last year that a collection covers in full. The present year is not over.
func completeYears(years []yearCount, present int) (first, last int) {
	most := 0
	for _, y := range years {
		most = max(most, y.Papers)
	}
	full := slices.DeleteFunc(slices.Clone(years), func(y yearCount) bool { return strayYear*y.Papers < most })
	if n := len(full); n > 1 && full[n-2].Papers >= leastToHalve && brokenOff*full[n-1].Papers < full[n-2].Papers {
		full = full[:n-1]
	}
	if len(full) == 0 {
		return 0, 0
	}
	return full[0].Year, min(full[len(full)-1].Year, present-1)
}

func (q Questions) coverage(ctx context.Context) (coverage, error) {
	c, err := neo.One[coverage](ctx, q.db(), "ask/coverage", q.scoped(nil))
	c.FirstYear, c.LastYear = completeYears(c.Years, time.Now().Year())
	return c, err
}

const noPapers = "The graph has no papers yet: run `markergraph build PATH`."

// counted is like read, for a query that may use $first and $last for the years that are complete. Explain adds the notes.
func counted[Row any](
	ctx context.Context, q Questions, query string, own neo.Params, explain func(noter, coverage),
) (*table.Answer[Row], error) {
	c, err := q.coverage(ctx)
	if err != nil {
		return nil, err
	}
	params := q.scoped(own)
	params["first"], params["last"] = c.FirstYear, c.LastYear
	a, err := read[Row](ctx, q, query, params)
	switch {
	case err != nil:
		return nil, err
	case c.Loaded > 0:
		explain(a, c)
	case q.chosen == nil:
		a.Notef(noPapers)
	}
	return a, nil
}

// leftOut notes how many of the period's papers lack a fact.
func (c coverage) leftOut(a noter, papers int, fact string) {
	note := a.Caveatf
	if papers == 0 {
		note = a.Notef
	}
	note("Left out for lack of %s: %d of %d papers.", fact, papers, c.Papers)
}

// leftOutUndated notes the papers without a year, which are of no period.
func (c coverage) leftOutUndated(a noter) {
	switch {
	case c.Papers == c.Loaded:
		c.leftOut(a, c.NoYear, "a year")
	case c.NoYear > 0:
		a.Caveatf("Left out of every period, for lack of a year: %s.", table.Count(c.NoYear, "paper"))
	}
}

func (c coverage) incomplete(year int) bool { return year < c.FirstYear || year > c.LastYear }

// noteIncomplete says which years a row must keep within to be complete. What is "A year", or what else a row spans.
func (c coverage) noteIncomplete(a noter, what string) {
	switch {
	case c.FirstYear == 0:
	case c.FirstYear > c.LastYear:
		a.Caveatf("%s is incomplete, since the collection covers no year that is over.", what)
	default:
		a.Caveatf("%s is incomplete unless it lies within %s, which the collection covers.", what, period(c.FirstYear, c.LastYear))
	}
}

// unplaced is a row of ask/unplaced.
type unplaced struct {
	Kind             string
	Traced, Unplaced int
	MostUsed         []string
}

// noteUnplaced notes the markers that an answer cannot count, since a fact about their origin is unknown.
func (q Questions) noteUnplaced(ctx context.Context, a noter, fact string, params neo.Params) error {
	return neo.Each(ctx, q.db(), "ask/unplaced", q.scoped(params), func(u unplaced) {
		if u.Unplaced > 0 {
			a.Caveatf("Left out, since the origin is not loaded or has no known %s: %d of %s with a sure origin (%.0f%%). Most used: %s.",
				fact, u.Unplaced, table.Count(u.Traced, "effective "+u.Kind), 100*float64(u.Unplaced)/float64(u.Traced),
				strings.Join(u.MostUsed, ", "))
		}
	})
}
