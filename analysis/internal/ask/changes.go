package ask

import (
	"context"
	"encoding/json"
	"math"
	"time"

	"github.com/markergraph/markergraph/analysis/internal/history"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// Changes returns what has changed since a date or after a run or, if since is empty, in the last run that analysed the graph.
func (q Questions) Changes(ctx context.Context, since string) (history.Account, error) {
	if since == "" {
		return q.account(ctx, neo.Params{"from": "", "runs": 1, "news": false})
	}
	from, err := history.ParseSince(since, time.Now())
	if err != nil {
		return history.Account{}, err
	}
	a, err := q.account(ctx, neo.Params{"from": from.UTC().Format(graph.RunLayout), "runs": math.MaxInt32, "news": true})
	a.Period = history.SincePeriod(from)
	return a, err
}

// News returns the changes of so many of the latest runs that had any.
func (q Questions) News(ctx context.Context, runs int) (history.Account, error) {
	return q.account(ctx, neo.Params{"from": "", "runs": runs, "news": true})
}

// account gives the period of the earliest run that it has.
func (q Questions) account(ctx context.Context, params neo.Params) (history.Account, error) {
	type run struct {
		ID      string
		Changes []string
	}
	runs, err := neo.All[run](ctx, q.db(), "history/changes", params)
	a := history.Account{Period: "so far"}
	for _, r := range runs {
		a.Period = history.RunPeriod(r.ID)
		for _, text := range r.Changes {
			c := history.Change{Run: r.ID}
			if err := json.Unmarshal([]byte(text), &c); err != nil {
				return a, err
			}
			a.Changes = append(a.Changes, c)
		}
	}
	return a, err
}

// ChangeRows returns an account as rows, each with its sentence.
func ChangeRows(a history.Account) *table.Answer[history.Change] {
	rows := &table.Answer[history.Change]{}
	for _, c := range a.Changes {
		c.Text = string(c.Event) + ": " + c.Sentence()
		rows.Rows = append(rows.Rows, c)
	}
	if len(a.Changes) == 0 {
		rows.Notef("%s", a.Nothing())
	}
	return rows
}

// addedSince returns the first value of a paper's `added` that the filter lets through, or nil for any.
func (f *Filter) addedSince() (any, error) {
	if f.Since == "" {
		return nil, nil
	}
	from, err := history.ParseSince(f.Since, time.Now())
	return from.Add(time.Second - 1).UTC().Format(time.RFC3339), err // rounded up, since `added` has whole seconds
}
