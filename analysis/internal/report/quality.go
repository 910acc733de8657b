package report

import (
	"context"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
)

// latestRuns is how many runs the report lists; `markergraph runs` has all.
const latestRuns = 5

// addQuality adds the tables that say how far the figures can be trusted, and what reproduces them.
func (r *Report) addQuality(ctx context.Context) error {
	made, err := r.ask.DB.Provenance(ctx)
	if err != nil {
		return err
	}
	problems, err := r.ask.DB.Problems(ctx)
	if err != nil {
		return err
	}
	state, err := r.db().State(ctx)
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
		{"version", r.how.Version},
		{"extractor and model", strings.Join(made.Extractors, ", ")},
		{"flags and seed", state.Analysis},
		{"SHA-256 of the inputs", made.Inputs},
	}}
	const view = "quality"
	return r.add(ctx,
		figure{view: view, id: "sources", title: "Where years, venues and countries come from", ask: r.plain("report/sources")},
		figure{view: view, id: "skipped", title: "Skipped files", ask: r.private(known(skipped))},
		figure{view: view, id: "warnings", title: "Papers whose reading looks wrong", ask: r.private(r.ask.Warnings, "title", "warnings")},
		figure{view: view, id: "unmatched", title: "Metadata and corrections that match nothing", ask: r.private(known(unmatched))},
		figure{view: view, id: "close", title: "Votes that are too close to call", ask: r.plain("report/close")},
		figure{view: view, id: "runs", title: "The latest runs", ask: r.runs},
		figure{view: view, id: "reproduce", title: "What reproduces these figures", ask: known(reproduce)},
	)
}

func (r *Report) runs(ctx context.Context) (*graph.Table, error) {
	t, err := r.ask.Runs(ctx)
	if err != nil {
		return nil, err
	}
	t.Rows = t.Rows[:min(len(t.Rows), latestRuns)]
	if changes := r.db().Recorded(); changes != nil && len(t.Rows) > 0 { // this run, which stores its counts only when it ends
		cells := map[string]any{"status": "wrote this report"}
		for name, value := range changes {
			sameName := func(column string) bool { return strings.EqualFold(strings.ReplaceAll(column, "_", ""), name) }
			if at := slices.IndexFunc(t.Columns, sameName); at >= 0 {
				cells[t.Columns[at]] = value
			}
		}
		for column, cell := range cells {
			t.Rows[0][slices.Index(t.Columns, column)] = cell
		}
	}
	if r.how.NoFiles {
		return without(t, "error"), nil
	}
	return t, nil
}

// private is a question whose answer may name local files. A report for sharing keeps only some of its columns, or else counts its rows.
func (r *Report) private(ask question, shared ...string) question {
	return func(ctx context.Context) (*graph.Table, error) {
		t, err := ask(ctx)
		switch {
		case err != nil || !r.how.NoFiles || len(t.Rows) == 0:
			return t, err
		case len(shared) > 0:
			return t.Select(shared...), nil
		}
		counted := &graph.Table{Columns: t.Columns}
		counted.Notef("Left out, since this report names no local files: %s.", table.Count(len(t.Rows), "row"))
		return counted, nil
	}
}
