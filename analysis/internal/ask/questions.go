// Package ask answers questions from the graph. It writes nothing.
//
// An answer is a table.Answer, whose rows are structs. The numbers of formulas are those of the paper that docs/method.md follows.
package ask

import (
	"context"
	"maps"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/progress"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/stage"
)

// Questions answers from a graph. Call its methods inside graph.DB.Ask, which refuses a graph that is half written.
type Questions struct {
	DB       *graph.DB
	From, To int    // limit the years; 0 is no limit
	Atlas    string // a file with the content that MakeAtlas gives, or "none"; empty for the built-in atlas
	About    string // words on the subject, by which Cite chooses among the senses of a name; may be empty
	Depth    int    // limits Lineage and Roadmap to so many steps from the method; 0 is no limit
	Kind     string // limits the kind of marker or cluster; may be empty
	Limit    int    // lets an answer leave out the rows after so many, and count them as Omitted; 0 asks for all
	General  bool   // lets general terms, such as "neural network", into Top, Baselines, With, Paper, Compare and Matrix
	// Types limits Top, Baselines and With to methods of some types, such as "model". It may be empty.
	Types []string
	// Filter chooses the papers that List, Papers, Compare, Matrix, Trend, Top, Baselines, With, Leaderboard and Missing count. It may be nil.
	Filter *Filter
	// Memory keeps what was worked out for each paper and marker. It pays for a report, which asks about all of them. It may be nil.
	Memory *stage.Memory

	chosen *choice // what the filter has come to, while a question is answered
}

// The kinds that questions single out. A scene is a kind of cluster, but not of marker.
const (
	methodKind  = "method"
	datasetKind = "dataset"
	metricKind  = "metric"
	taskKind    = "task"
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

// Log takes the progress of long work on the graph.
func (q Questions) Log() progress.Log { return q.db().Log() }

// scoped adds the years, the chosen papers, the kind and whether general terms count to a query's own parameters.
func (q Questions) scoped(own neo.Params) neo.Params {
	params := neo.Params{"from": table.OrNull(q.From), "to": table.OrNull(q.To), "kind": table.OrNull(q.Kind), "general": q.General}
	params["papers"], params["types"] = nil, nil
	if len(q.Types) > 0 {
		params["types"] = q.Types
	}
	if q.chosen != nil {
		params["papers"] = q.chosen.ids
	}
	maps.Copy(params, own)
	return params
}

// read answers with the rows of a query, and what the filter has to say.
func read[Row any](ctx context.Context, q Questions, query string, params neo.Params) (*table.Answer[Row], error) {
	rows, err := neo.All[Row](ctx, q.db(), query, q.scoped(params))
	return answerOf(q, rows), err
}

func answerOf[Row any](q Questions, rows []Row) *table.Answer[Row] {
	return &table.Answer[Row]{Rows: rows, Notes: q.filterNotes(), Caveats: q.filterNotes()}
}

// noter is an answer with any type of row.
type noter interface {
	Len() int
	Notef(format string, args ...any)
	Caveatf(format string, args ...any)
}

func (q Questions) limitsYears() bool { return q.From+q.To > 0 }

// takesYear reports whether a paper of a year counts. One without a year is of no period.
func (q Questions) takesYear(year int) bool {
	return !q.limitsYears() || year != 0 && year >= q.From && (q.To == 0 || year <= q.To)
}

func ifEmpty(a noter, why string) {
	if a.Len() == 0 {
		a.Notef("The table is empty: %s.", why)
	}
}
