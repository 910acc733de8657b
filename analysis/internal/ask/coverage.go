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
	Gaps
	Years          []yearCount // of all loaded papers, the earliest first
	Loaded, NoYear int         // in any period

	complete []int // the years that the collection covers in full
}

// Gaps counts some papers, and those among them that lack each fact.
type Gaps struct {
	Papers      int
	NoScene     int
	NoVenue     int
	CitedVenue  int // those among NoVenue to which citing papers give one
	NoCountry   int // for the first author
	NoCountries int // for any author

	NoInstitution, NoSector   int // for the first author
	NoInstitutions, NoSectors int // for any author
}

func (g *Gaps) add(more Gaps) {
	g.Papers += more.Papers
	g.NoScene += more.NoScene
	g.NoVenue += more.NoVenue
	g.CitedVenue += more.CitedVenue
	g.NoCountry += more.NoCountry
	g.NoCountries += more.NoCountries
	g.NoInstitution += more.NoInstitution
	g.NoSector += more.NoSector
	g.NoInstitutions += more.NoInstitutions
	g.NoSectors += more.NoSectors
}

// yearsGaps is a row of ask/coverage.
type yearsGaps struct {
	Year int
	Gaps
}

// gapsByYear is kept, since it reads every paper, and nearly every question needs it.
var gapsByYear = neo.Derived[bool, []yearsGaps]{
	Name: "coverage", Saved: true, Reads: []*neo.Layer{neo.Clusters},
	Read: func(ctx context.Context, db *neo.DB, _ bool) ([]yearsGaps, error) {
		return neo.All[yearsGaps](ctx, db, "ask/coverage", nil)
	},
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

// completeYears returns those that a collection covers in full, the earliest first. The present year is not over.
func completeYears(years []yearCount, present int) []int {
	most := 0
	for _, y := range years {
		most = max(most, y.Papers)
	}
	full := slices.DeleteFunc(slices.Clone(years), func(y yearCount) bool { return strayYear*y.Papers < most })
	if n := len(full); n > 1 && full[n-2].Papers >= leastToHalve && brokenOff*full[n-1].Papers < full[n-2].Papers {
		full = full[:n-1]
	}
	complete := []int{}
	for _, y := range full {
		if y.Year < present {
			complete = append(complete, y.Year)
		}
	}
	return complete
}

// coverage counts only the papers and their years, if a filter has chosen some.
func (q Questions) coverage(ctx context.Context) (c coverage, err error) {
	years, err := gapsByYear.Now(ctx, q.db(), true)
	for _, y := range years {
		if c.Loaded += y.Papers; y.Year == 0 {
			c.NoYear = y.Papers
		} else {
			c.Years = append(c.Years, yearCount{Year: y.Year, Papers: y.Papers})
		}
		if q.takesYear(y.Year) {
			c.add(y.Gaps)
		}
	}
	if q.chosen != nil {
		c.Gaps, c.Loaded, c.NoYear = Gaps{Papers: len(q.chosen.ids)}, len(q.chosen.ids), q.chosen.undated
	}
	c.complete = completeYears(c.Years, time.Now().Year())
	return c, err
}

const noPapers = "The graph has no papers yet: run `markergraph build PATH`."

// counted is like read, for a query that may use $complete for the list of the complete years. Explain adds the notes.
func counted[Row any](
	ctx context.Context, q Questions, query string, own neo.Params, explain func(noter, coverage),
) (*table.Answer[Row], error) {
	return covered(ctx, q, explain, func(c coverage) ([]Row, error) {
		params := q.scoped(own)
		params["complete"] = c.complete
		return neo.All[Row](ctx, q.db(), query, params)
	})
}

// covered answers with some rows, what the filter has to say, and the notes that explain adds.
func covered[Row any](
	ctx context.Context, q Questions, explain func(noter, coverage), rows func(coverage) ([]Row, error),
) (*table.Answer[Row], error) {
	c, err := q.coverage(ctx)
	if err != nil {
		return nil, err
	}
	found, err := rows(c)
	a := answerOf(q, found)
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
func (g Gaps) leftOut(a noter, papers int, fact string) {
	note := a.Caveatf
	if papers == 0 {
		note = a.Notef
	}
	note("Left out for lack of %s: %d of %d papers.", fact, papers, g.Papers)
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

func (c coverage) incomplete(year int) bool { return !slices.Contains(c.complete, year) }

// noteIncomplete says which years a row must keep within to be complete. What is "A year", or what else a row spans.
func (c coverage) noteIncomplete(a noter, what string) {
	var spans []string
	for _, first := range c.complete {
		if last := first; c.incomplete(first - 1) {
			for !c.incomplete(last + 1) {
				last++
			}
			spans = append(spans, period(first, last))
		}
	}
	if len(spans) > 0 {
		a.Caveatf("%s is incomplete unless it lies within %s, which the collection covers.", what, strings.Join(spans, " or "))
	} else if len(c.Years) > 0 {
		a.Caveatf("%s is incomplete, since the collection covers no year that is over.", what)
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
	opening := "Left out, since the origin is not loaded or has no known " + fact + ":"
	return neo.Each(ctx, q.db(), "ask/unplaced", q.scoped(params), func(u unplaced) {
		if u.Unplaced > 0 {
			a.Caveatf("%s %d of %s with a sure origin (%.0f%%). Most used: %s.",
				opening, u.Unplaced, table.Count(u.Traced, "effective "+u.Kind), 100*float64(u.Unplaced)/float64(u.Traced),
				strings.Join(u.MostUsed, ", "))
			opening = "Left out likewise:"
		}
	})
}
