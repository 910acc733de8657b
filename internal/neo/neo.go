// Package neo is the one connection to Neo4j that packages graph and analysis share. It runs queries by
// name, decodes their rows, and keeps the writer's lock and the graph's state. No other package knows the driver.
package neo

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"
	"github.com/neo4j/neo4j-go-driver/v5/neo4j/config"

	"github.com/markergraph/markergraph/internal/output/progress"
	"github.com/markergraph/markergraph/internal/stage"
)

// Config says where the database is.
type Config struct {
	URI, Username, Password, Database string

	Managed   bool                     // the server is the workspace's own; it may have just been started, and need a while
	Queries   func(name string) string // gives a query's text
	Workspace string                   // the folder with the user's corrections
	Log       progress.Log
	Memory    *stage.Memory
}

// DB is an open connection. graph.DB is this type under another name, which leaves these methods out of the public API.
type DB struct {
	driver    neo4j.DriverWithContext
	bookmarks neo4j.BookmarkManager // in a cluster, reads must see our writes
	config    *Config
	run       *run     // nil unless it holds the lock
	hidden    []*Layer // from the stage that it is for
}

const (
	fetchSize     = 20000            // rows that the server sends at a time; fewer make reading the whole graph slow
	readBuffer    = 64 << 10         // bytes; the largest piece of a message
	retryTime     = 10 * time.Second // for a transaction that fails in passing
	connectTime   = 8 * time.Second  // a mistyped address should fail soon
	startTime     = 2 * time.Minute  // a starting server opens its port before its database
	startInterval = 300 * time.Millisecond
)

// Open connects, and refuses a server or a graph that this release cannot work with.
func Open(ctx context.Context, c Config) (*DB, error) {
	if u, err := url.Parse(c.URI); err == nil && u.User != nil {
		return nil, errors.New("put the user and password in NEO4J_USERNAME and NEO4J_PASSWORD, not in the URI")
	}
	driver, err := neo4j.NewDriverWithContext(c.URI, neo4j.BasicAuth(cmp.Or(c.Username, "neo4j"), c.Password, ""), func(o *config.Config) {
		o.TelemetryDisabled = true
		o.MaxTransactionRetryTime = retryTime
		o.FetchSize = fetchSize
		o.ReadBufferSize = readBuffer
	})
	if err != nil {
		return nil, fmt.Errorf("%q is not a Neo4j address such as neo4j://localhost:7687: %w", c.URI, err)
	}
	db := &DB{driver: driver, bookmarks: neo4j.NewBookmarkManager(neo4j.BookmarkManagerConfig{}), config: &c}
	if err = db.reach(ctx); err == nil {
		_, err = db.State(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

func (db *DB) reach(ctx context.Context) error {
	patience := connectTime
	if db.config.Managed {
		patience = startTime
	}
	waiting, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	info, err := db.driver.GetServerInfo(waiting)
	for db.config.Managed && waiting.Err() == nil && neo4j.IsRetryable(err) {
		time.Sleep(startInterval)
		info, err = db.driver.GetServerInfo(waiting)
	}
	switch {
	case strings.Contains(code(err), ".Security."):
		return fmt.Errorf("the Neo4j at %s refused the user name or password; set NEO4J_USERNAME and NEO4J_PASSWORD", db.config.URI)
	case err != nil:
		return fmt.Errorf("cannot reach Neo4j at %s: %w", db.config.URI, err)
	}
	return checkVersion(db.config.URI, info.Agent())
}

// Close ends the connection.
func (db *DB) Close() error { return db.driver.Close(context.Background()) }

// Workspace returns the folder with the user's corrections.
func (db *DB) Workspace() string { return db.config.Workspace }

// Managed reports whether the server is the workspace's own.
func (db *DB) Managed() bool { return db.config.Managed }

// Memory returns what keeps the results of stages.
func (db *DB) Memory() *stage.Memory { return db.config.Memory }

// Log returns where progress goes.
func (db *DB) Log() progress.Log { return db.config.Log }

func (db *DB) session(ctx context.Context, mode neo4j.AccessMode, fetch int) neo4j.SessionWithContext {
	return db.driver.NewSession(ctx, neo4j.SessionConfig{
		DatabaseName: db.config.Database, BookmarkManager: db.bookmarks, AccessMode: mode, FetchSize: fetch,
	})
}
