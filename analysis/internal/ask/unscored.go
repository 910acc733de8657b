package ask

import (
	"context"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/stage"
)

// Unscored is a stage of answers that no score bears on. Its database refuses a query on scores, so a corrected score skips it.
type Unscored[In, Out any] struct {
	Name  string
	Saved bool // in the workspace's cache, and not only in memory
	Ask   func(ctx context.Context, db *graph.DB, in In) (Out, error)
}

// Get returns the stage's result, which callers share.
func (u Unscored[In, Out]) Get(ctx context.Context, q Questions, in In) (Out, error) {
	return neo.Derived[In, Out]{
		Name: u.Name, Saved: u.Saved, Reads: []*neo.Layer{neo.Origins, neo.Counts, neo.Clusters},
		Read: func(ctx context.Context, db *neo.DB, in In) (Out, error) { return u.Ask(ctx, (*graph.DB)(db), in) },
	}.Now(ctx, q.db(), in)
}

// StageMemory returns where the database keeps the results of stages.
func (q Questions) StageMemory() *stage.Memory { return q.db().Memory() }
