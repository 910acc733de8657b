package analysis

import (
	"context"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph"
)

// latestRuns is how many runs the report lists; `markergraph runs` has all.
const latestRuns = 5

// addQuality adds the tables that say how far the figures can be trusted, and what reproduces them.
func (r *reporter) addQuality(ctx context.Context, version string) error {
	made, err := r.ask.DB.Provenance(ctx)
	if err != nil {
		return err
	}
	problems, err := r.ask.DB.Problems(ctx)
	if err != nil {
		return err
	}
	state, err := r.ask.db().State(ctx)
	if err != nil {
		return err
	}
	skipped := &graph.Table{Columns: []string{"file", "reason"}}
	for _, s := range made.Skipped {
		skipped.Rows = append(skipped.Rows, []any{s.File, s.Reason})
	}
	unmatched := &graph.Table{Columns: []string{"problem"}}
	for _, problem := range problems {
		unmatched.Rows = append(unmatched.Rows, []any{problem})
	}
	reproduce := &graph.Table{Columns: []string{"what", "value"}, Rows: [][]any{
		{"version", version},
		{"extractor and model", strings.Join(made.Extractors, ", ")},
		{"flags and seed", state.Analysis},
		{"SHA-256 of the inputs", made.Inputs},
	}}
	const view = "quality"
	return r.add(ctx,
		figure{view: view, id: "sources", title: "Where years, venues and countries come from", ask: r.ask.plain("report/sources")},
		figure{view: view, id: "skipped", title: "Skipped files", ask: known(skipped)},
		figure{view: view, id: "warnings", title: "Papers whose reading looks wrong", ask: r.ask.Warnings},
		figure{view: view, id: "unmatched", title: "Metadata and corrections that match nothing", ask: known(unmatched)},
		figure{view: view, id: "close", title: "Votes that are too close to call", ask: r.ask.plain("report/close")},
		figure{view: view, id: "runs", title: "The latest runs", ask: r.runs},
		figure{view: view, id: "reproduce", title: "What reproduces these figures", ask: known(reproduce)},
	)
}

func (r *reporter) runs(ctx context.Context) (*graph.Table, error) {
	t, err := r.ask.Runs(ctx)
	if err != nil {
		return nil, err
	}
	t.Rows = t.Rows[:min(len(t.Rows), latestRuns)]
	status := slices.Index(t.Columns, "status")
	for _, run := range t.Rows {
		if run[status] == "running" { // it will have ended when the page is read
			run[status] = "wrote this report"
		}
	}
	return t, nil
}
