package graph

import (
	"context"

	"github.com/markergraph/markergraph/graph/internal/scores"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

var benchmarkNodes = nodeKind[*scores.Benchmark]{
	plural: "benchmarks", id: func(b *scores.Benchmark) string { return b.Key }, idField: "key", row: benchmarkRow, linked: true,
}

func benchmarkRow(b *scores.Benchmark) neo.Params {
	return neo.Params{
		"key": b.Key, "name": b.Name, "datasetKey": b.DatasetKey, "taskKey": table.OrNull(b.TaskKey), "metric": b.Metric, "metricId": b.MetricID,
		"version": table.OrNull(b.Version), "split": table.OrNull(b.Split), "subset": table.OrNull(b.Subset),
		"conditions": append([]string{}, b.Conditions...), "setup": b.Setup, "lower": b.Lower, "basis": b.Basis,
		"papers": b.Papers, "first": b.First, "place": b.Place, "likelySplit": table.OrNull(b.LikelySplit), "scores": b.Scores,
	}
}

// upsertBenchmarks brings the benchmarks and the tree of tasks in line. It needs the markers.
func (r *Run) upsertBenchmarks(ctx context.Context, all []*scores.Benchmark) error {
	step := r.step("Writing benchmarks", len(all))
	defer step.End()
	held, err := benchmarkNodes.upsert(ctx, r, all, step.Add)
	if err != nil {
		return err
	}
	if err := neo.WriteRows(ctx, r.conn(), "link/drop_benchmarks", benchmarkNodes.gone(held, all)); err != nil {
		return err
	}
	return r.conn().Write(ctx, "link/put_task_tree", nil)
}
