package main

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
)

func trendCommand() *cli.Command {
	limit := count("limit", "show the first `N` rows; 0 shows all", 0)
	limit.DefaultText = "all, but the top rows of a table with --by"
	return &cli.Command{
		Name: "trend", Usage: "show each year's share of papers that use a marker", ArgsUsage: "NAME...", Category: surveying,
		Description: "Examples:\n   markergraph trend LSTM Transformer --format chart\n" +
			"   markergraph trend LSTM Transformer --no-surveys --format svg > trend.svg\n   markergraph trend BERT --by country",
		Flags: chooserFlags([]cli.Flag{
			kindFlag(), choice("by", "count each year as a whole, or by the first author's country, or by venue", "year", "country", "venue"),
			choice("format", "the form of the answer", "table", "json", "csv", "chart", "svg"), limit,
		}),
		Action: runTrend,
	}
}

func runTrend(c *cli.Context) error {
	by := c.String("by")
	if by == "year" {
		by = ""
	}
	var t *table.Answer[analysis.Share]
	var unknown error
	err := consult(c, graph.Linked, func(q analysis.Questions) error {
		t, unknown = q.Trend(c.Context, by, c.Args().Slice()...)
		if t == nil { // with an answer, the error is only about names that are unknown
			return unknown
		}
		return nil
	})
	if err != nil {
		return err
	}
	if unknown != nil && len(t.Rows) == 0 {
		t.Notes = nil
		if c.String("format") != "json" && c.String("format") != "csv" {
			return unknown
		}
	}
	return errors.Join(showTrend(c, t, by), unknown)
}

func showTrend(c *cli.Context, t *table.Answer[analysis.Share], by string) (err error) {
	var drawing string
	switch format := c.String("format"); {
	case format == "chart":
		drawing = analysis.TrendChart(t)
	case format == "svg":
		drawing, err = analysis.TrendSVG(t)
	case format != "table":
		return show(c, t.Table())
	case by != "":
		return show(c, yearsAcross(t, by))
	default:
		return showRows(c, t.Select("name", "year", "papers", "of", "share"), c.Int("limit")) // a cut would hide the latest years
	}
	if err == nil {
		_, err = io.WriteString(c.App.Writer, drawing)
	}
	showNotes(c, t.Table())
	return err
}

// yearsInTable is how many fit a terminal side by side.
const yearsInTable = 8

// yearsAcross gives each name one row in each country or venue, with its counts in all years, and in each of the last.
func yearsAcross(t *table.Answer[analysis.Share], by string) *graph.Table {
	type series struct{ name, kind, group string }
	type counts struct {
		papers, of int
		years      map[int]string
	}
	var order []series
	all, years, places := map[series]*counts{}, map[int]bool{}, map[string]int{}
	for _, row := range t.Rows {
		s := series{name: row.Name, kind: row.Kind, group: row.Group()}
		if all[s] == nil {
			order, all[s] = append(order, s), &counts{years: map[int]string{}}
		}
		if places[s.group] == 0 {
			places[s.group] = len(order)
		}
		all[s].papers, all[s].of = all[s].papers+row.Papers, all[s].of+row.Of
		all[s].years[row.Year], years[row.Year] = fmt.Sprintf("%d/%d", row.Papers, row.Of), true
	}
	slices.SortStableFunc(order, func(a, b series) int { return places[a.group] - places[b.group] }) // so that a cut spares every name
	shown := slices.Sorted(maps.Keys(years))[max(0, len(years)-yearsInTable):]
	across := &graph.Table{Columns: []string{"name", by, "papers", "of", "share"}, Notes: t.Notes}
	for _, year := range shown {
		across.Columns = append(across.Columns, strconv.Itoa(year))
	}
	for _, s := range order {
		row := []any{s.name, s.group, all[s].papers, all[s].of, float64(all[s].papers) / float64(all[s].of)}
		for _, year := range shown {
			row = append(row, table.OrNull(all[s].years[year]))
		}
		across.Rows = append(across.Rows, row)
	}
	across.Notef("The first three numbers are of all years together. JSON and CSV have a row for each year.")
	return across
}
