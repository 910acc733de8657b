package neo

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"github.com/markergraph/markergraph/internal/output/table"
)

// ErrLocked means that another run is writing.
var ErrLocked = errors.New("another run holds the lock")

// run is the one writer's hold on the database.
type run struct {
	asking  sync.Mutex // one writer at a time may ask whether the lock still holds
	lock    neo4j.ExplicitTransaction
	began   time.Time // in UTC
	changes Params    // for the (:Run)
}

const (
	lockTrial    = 3 * time.Second  // a lock that is not free by then is another run's
	lockPatience = 10 * time.Second // in case the server does not keep that limit
	farewell     = 3 * time.Second  // for an interrupted run to record its end
	maxErrorText = 500              // characters of a failure that a (:Run) keeps
)

// Update gives work a DB that may write, and records it as a (:Run). The lock is an open transaction,
// so the database frees it the moment that its holder dies.
func (db *DB) Update(ctx context.Context, command string, work func(*DB) error) error {
	if err := db.prepare(ctx); err != nil {
		return err
	}
	session := db.session(ctx, neo4j.AccessModeWrite, fetchSize)
	ending, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(farewell, cancel) })()
	defer session.Close(ending)
	lock, err := db.acquire(ctx, session)
	if err != nil {
		return err
	}
	writer := *db
	writer.run = &run{lock: lock, began: time.Now().UTC(), changes: Params{}}
	id := writer.RunID()
	host, _ := os.Hostname()
	if err := writer.Write(ctx, "runs/begin", Params{"id": id, "command": command, "host": host, "pid": os.Getpid()}); err != nil {
		return err
	}
	err = work(&writer)
	defer db.Memory().Settle()
	switch {
	case ctx.Err() != nil:
		writer.Record("status", "interrupted")
	case err != nil:
		writer.Record("status", "failed")
		writer.Record("error", table.Shorten(err.Error(), maxErrorText))
	default:
		writer.Record("status", "done")
	}
	if ended := writer.Write(ending, "runs/end", Params{"id": id, "changes": writer.run.changes}); err == nil {
		return ended
	}
	return err
}

// RunLayout is how a run's id gives the time of its start. Ids sort as the times do.
const RunLayout = "20060102T150405.000000Z"

// Began returns when the run started, in UTC.
func (db *DB) Began() time.Time { return db.run.began }

// RunID returns the id of its (:Run).
func (db *DB) RunID() string { return db.Began().Format(RunLayout) }

// Record notes on the (:Run) what it changed.
func (db *DB) Record(name string, value any) { db.run.changes[name] = value }

// Recorded returns what has been noted so far, or nil outside a run.
func (db *DB) Recorded() Params {
	if db.run == nil {
		return nil
	}
	return db.run.changes
}

// writerPoll is how long AwaitWriter waits, and so how late a question is answered at most.
const writerPoll = 500 * time.Millisecond

// AwaitWriter waits a moment for another run to end, and reports whether it still holds the lock.
func (db *DB) AwaitWriter(ctx context.Context) bool {
	if db.run != nil {
		return false
	}
	session := db.session(ctx, neo4j.AccessModeWrite, fetchSize)
	defer session.Close(ctx) // which gives the lock back
	began := time.Now()
	_, err := db.takeLock(ctx, session, writerPoll)
	return errors.Is(err, ErrLocked) && time.Since(began) >= writerPoll // a user who may only read is refused at once
}

// acquire cannot ask whether the lock is free, so it tries with a time limit, and then takes the lock without one.
func (db *DB) acquire(ctx context.Context, session neo4j.SessionWithContext) (neo4j.ExplicitTransaction, error) {
	trial, err := db.takeLock(ctx, session, lockTrial)
	if err != nil {
		return nil, err
	}
	_ = trial.Rollback(ctx) // it has written nothing that matters
	return db.takeLock(ctx, session, 0)
}

func (db *DB) takeLock(ctx context.Context, session neo4j.SessionWithContext, limit time.Duration) (neo4j.ExplicitTransaction, error) {
	lock, err := session.BeginTransaction(ctx, neo4j.WithTxTimeout(limit))
	if err != nil {
		return nil, explain("lock", err)
	}
	waiting, cancel := context.WithTimeout(ctx, lockPatience)
	defer cancel()
	if err = execute(waiting, lock, db.config.Queries("runs/lock"), nil); err == nil {
		return lock, nil
	}
	type holder struct {
		Command, Host, Started string
		PID                    int
	}
	h, _ := One[holder](ctx, db, "runs/holder", nil)
	if h.Started == "" {
		return nil, explain("lock", err)
	}
	return nil, fmt.Errorf("%w: `%s`, process %d on %s, since %s", ErrLocked, h.Command, h.PID, h.Host, h.Started)
}
