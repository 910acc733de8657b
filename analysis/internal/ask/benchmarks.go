package ask

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// Contest is a row of Benchmarks.
type Contest struct {
	Key, Task, Dataset, Metric, Split string
	Conditions                        []string
	Papers                            int
	Leader                            string
	Value                             *float64
}

// LedBenchmark is a row of ask/benchmarks.
type LedBenchmark struct {
	Benchmark Benchmark
	Leader    string
	Value     *float64
}

// AllBenchmarks returns the benchmarks on the dataset that has a key, or on all if that is empty, the one of most papers first.
func (q Questions) AllBenchmarks(ctx context.Context, datasetKey string) ([]LedBenchmark, error) {
	rows, err := neo.All[LedBenchmark](ctx, q.db(), "ask/benchmarks", neo.Params{"key": table.OrNull(datasetKey)})
	byKey, sorted := make(map[string]LedBenchmark, len(rows)), make([]Benchmark, len(rows))
	for i, row := range rows {
		byKey[row.Benchmark.Key], sorted[i] = row, row.Benchmark
	}
	SortBenchmarks(sorted)
	for i, b := range sorted {
		rows[i] = byKey[b.Key]
	}
	return rows, err
}

// Benchmarks lists the contests that have a leader, task by task, and in each task the one of most papers first.
// The dataset and the task narrow the list, and may be empty.
func (q Questions) Benchmarks(ctx context.Context, dataset, task string) (*table.Answer[Contest], error) {
	a := &table.Answer[Contest]{}
	var d sense
	if dataset != "" {
		var err error
		if d, a.Notes, err = q.firstDataset(ctx, dataset); err != nil {
			return nil, err
		}
	}
	all, err := q.AllBenchmarks(ctx, d.Key)
	if err != nil {
		return nil, err
	}
	if task != "" {
		if all, err = q.forTask(ctx, all, task); err != nil {
			return nil, err
		}
	}
	places := map[string]int{"": len(all)} // of each task's first benchmark; those without one come last
	for i, led := range all {
		b := led.Benchmark
		if _, seen := places[b.Task]; !seen {
			places[b.Task] = i
		}
		if led.Leader != "" {
			a.Rows = append(a.Rows, Contest{
				Key: b.Key, Task: b.Task, Dataset: strings.TrimSpace(b.Dataset + " " + b.Version), Metric: b.Metric, Split: b.Split,
				Conditions: b.Conditions, Papers: b.Papers, Leader: led.Leader, Value: led.Value,
			})
		}
	}
	slices.SortStableFunc(a.Rows, func(x, y Contest) int { return cmp.Or(places[x.Task]-places[y.Task], y.Papers-x.Papers) })
	if len(a.Rows) == 0 {
		a.Notef("The table is empty: no benchmark here has a sure score from a comparison.")
	} else {
		a.Notef("`markergraph leaderboard --benchmark KEY` ranks one of them.")
	}
	if unled := len(all) - len(a.Rows); unled > 0 {
		a.Notef("Left out, since they have only doubtful scores, ablations or breakdowns: %s.", table.Count(unled, "benchmark"))
	}
	return a, nil
}

// forTask keeps the benchmarks of a task, which may go by any of its spellings. If there are none, the task must at least be known.
func (q Questions) forTask(ctx context.Context, all []LedBenchmark, task string) ([]LedBenchmark, error) {
	q.Kind = taskKind
	marker, _, unknown := q.first(ctx, task)
	fitting := map[string]bool{}
	all = slices.DeleteFunc(all, func(led LedBenchmark) bool {
		b := led.Benchmark
		if _, asked := fitting[b.Task]; !asked {
			fitting[b.Task] = b.IsFor(task) || unknown == nil && b.Task == marker.Name
		}
		return !fitting[b.Task]
	})
	if len(all) > 0 {
		return all, nil
	}
	return nil, unknown
}
