package ask

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/trend"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// trendCell is a year, and a country or a venue if the trend is by those.
type trendCell struct {
	Year  int
	Group string
}

// trendCount is a row of ask/trend_totals and ask/trend_uses.
type trendCount struct {
	trendCell
	Papers int
}

// Share is how many of a year's papers use a marker, in all or in one country or venue.
type Share struct {
	Name                 string
	Year, Papers, Of     int
	Share                float64
	Kind, Country, Venue string
	Incomplete           bool `table:"-"`
}

// Group is its country or venue, if it has one.
func (s Share) Group() string { return cmp.Or(s.Country, s.Venue) }

// Trend returns, for each name and each year that has papers, the share of those that use the marker.
// By "country" (the first author's) or "venue", it has a row for each of these in each year, the largest first; by may be empty.
// Unknown names come back as errors, beside the other names' rows.
func (q Questions) Trend(ctx context.Context, by string, names ...string) (*table.Answer[Share], error) {
	if by != "" && by != byCountry && by != byVenue {
		return nil, fmt.Errorf("a trend is by country or by venue, not by %q", by)
	}
	q, err := q.choose(ctx)
	if err != nil {
		return nil, err
	}
	a := &table.Answer[Share]{Notes: q.filterNotes()}
	a.Hide(slices.DeleteFunc([]string{byCountry, byVenue}, func(column string) bool { return column == by })...)
	a.Notef("The share is of that year's papers. A paper counts if it names the marker in its methodology or experiment chapter.")
	totals, err := q.trendTotals(ctx, a, by)
	if err != nil {
		return nil, err
	}
	var unknown error
	done := map[string]bool{}
	for _, name := range names {
		m, notes, err := q.first(ctx, name)
		if unknown = errors.Join(unknown, err); err != nil || done[m.Key] {
			continue
		}
		done[m.Key], a.Notes = true, append(a.Notes, notes...)
		if err := q.addTrend(ctx, a, m, by, totals); err != nil {
			return nil, err
		}
	}
	if err := q.markIncomplete(ctx, a); err != nil {
		return nil, err
	}
	return a, unknown
}

func (q Questions) markIncomplete(ctx context.Context, a *table.Answer[Share]) error {
	c, err := Questions{DB: q.DB}.coverage(ctx)
	for i, s := range a.Rows {
		a.Rows[i].Incomplete = c.incomplete(s.Year)
	}
	if slices.ContainsFunc(a.Rows, func(s Share) bool { return s.Incomplete }) {
		c.noteIncomplete(a, "A year")
	}
	return err
}

func (q Questions) addTrend(ctx context.Context, a *table.Answer[Share], m sense, by string, totals []trendCount) error {
	users := map[trendCell]int{}
	params := q.scoped(neo.Params{"key": m.Key, "by": table.OrNull(by)})
	err := neo.Each(ctx, q.db(), "ask/trend_uses", params, func(c trendCount) { users[c.trendCell] = c.Papers })
	for _, of := range totals {
		papers := users[of.trendCell]
		row := Share{Name: m.Name, Year: of.Year, Papers: papers, Of: of.Papers, Share: float64(papers) / float64(of.Papers), Kind: m.Kind}
		if by == byCountry {
			row.Country = of.Group
		} else {
			row.Venue = of.Group
		}
		a.Rows = append(a.Rows, row)
	}
	return err
}

// trendTotals returns what the shares are of, in the order of the rows. It notes in the answer what it leaves out.
func (q Questions) trendTotals(ctx context.Context, a *table.Answer[Share], by string) ([]trendCount, error) {
	counts, err := neo.All[trendCount](ctx, q.db(), "ask/trend_totals", q.scoped(neo.Params{"by": table.OrNull(by)}))
	var totals []trendCount
	var all, noYear, noGroup int
	sizes := map[string]int{}
	for _, c := range counts {
		switch all += c.Papers; {
		case c.Year == 0:
			noYear += c.Papers
		case by != "" && c.Group == "":
			noGroup += c.Papers
		default:
			totals, sizes[c.Group] = append(totals, c), sizes[c.Group]+c.Papers
		}
	}
	slices.SortFunc(totals, func(a, b trendCount) int {
		return cmp.Or(sizes[b.Group]-sizes[a.Group], cmp.Compare(a.Group, b.Group), a.Year-b.Year)
	})
	if noYear > 0 {
		Gaps{Papers: all}.leftOut(a, noYear, "a year")
	}
	if noGroup > 0 {
		Gaps{Papers: all}.leftOut(a, noGroup, "a "+by)
	}
	if slices.ContainsFunc(totals, func(c trendCount) bool { return c.Papers < trend.Few }) {
		a.Notef("Some shares are of fewer than %d papers, and say little: quote their counts.", trend.Few)
	}
	if len(totals) == 0 {
		a.Notef("The table is empty: no paper is left to count.")
	}
	return totals, err
}

// TrendChart draws the answer of Trend as bars, for a terminal. It adds a note if it leaves something out.
func TrendChart(a *table.Answer[Share]) string { return trend.Bars(trendSeries(a)) }

// TrendSVG draws the answer of Trend as lines. It adds a note if it leaves something out.
func TrendSVG(a *table.Answer[Share]) (string, error) {
	series := trendSeries(a)
	if len(series) == 0 {
		return "", errors.New("there is nothing to draw")
	}
	return trend.SVG(series)
}

// trendSeries returns a series for each name or, in a trend by country or venue, for each name in the largest of those.
func trendSeries(a *table.Answer[Share]) []trend.Series {
	var rows []trend.Row
	by := byVenue
	for _, s := range a.Rows {
		point := trend.Point{Year: s.Year, Papers: s.Papers, Of: s.Of, Incomplete: s.Incomplete}
		rows = append(rows, trend.Row{Name: s.Name, Kind: s.Kind, Group: s.Group(), Point: point})
		if s.Country != "" {
			by = byCountry
		}
	}
	series, leftOut := trend.Gather(rows)
	if leftOut > 0 {
		a.Notef("Only those with most papers are drawn; the table by %s has %d more.", by, leftOut)
	}
	return series
}
