// Package analysis draws conclusions from the graph, writes them back, and answers questions with them.
//
// Analyse does the writing, Questions the answering, and MakeReport puts the answers into one page.
package analysis

import (
	"context"

	"github.com/markergraph/markergraph/analysis/internal/conclude"
	"github.com/markergraph/markergraph/graph"
)

// Options steer the clustering: the counts MethodClusters, MetricClusters and SceneClusters, where 0 scales with the corpus, and the Seed.
type Options = conclude.Options

// Analyse derives everything from the graph, unless nothing has changed. It reports whether it did.
func Analyse(ctx context.Context, r *graph.Run, o Options) (bool, error) {
	return conclude.Run(ctx, r, o)
}

// LastOptions returns the options of the last analysis, or the defaults.
func LastOptions(ctx context.Context, db *graph.DB) (Options, error) {
	return conclude.LastOptions(ctx, db)
}
