package report

import (
	"cmp"
	"context"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/biblio/region"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// readingList is how many missing papers the report lists: more than anyone adds at once.
const readingList = 300

// figure says where a table stands in the report. The script finds its chart and its links by its id, in page/figures.js.
type figure struct {
	view, id, title string
	ask             question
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
func known(t *graph.Table) question {
	return func(context.Context) (*graph.Table, error) { return t, nil }
}

// addFigures adds the figures of formulas (1)-(9), the most used markers, and what to read next.
func (r *Report) addFigures(ctx context.Context) error {
	countries, err := withCountryNames(r.countries, "country")(ctx)
	if err != nil {
		return err
	}
	venues, err := r.ask.Venues(ctx, ask.Counting{})
	if err != nil {
		return err
	}
	for _, kind := range []string{methodKind, datasetKind} {
		if err := r.add(ctx, ratesOf(kind, countries, venues)...); err != nil {
			return err
		}
	}
	top := func(kind string) question { return ask.Questions{DB: r.ask.DB, Kind: kind}.Top }
	routes := withCountryNames(r.ask.SpreadBetweenCountries, "from", "to")
	return r.add(ctx,
		figure{view: "top", id: "top-methods", title: "Each year's ten most used methods", ask: top(methodKind)},
		figure{view: "top", id: "top-datasets", title: "Each year's ten most used datasets", ask: top(datasetKind)},
		figure{view: "top", id: "top-metrics", title: "Each year's ten most used metrics", ask: top("metric")},
		figure{view: "top", id: "top-baselines", title: "Each year's ten most used baselines", ask: r.ask.Baselines},
		figure{view: "baselines", id: "baselines", title: "The methods that papers compare their own with", ask: r.baselines},
		figure{view: "missing", id: "missing", title: "Papers that yours rely on, and that you do not have", ask: r.missing},
		figure{view: "spread", id: "spread-datasets", title: "How fast methods spread over datasets", ask: r.ask.SpreadOverDatasets},
		figure{view: "spread", id: "spread-countries", title: "How methods spread between countries", ask: routes},
		figure{view: "influence", id: "influence-methods", title: "The most influential methods", ask: r.ask.MethodInfluence},
		figure{view: "influence", id: "influence-years", title: "Each year's most influential method", ask: r.ask.Winners},
		figure{view: "influence", id: "influence-scenes", title: "The scenes that take up most from others", ask: r.ask.SceneInfluence},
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

// withCountryNames puts names in place of the codes in some columns of an answer.
func withCountryNames(ask question, columns ...string) question {
	return func(ctx context.Context) (*graph.Table, error) {
		t, err := ask(ctx)
		if err != nil {
			return nil, err
		}
		for _, column := range columns {
			at := slices.Index(t.Columns, column)
			for _, row := range t.Rows {
				code := table.String(row[at])
				row[at] = cmp.Or(region.Name(code), code)
			}
		}
		return t, nil
	}
}

func (r *Report) baselines(ctx context.Context) (*graph.Table, error) {
	t, err := r.plain("report/baselines")(ctx)
	if len(t.Rows) == 0 {
		t.Notef("The table is empty: no paper has a baseline that another paper uses too.")
	}
	return t, err
}

func (r *Report) missing(ctx context.Context) (*graph.Table, error) {
	t, err := r.ask.Missing(ctx)
	if err != nil {
		return nil, err
	}
	t.Notef("Each is the origin of the methods and datasets beside it. Of your papers, so many compare with one of those, or use it.")
	if len(t.Rows) > readingList {
		t.Notef("These are the first %d of %d; `markergraph missing --limit 0` lists all.", readingList, len(t.Rows))
		t.Rows = t.Rows[:readingList]
	}
	return without(t, "link"), nil
}

// without returns a table less the columns that are not for showing.
func without(t *graph.Table, columns ...string) *graph.Table {
	return t.Select(slices.DeleteFunc(slices.Clone(t.Columns), func(c string) bool { return slices.Contains(columns, c) })...)
}

const (
	methodKind  = "method"
	datasetKind = "dataset"
)

// question gives one table.
type question func(context.Context) (*graph.Table, error)

func (r *Report) db() *neo.DB { return (*neo.DB)(r.ask.DB) }

func (r *Report) plain(query string) question {
	return func(ctx context.Context) (*graph.Table, error) { return r.db().Table(ctx, query, nil) }
}

func (r *Report) countries(ctx context.Context) (*graph.Table, error) {
	return r.ask.Countries(ctx, ask.Counting{})
}

func inTurn(steps ...func() error) error {
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}
