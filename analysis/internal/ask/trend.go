package ask

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/trend"
	"github.com/markergraph/markergraph/graph"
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

// Trend returns, for each name and each year that has papers, the share of those that use the marker.
// By "country" (the first author's) or "venue", it has a row for each of these in each year, the largest first; by may be empty.
// Unknown names come back as errors, beside the other names' rows.
func (q Questions) Trend(ctx context.Context, by string, names ...string) (*graph.Table, error) {
	t := &graph.Table{Columns: []string{"name", "year", "papers", "of", "share", "kind"}}
	if by != "" {
		if by != "country" && by != "venue" {
			return nil, fmt.Errorf("a trend is by country or by venue, not by %q", by)
		}
		t.Columns = append(t.Columns, by)
	}
	q, err := q.choose(ctx)
	if err != nil {
		return nil, err
	}
	t.Notef("The share is of that year's papers. A paper counts if it names the marker in its methodology or experiment chapter.")
	totals, err := q.trendTotals(ctx, t, by)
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
		done[m.Key], t.Notes = true, append(t.Notes, notes...)
		if err := q.addTrend(ctx, t, m, by, totals); err != nil {
			return nil, err
		}
	}
	return q.noted(t), unknown
}

func (q Questions) addTrend(ctx context.Context, t *graph.Table, m sense, by string, totals []trendCount) error {
	users := map[trendCell]int{}
	params := q.scoped(neo.Params{"key": m.Key, "by": table.OrNull(by)})
	err := neo.Each(ctx, q.db(), "ask/trend_uses", params, func(c trendCount) { users[c.trendCell] = c.Papers })
	for _, of := range totals {
		papers := users[of.trendCell]
		row := []any{m.Name, of.Year, papers, of.Papers, float64(papers) / float64(of.Papers), m.Kind}
		if by != "" {
			row = append(row, of.Group)
		}
		t.Rows = append(t.Rows, row)
	}
	return err
}

// trendTotals returns what the shares are of, in the order of the rows. It notes in the table what it leaves out.
func (q Questions) trendTotals(ctx context.Context, t *graph.Table, by string) ([]trendCount, error) {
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
		coverage{Papers: all}.leftOut(t, noYear, "a year")
	}
	if noGroup > 0 {
		coverage{Papers: all}.leftOut(t, noGroup, "a "+by)
	}
	if slices.ContainsFunc(totals, func(c trendCount) bool { return c.Papers < trend.Few }) {
		t.Notef("Some shares are of fewer than %d papers, and say little: quote their counts.", trend.Few)
	}
	if len(totals) == 0 {
		t.Notef("The table is empty: no paper is left to count.")
	}
	return totals, err
}

// TrendChart draws the answer of Trend as bars, for a terminal. It adds a note to the table if it leaves something out.
func TrendChart(t *graph.Table) string { return trend.Bars(trendSeries(t)) }

// TrendSVG draws the answer of Trend as lines. It adds a note to the table if it leaves something out.
func TrendSVG(t *graph.Table) (string, error) {
	series := trendSeries(t)
	if len(series) == 0 {
		return "", errors.New("there is nothing to draw")
	}
	return trend.SVG(series)
}

// trendSeries returns a series for each name or, in a trend by country or venue, for each name in the largest of those.
func trendSeries(t *graph.Table) []trend.Series {
	by := ""
	if last := t.Columns[len(t.Columns)-1]; last != "kind" {
		by = last
	}
	var rows []trend.Row
	for _, row := range t.Rows {
		r := trend.Row{Name: table.String(t.Cell(row, "name")), Kind: table.String(t.Cell(row, "kind"))}
		r.Point = trend.Point{Year: table.Int(t.Cell(row, "year")), Papers: table.Int(t.Cell(row, "papers")), Of: table.Int(t.Cell(row, "of"))}
		if by != "" {
			r.Group = table.String(t.Cell(row, by))
		}
		rows = append(rows, r)
	}
	series, leftOut := trend.Gather(rows)
	if leftOut > 0 {
		t.Notef("Only those with most papers are drawn; the table by %s has %d more.", by, leftOut)
	}
	return series
}
