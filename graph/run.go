package graph

import (
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/progress"
)

// ErrLocked means that another run is writing.
var ErrLocked = neo.ErrLocked

// RunLayout is how a run's id gives the time of its start, in UTC.
const RunLayout = neo.RunLayout

// Run is the one writer's hold on the database.
type Run struct{ *DB }

// Update runs work under the lock, and records it as a (:Run). The lock is an open transaction,
// so the database frees it the moment that its holder dies.
func (db *DB) Update(ctx context.Context, command string, work func(*Run) error) error {
	return db.conn().Update(ctx, command, func(writer *neo.DB) error { return work(&Run{DB: (*DB)(writer)}) })
}

// Logf writes a line of progress.
func (r *Run) Logf(format string, args ...any) { r.conn().Log().Printf(format, args...) }

func (r *Run) step(name string, total int) *progress.Step {
	return r.conn().Log().Start(name, int64(total), false)
}

// markStale returns the statement which says that the facts have changed since they were linked.
func markStale() neo.Statement { return neo.SetState(neo.Params{"stale": true}) }

// background runs one write at a time, while its caller prepares the next. The caller ends with Wait.
type background struct{ errgroup.Group }

// start returns the error of an earlier write, if any.
func (b *background) start(write func() error) error {
	err := b.Wait()
	if err == nil {
		b.Go(write)
	}
	return err
}

// compute starts work that cannot be stopped, and returns what waits for its result. An interrupted run leaves the work behind.
func compute[T any](work func() T) func(context.Context) (T, error) {
	done := make(chan T, 1)
	go func() { done <- work() }()
	return func(ctx context.Context) (result T, err error) {
		select {
		case result = <-done:
			return result, nil
		case <-ctx.Done():
			return result, ctx.Err()
		}
	}
}
