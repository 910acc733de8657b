package report

import (
	"context"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/ask"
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
	_, options, err := r.ask.Revision(ctx)
	if err != nil {
		return err
	}
	outdated, err := r.ask.DB.Outdated(ctx)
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
		{"flags and seed", options},
		{"SHA-256 of the inputs", made.Inputs},
	}}
	if outdated != "" {
		reproduce.Notef("%s", outdated)
	}
	const view = "quality"
	warnings := r.private(ask.AsTable(r.ask.Warnings), "title", "warnings")
	return r.add(ctx,
		figure{view: view, id: "sources", title: "Where years, venues and countries come from", ask: ask.AsTable(r.ask.Sources)},
		figure{view: view, id: "skipped", title: "Skipped files", ask: r.private(known(skipped))},
		figure{view: view, id: "warnings", title: "Papers whose reading looks wrong", ask: warnings},
		figure{view: view, id: "joined", title: "Files that were joined", ask: r.private(ask.AsTable(r.ask.JoinedFiles), "title", "role")},
		figure{view: view, id: "unmatched", title: "Metadata and corrections that match nothing", ask: r.private(known(unmatched))},
		figure{view: view, id: "close", title: "Votes that are too close to call", ask: ask.AsTable(r.ask.CloseVotes)},
		figure{view: view, id: "runs", title: "The latest runs", ask: r.runs},
		figure{view: view, id: "reproduce", title: "What reproduces these figures", ask: known(reproduce)},
	)
}

func (r *Report) runs(ctx context.Context) (*graph.Table, error) {
	a, err := r.ask.Runs(ctx)
	if err != nil {
		return nil, err
	}
	a.Rows = a.Rows[:min(len(a.Rows), latestRuns)]
	if len(a.Rows) > 0 && a.Rows[0].Status == ask.OwnRun {
		a.Rows[0].Status = "wrote this report"
	}
	if a.Hide("run"); r.how.NoFiles {
		a.Hide("error")
	}
	return a.Table(), nil
}

// private is a question whose answer may name local files. A report for sharing keeps only some of its columns, or else counts its rows.
func (r *Report) private(question ask.Question, shared ...string) ask.Question {
	return func(ctx context.Context) (*graph.Table, error) {
		t, err := question(ctx)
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
