package ask

import (
	"context"
	"slices"

	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/vocab"
)

// TaskShare is the part of a year's ten most used datasets that belongs to a task.
type TaskShare struct {
	Year       int
	ShareOfTop float64
	Incomplete bool
	Datasets   []string
	Of         int `table:"-"` // the year's papers
}

// TaskShares returns the paper's Table 5, for any task.
func (q Questions) TaskShares(ctx context.Context, name string) (*table.Answer[TaskShare], error) {
	task, err := q.task(ctx, name)
	if err != nil {
		return nil, err
	}
	q.Kind = datasetKind
	top, err := q.Top(ctx)
	if err != nil {
		return nil, err
	}
	keys := []string{}
	for _, r := range top.Rows {
		keys = append(keys, r.Key)
	}
	slices.Sort(keys)
	own, err := neo.All[string](ctx, q.db(), "ask/of_task", neo.Params{"keys": slices.Compact(keys), "task": task.Key})
	a := &table.Answer[TaskShare]{Notes: top.Notes, Caveats: top.Caveats}
	for _, r := range top.Rows {
		if r.Rank == 1 {
			a.Rows = append(a.Rows, TaskShare{Year: r.Year, Incomplete: r.Incomplete, Of: r.Of})
		}
		if year := &a.Rows[len(a.Rows)-1]; slices.Contains(own, r.Key) {
			year.Datasets, year.ShareOfTop = append(year.Datasets, r.Name), year.ShareOfTop+r.ShareOfTop
		}
	}
	a.Caveatf("A dataset belongs to the commonest main task of its users, and to the broader ones above that.")
	return a, err
}

// task finds a task by any of its names.
func (q Questions) task(ctx context.Context, name string) (sense, error) {
	if common, known := vocab.LookupTask(name); known {
		name = common.Name
	}
	task, _, err := Questions{DB: q.DB, Kind: taskKind}.first(ctx, name)
	return task, err
}
