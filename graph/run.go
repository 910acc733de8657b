package graph

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"
	"golang.org/x/sync/errgroup"

	"github.com/markergraph/markergraph/cypher"
	"github.com/markergraph/markergraph/internal/output/progress"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/store"
)

// ErrLocked means that another run is writing.
var ErrLocked = errors.New("another run holds the lock")

// Run is the one writer's hold on the database.
type Run struct {
	*DB
	id      string
	lock    neo4j.ExplicitTransaction
	changes map[string]any
}

// Update runs work under the lock, and records it as a (:Run). The lock is an open transaction,
// so the database frees it the moment that its holder dies.
func (db *DB) Update(ctx context.Context, command string, work func(*Run) error) error {
	if err := db.prepare(ctx); err != nil {
		return err
	}
	session := db.session(ctx, neo4j.AccessModeWrite)
	ending, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(3*time.Second, cancel) })()
	defer session.Close(ending)
	lock, err := db.acquire(ctx, session)
	if err != nil {
		return err
	}
	r := &Run{DB: db, id: time.Now().UTC().Format("20060102T150405.000000Z"), lock: lock, changes: map[string]any{}}
	host, _ := os.Hostname()
	if err := r.write(ctx, "runs/begin", store.Params{"id": r.id, "command": command, "host": host, "pid": os.Getpid()}); err != nil {
		return err
	}
	err = work(r)
	r.changes["status"] = "done"
	if err != nil {
		r.changes["status"], r.changes["error"] = "failed", table.Shorten(err.Error(), 500)
	}
	if ctx.Err() != nil {
		r.changes["status"], r.changes["error"] = "interrupted", nil
	}
	if ended := r.write(ending, "runs/end", store.Params{"id": r.id, "changes": r.changes}); err == nil {
		return ended
	}
	return err
}

// acquire cannot ask whether the lock is free, so it tries with a time limit first.
func (db *DB) acquire(ctx context.Context, session neo4j.SessionWithContext) (lock neo4j.ExplicitTransaction, err error) {
	for _, limit := range []time.Duration{3 * time.Second, 0} {
		if lock != nil {
			_ = lock.Rollback(ctx)
		}
		if lock, err = session.BeginTransaction(ctx, neo4j.WithTxTimeout(limit)); err != nil {
			return nil, explain("lock", err)
		}
		wait, cancel := context.WithTimeout(ctx, 10*time.Second)
		err = run(wait, lock, cypher.Get("runs/lock"))
		cancel()
		if err == nil {
			continue
		}
		holders, _ := db.read(ctx, "runs/holder", nil)
		if len(holders.Rows) == 0 {
			return nil, explain("lock", err)
		}
		h := holders.Rows[0]
		return nil, fmt.Errorf("%w: `%s`, process %d on %s, since %s", ErrLocked, h[0], h[1], h[2], h[3])
	}
	return lock, nil
}

func run(ctx context.Context, tx neo4j.ExplicitTransaction, query string) error {
	result, err := tx.Run(ctx, query, nil)
	if err == nil {
		_, err = result.Consume(ctx)
	}
	return err
}

// commit writes statements in one transaction, if the lock still holds: a restart of the database would have freed it.
func (r *Run) commit(ctx context.Context, statements ...statement) error {
	if err := run(ctx, r.lock, "RETURN 1"); err != nil {
		return explain("lock", err)
	}
	return r.transact(ctx, statements...)
}

// write runs a named query of package cypher.
func (r *Run) write(ctx context.Context, name string, params store.Params) error {
	return r.commit(ctx, statement{name, params})
}

// writeRows runs a named query on $rows, a few thousand at a time.
func (r *Run) writeRows(ctx context.Context, name string, rows []any) error {
	for chunk := range slices.Chunk(rows, 4000) {
		if err := r.write(ctx, name, store.Params{"rows": chunk}); err != nil {
			return err
		}
	}
	return nil
}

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

// record notes on the (:Run) what it changed.
func (r *Run) record(name string, value any) { r.changes[name] = value }

// Logf writes a line of progress.
func (r *Run) Logf(format string, args ...any) { r.log.Printf(format, args...) }

func (r *Run) step(name string, total int) *progress.Step {
	return r.log.Start(name, int64(total), false)
}

func set(values store.Params) statement {
	return statement{"schema/set", store.Params{"values": values}}
}

// analyse links what is new, and then calls conclude, unless neither the graph nor the options have
// changed since it last finished. It reports whether it did.
func (r *Run) analyse(ctx context.Context, options string, conclude func() error) (bool, error) {
	if err := r.link(ctx); err != nil {
		return false, err
	}
	s, err := r.state(ctx)
	if err != nil || s.stage == Analysed && s.analysis == options {
		return false, err
	}
	if err := r.commit(ctx, set(store.Params{"stage": string(analysing), "analysis": options})); err != nil {
		return false, err
	}
	if err := conclude(); err != nil {
		return false, err
	}
	return true, r.commit(ctx, set(store.Params{"stage": string(Analysed)}))
}
