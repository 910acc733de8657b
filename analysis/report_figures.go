package analysis

import (
	"context"
	"fmt"

	"github.com/markergraph/markergraph/analysis/internal/report"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/biblio/region"
	"github.com/markergraph/markergraph/internal/output/table"
)

// chart draws a table that has rows, as SVG.
type chart func(*graph.Table) (string, error)

// figure says where a figure stands in the report, and how it is made.
type figure struct {
	view, id, title string
	ask             question
	draw            chart // nil for a plain table
}

func (r *reporter) add(ctx context.Context, figures ...figure) error {
	for _, f := range figures {
		t, err := f.ask(ctx)
		if err != nil {
			return err
		}
		made := report.Figure{View: f.view, ID: f.id, Title: f.title, Notes: t.Notes, Columns: t.Columns, Rows: t.Rows}
		if f.draw != nil && len(t.Rows) > 0 {
			if made.SVG, err = f.draw(t); err != nil {
				return fmt.Errorf("figure %s: %w", f.id, err)
			}
		}
		r.page.Figures = append(r.page.Figures, made)
	}
	return nil
}

// known is the question whose answer is at hand.
func known(t *graph.Table) question {
	return func(context.Context) (*graph.Table, error) { return t, nil }
}

// addFigures adds the figures of formulas (1)-(9) and of the most used markers. It needs the papers by year.
func (r *reporter) addFigures(ctx context.Context) error {
	countries, err := r.ask.countries(ctx)
	if err != nil {
		return err
	}
	venues, err := r.ask.venues(ctx)
	if err != nil {
		return err
	}
	for _, kind := range []string{methodKind, datasetKind} {
		if err := r.add(ctx, r.figuresOf(kind, countries, venues)...); err != nil {
			return err
		}
	}
	return r.add(ctx, figure{
		view: "spread", id: "spread-datasets", title: "How fast methods spread over datasets",
		ask: r.ask.SpreadOverDatasets, draw: decoded(report.Spread),
	}, figure{
		view: "spread", id: "spread-countries", title: "How methods spread between countries",
		ask: r.ask.SpreadBetweenCountries, draw: bars("degree", routeLabel),
	}, figure{
		view: "influence", id: "influence-methods", title: "The most influential methods",
		ask: r.ask.MethodInfluence, draw: bars("degree", labelIn("method")),
	}, figure{
		view: "influence", id: "influence-years", title: "Each year's most influential method",
		ask: r.ask.Winners,
	}, figure{
		view: "influence", id: "influence-scenes", title: "The scenes that take up most from others",
		ask: r.ask.SceneInfluence, draw: bars("pairs", labelIn("scene")),
	})
}

// figuresOf returns the figures that methods and datasets both have.
func (r *reporter) figuresOf(kind string, countries, venues *graph.Table) []figure {
	plural := kind + "s"
	ranking := func(ranks []report.Rank) (string, error) { return report.Ranking(ranks, r.page.ByYear) }
	return []figure{{
		view: "countries", id: "countries-" + plural, title: "Effective " + plural + " that each country introduced",
		ask: known(countries), draw: bars(plural, countryLabel),
	}, {
		view: "countries", id: "countries-" + kind + "-rate", title: "Effective " + plural + " per paper, in those countries",
		ask: known(countries), draw: rates(kind, countryLabel),
	}, {
		view: "venues", id: "venues-" + kind + "-rate",
		title: "Effective " + plural + " per paper, in the venues that introduced most (CCF tier)",
		ask:   known(venues), draw: rates(kind, venueLabel),
	}, {
		view: "top", id: "top-" + plural, title: "Each year's ten most used " + plural,
		ask: Questions{DB: r.ask.DB, Kind: kind}.Top, draw: decoded(ranking),
	}}
}

// label names a table's row in a chart.
type label func(t *graph.Table, row []any) string

func labelIn(column string) label {
	return func(t *graph.Table, row []any) string { return table.String(t.Cell(row, column)) }
}

func countryLabel(t *graph.Table, row []any) string {
	return region.Name(table.String(t.Cell(row, byCountry)))
}

func routeLabel(t *graph.Table, row []any) string {
	return region.Name(table.String(t.Cell(row, "from"))) + " → " + region.Name(table.String(t.Cell(row, "to")))
}

func venueLabel(t *graph.Table, row []any) string {
	name := table.String(t.Cell(row, byVenue))
	if tier := table.String(t.Cell(row, "tier")); tier != "" {
		return name + " (" + tier + ")"
	}
	return name
}

// decoded charts a table's rows as structs.
func decoded[T any](draw func([]T) (string, error)) chart {
	return func(t *graph.Table) (string, error) {
		rows, err := table.Decode[T](t)
		if err != nil {
			return "", err
		}
		return draw(rows)
	}
}

// bars charts the largest values of a column.
func bars(column string, name label) chart {
	return func(t *graph.Table) (string, error) {
		var all []report.Bar
		for _, row := range t.Rows {
			all = append(all, report.Bar{Label: name(t, row), Value: table.Float(t.Cell(row, column))})
		}
		return report.Bars(column, all)
	}
}

// rates charts one kind's columns of Countries or Venues.
func rates(kind string, name label) chart {
	return func(t *graph.Table) (string, error) {
		var all []report.Rate
		for _, row := range t.Rows {
			number := func(column string) float64 { return table.Float(t.Cell(row, column)) }
			all = append(all, report.Rate{
				Label: name(t, row), Papers: table.Int(t.Cell(row, "papers")), Introduced: number(kind + "s"),
				Rate: number(kind + "_rate"), Low: number(kind + "_low"), High: number(kind + "_high"),
			})
		}
		return report.Rates(kind, all)
	}
}
