package report

import (
	"cmp"
	"context"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/biblio/region"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/output/table"
)

const (
	methodKind  = "method"
	datasetKind = "dataset"
)

// readingList is how many missing papers the report lists: more than anyone adds at once.
const readingList = 300

// figure says where a table stands in the report. The script finds its chart and its links by its id, in page/figures.js.
type figure struct {
	view, id, title string
	ask             ask.Question
}

func (r *Report) add(ctx context.Context, figures ...figure) error {
	for _, f := range figures {
		t, err := f.ask(ctx)
		if err != nil {
			return err
		}
		made := Figure{View: f.view, ID: f.id, Title: f.title, Notes: t.Notes, Columns: t.Columns, Rows: t.Rows}
		r.Page.Figures = append(r.Page.Figures, made)
	}
	return nil
}

// known is the question whose answer is at hand.
func known(t *graph.Table) ask.Question {
	return func(context.Context) (*graph.Table, error) { return t, nil }
}

// addFigures adds the figures of formulas (1)-(9), the most used markers, and what to read next.
func (r *Report) addFigures(ctx context.Context) error {
	countries, err := r.ask.Countries(ctx, ask.Counting{})
	if err != nil {
		return err
	}
	for i, rate := range countries.Rows {
		countries.Rows[i].Country = countryName(rate.Country)
	}
	venues, err := r.ask.Venues(ctx, ask.Counting{})
	if err != nil {
		return err
	}
	const share = "The share of papers that introduced a method or dataset, "
	err = r.add(ctx,
		figure{view: "countries", id: "countries-share", title: share + "by country", ask: known(countries.Table())},
		figure{view: "venues", id: "venues-share", title: share + "by venue (CCF tier)", ask: known(venues.Table())},
	)
	if err != nil {
		return err
	}
	for _, kind := range []string{methodKind, datasetKind} {
		if err := r.add(ctx, ratesOf(kind, countries.Table(), venues.Table())...); err != nil {
			return err
		}
	}
	top := func(kind string) ask.Question { return ask.AsTable(ask.Questions{DB: r.ask.DB, Kind: kind}.Top) }
	ofTypes := func(types ...string) ask.Question {
		return ask.AsTable(ask.Questions{DB: r.ask.DB, Kind: methodKind, Types: types}.Top)
	}
	rates := func(question func(context.Context, ask.Counting) (*table.Answer[ask.Rate], error)) ask.Question {
		return func(ctx context.Context) (*graph.Table, error) { return table.Of(question(ctx, ask.Counting{})) }
	}
	return r.add(ctx,
		figure{view: "institutions", id: "sector-share", title: share + "by sector", ask: rates(r.ask.Sectors)},
		figure{view: "institutions", id: "institution-share", title: share + "by institution", ask: rates(r.ask.Institutions)},
		figure{view: "top", id: "top-methods", title: "Each year's ten most used models and techniques",
			ask: ofTypes(marker.Model, marker.Technique)},
		figure{view: "top", id: "top-datasets", title: "Each year's ten most used datasets", ask: top(datasetKind)},
		figure{view: "top", id: "top-metrics", title: "Each year's ten most used metrics", ask: top("metric")},
		figure{view: "top", id: "top-parts", title: "Each year's ten most used layers, losses, optimisers and software",
			ask: ofTypes(marker.Layer, marker.Loss, marker.Optimiser, marker.Software)},
		figure{view: "top", id: "top-baselines", title: "Each year's ten most used baselines", ask: ask.AsTable(r.ask.Baselines)},
		figure{view: "baselines", id: "baselines", title: "The methods that papers compare their own with", ask: ask.AsTable(r.ask.AllBaselines)},
		figure{view: "missing", id: "missing", title: "Papers that yours rely on, and that you do not have", ask: r.missing},
		figure{view: "spread", id: "spread-datasets", title: "How fast methods spread over datasets", ask: ask.AsTable(r.ask.SpreadOverDatasets)},
		figure{view: "spread", id: "spread-countries", title: "How methods spread between countries", ask: r.routes},
		figure{view: "influence", id: "influence-methods", title: "The most influential methods", ask: ask.AsTable(r.ask.MethodInfluence)},
		figure{view: "influence", id: "influence-years", title: "Each year's most influential method", ask: ask.AsTable(r.ask.Winners)},
		figure{view: "influence", id: "influence-scenes", title: "The scenes that take up most from others",
			ask: ask.AsTable(r.ask.SceneInfluence)},
	)
}

// ratesOf returns the figures that methods and datasets both have.
func ratesOf(kind string, countries, venues *graph.Table) []figure {
	plural := kind + "s"
	return []figure{{
		view: "countries", id: "countries-" + plural, title: "Effective " + plural + " that each country introduced", ask: known(countries),
	}, {
		view: "countries", id: "countries-" + kind + "-rate", title: "Effective " + plural + " per paper, in those countries",
		ask: known(countries),
	}, {
		view: "venues", id: "venues-" + kind + "-rate",
		title: "Effective " + plural + " per paper, in the venues that introduced most (CCF tier)", ask: known(venues),
	}}
}

func countryName(code string) string { return cmp.Or(region.Name(code), code) }

func (r *Report) routes(ctx context.Context) (*graph.Table, error) {
	a, err := r.ask.SpreadBetweenCountries(ctx)
	if err != nil {
		return nil, err
	}
	for i, route := range a.Rows {
		a.Rows[i].From, a.Rows[i].To = countryName(route.From), countryName(route.To)
	}
	return a.Table(), nil
}

func (r *Report) missing(ctx context.Context) (*graph.Table, error) {
	a, err := r.ask.Missing(ctx)
	if err != nil {
		return nil, err
	}
	a.Notef("Each is the origin of the methods and datasets beside it. Of your papers, so many compare with one of those, or use it.")
	if len(a.Rows) > readingList {
		a.Notef("These are the first %d of %d; `markergraph missing --limit 0` lists all.", readingList, len(a.Rows))
		a.Rows = a.Rows[:readingList]
	}
	a.Hide("link")
	return a.Table(), nil
}
