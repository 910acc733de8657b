package assistant

import (
	"context"
	"errors"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/internal/output/table"
)

type benchmarksArguments struct {
	limited
	Dataset string `json:"dataset,omitempty" jsonschema:"only those on this dataset"`
	Task    string `json:"task,omitempty" jsonschema:"only those for this task, or for one under it"`
}

func benchmarks(ctx context.Context, q analysis.Questions, in benchmarksArguments) (answer, error) {
	t, err := table.Of(q.Benchmarks(ctx, in.Dataset, in.Task))
	return brief(t, err, in.rows(usualRows), "")
}

type baselinesArguments struct {
	choosing
	Datasets []string `json:"datasets" jsonschema:"such as ETTh1 and Weather"`
	Metrics  []string `json:"metrics,omitempty" jsonschema:"the default is the one that most papers report"`
	Where    []string `json:"where,omitempty" jsonschema:"conditions, such as 96, 5-shot or en-de"`
	Task     string   `json:"task,omitempty" jsonschema:"such as forecasting"`
}

func baselines(ctx context.Context, q analysis.Questions, in baselinesArguments) (answer, error) {
	if len(in.Datasets) == 0 {
		return answer{}, errors.New("name at least one dataset")
	}
	q = in.among(q)
	q.Limit = in.rows(usualRows) // of methods
	what := analysis.Tabling{Datasets: in.Datasets, Metrics: in.Metrics, Ranking: analysis.Ranking{Where: in.Where, Task: in.Task}}
	grid, err := q.BaselineTable(ctx, what)
	if err != nil {
		return answer{}, err
	}
	return brief(grid.Table(), nil, len(grid.Rows), "printed scaled paper_id")
}
