// Package ask answers questions from the graph. It writes nothing.
//
// The numbers of formulas are those of the paper that docs/method.md follows.
package ask

import (
	"context"
	"maps"
	"slices"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// Questions answers from a graph. Call its methods inside graph.DB.Ask, which refuses a graph that is half written.
type Questions struct {
	DB       *graph.DB
	From, To int    // limit the years; 0 is no limit
	Atlas    string // a file with the content that MakeAtlas gives, or "none"; empty for the built-in atlas
	Depth    int    // limits Lineage and Roadmap to so many steps from the method; 0 is no limit
	Kind     string // limits the kind of marker or cluster; may be empty
	Limit    int    // lets an answer leave out the rows after so many, and count them as Omitted; 0 asks for all
	General  bool   // lets general terms, such as "neural network", into Top, Baselines, With, Paper, Compare and Matrix
	// Filter chooses the papers that List, Papers, Compare, Matrix, Trend, Top, Baselines, With, Leaderboard and Missing count. It may be nil.
	Filter *Filter

	chosen *choice // what the filter has come to, while a question is answered
}

// The kinds that questions single out. A scene is a kind of cluster, but not of marker.
const (
	methodKind  = "method"
	datasetKind = "dataset"
	sceneKind   = "scene"
)

// kinds returns the kind that is asked about, or else those given.
func (q Questions) kinds(otherwise ...string) []string {
	if q.Kind != "" {
		return []string{q.Kind}
	}
	return otherwise
}

func (q Questions) db() *neo.DB { return (*neo.DB)(q.DB) }

// scoped adds the years, the chosen papers, the kind and whether general terms count to a query's own parameters.
func (q Questions) scoped(own neo.Params) neo.Params {
	params := neo.Params{"from": table.OrNull(q.From), "to": table.OrNull(q.To), "kind": table.OrNull(q.Kind), "general": q.General}
	params["papers"] = nil
	if q.chosen != nil {
		params["papers"] = q.chosen.ids
	}
	maps.Copy(params, own)
	return params
}

// read returns a query's answer as it is.
func (q Questions) read(ctx context.Context, query string, params neo.Params) (*graph.Table, error) {
	return q.db().Table(ctx, query, q.scoped(params))
}

// coverage says how many loaded papers lack each fact, and which years they cover.
type coverage struct {
	Papers              int
	FirstYear, LastYear int
	NoYear, NoScene     int
	NoVenue             int
	NoCountry           int // for the first author
	NoCountries         int // for any author
}

const noPapers = "The graph has no papers yet: run `markergraph build PATH`."

// counted answers with a query, which may use $last for the last year that is covered. Explain adds the notes.
func (q Questions) counted(ctx context.Context, query string, own neo.Params, explain func(*graph.Table, coverage)) (*graph.Table, error) {
	params := q.scoped(own)
	c, err := neo.One[coverage](ctx, q.db(), "ask/coverage", params)
	if err != nil {
		return nil, err
	}
	params["last"] = c.LastYear
	t, err := q.db().Table(ctx, query, params)
	if err != nil {
		return nil, err
	}
	switch {
	case c.Papers > 0:
		explain(t, c)
	case q.chosen == nil:
		t.Notef(noPapers)
	}
	return t, nil
}

func (c coverage) leftOut(t *graph.Table, papers int, fact string) {
	t.Notef("Left out for lack of %s: %d of %d papers.", fact, papers, c.Papers)
}

func (q Questions) limitsYears() bool { return q.From+q.To > 0 }

func ifEmpty(t *graph.Table, why string) {
	if len(t.Rows) == 0 {
		t.Notef("The table is empty: %s.", why)
	}
}

// without returns a table less the columns that are not for showing.
func without(t *graph.Table, columns ...string) *graph.Table {
	return t.Select(slices.DeleteFunc(slices.Clone(t.Columns), func(c string) bool { return slices.Contains(columns, c) })...)
}
