package graph

import (
	"context"

	"github.com/markergraph/markergraph/graph/internal/scores"
	"github.com/markergraph/markergraph/internal/neo"
)

var benchmarkNodes = nodeKind[*scores.Benchmark]{
	plural: "benchmarks", id: func(b *scores.Benchmark) string { return b.Key }, row: benchmarkRow, linked: true,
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
