// Package graph keeps papers' facts, and the graph that follows from them, in Neo4j.
package graph

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"
	"github.com/neo4j/neo4j-go-driver/v5/neo4j/config"

	"github.com/markergraph/markergraph/cypher"
	"github.com/markergraph/markergraph/graph/internal/server"
	"github.com/markergraph/markergraph/internal/output/progress"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/store"
)

// Config says which database to use.
type Config struct {
	Dir string // the workspace
	// URI names a server of the user's own. Without it, the workspace's managed server is used.
	URI, Username, Password, Database string
	Log                               io.Writer // takes progress; may be nil
}

// Table is an answer: columns, rows, and notes on how it was counted.
type Table = table.Table

// DB is an open connection.
type DB struct {
	driver    neo4j.DriverWithContext
	bookmarks neo4j.BookmarkManager // in a cluster, reads must see our writes
	config    Config
	log       progress.Log
}

// fetchSize is how many rows the server sends at a time.
const fetchSize = 20000

// Open connects, and makes and starts the managed server if need be.
func Open(ctx context.Context, c Config) (*DB, error) {
	managed, patience := c.URI == "", 8*time.Second
	if managed {
		s := c.server()
		instance, err := s.Start(ctx)
		if err != nil {
			return nil, err
		}
		if c.Password, err = s.Password(); err != nil {
			return nil, fmt.Errorf("cannot read the database's password: %w", err)
		}
		c.URI, c.Username, c.Database, patience = instance.URI(), "", "", 2*time.Minute
	}
	if u, err := url.Parse(c.URI); err == nil && u.User != nil {
		return nil, errors.New("put the user and password in NEO4J_USERNAME and NEO4J_PASSWORD, not in the URI")
	}
	driver, err := neo4j.NewDriverWithContext(c.URI, neo4j.BasicAuth(cmp.Or(c.Username, "neo4j"), c.Password, ""), func(o *config.Config) {
		o.TelemetryDisabled, o.MaxTransactionRetryTime, o.FetchSize = true, 10*time.Second, fetchSize
	})
	if err != nil {
		return nil, fmt.Errorf("%q is not a Neo4j address such as neo4j://localhost:7687: %w", c.URI, err)
	}
	db := &DB{driver, neo4j.NewBookmarkManager(neo4j.BookmarkManagerConfig{}), c, progress.Log{Out: c.Log}}
	first, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	info, err := driver.GetServerInfo(first)
	for managed && first.Err() == nil && neo4j.IsRetryable(err) { // its port opens a moment before its database does
		time.Sleep(300 * time.Millisecond)
		info, err = driver.GetServerInfo(first)
	}
	switch {
	case strings.Contains(code(err), ".Security."):
		err = fmt.Errorf("the Neo4j at %s refused the user name or password; set NEO4J_USERNAME and NEO4J_PASSWORD", c.URI)
	case err != nil:
		err = fmt.Errorf("cannot reach Neo4j at %s: %w", c.URI, err)
	default:
		err = checkVersion(c.URI, info.Agent())
	}
	if err == nil {
		_, err = db.state(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

func (c Config) server() server.Server {
	dir, _ := filepath.Abs(c.Dir)
	return server.Server{Dir: dir, Log: progress.Log{Out: c.Log}}
}

// Close ends the connection. The managed server stays up.
func (db *DB) Close() error { return db.driver.Close(context.Background()) }

func code(err error) string {
	if e, is := errors.AsType[*neo4j.Neo4jError](err); is {
		return e.Code
	}
	return ""
}

func (db *DB) session(ctx context.Context, mode neo4j.AccessMode) neo4j.SessionWithContext {
	return db.driver.NewSession(ctx, db.sessionConfig(mode))
}

func (db *DB) sessionConfig(mode neo4j.AccessMode) neo4j.SessionConfig {
	return neo4j.SessionConfig{DatabaseName: db.config.Database, BookmarkManager: db.bookmarks, AccessMode: mode}
}

// each runs a named query of package cypher in read mode, and passes on its rows as they come.
func (db *DB) each(ctx context.Context, name string, params store.Params, use func(row []any)) error {
	_, err := db.stream(ctx, cypher.Get(name), params, use)
	return explain(name, err)
}

func (db *DB) stream(ctx context.Context, query string, params store.Params, use func(row []any)) (columns []string, err error) {
	session := db.session(ctx, neo4j.AccessModeRead)
	defer session.Close(ctx)
	result, err := session.Run(ctx, query, params)
	if err != nil {
		return nil, err
	}
	for result.Next(ctx) {
		use(result.Record().Values)
	}
	columns, _ = result.Keys()
	return columns, result.Err()
}

// read runs a named query of package cypher in read mode.
func (db *DB) read(ctx context.Context, name string, params store.Params) (t *Table, err error) {
	t = &Table{}
	t.Columns, err = db.stream(ctx, cypher.Get(name), params, func(row []any) { t.Rows = append(t.Rows, row) })
	return t, explain(name, err)
}

// statement is a named query with its parameters.
type statement struct {
	name   string
	params store.Params
}

// transact runs statements in one transaction.
func (db *DB) transact(ctx context.Context, statements ...statement) error {
	session := db.session(ctx, neo4j.AccessModeWrite)
	defer session.Close(ctx)
	_, err := session.ExecuteWrite(ctx, func(tx neo4j.ManagedTransaction) (any, error) {
		for _, s := range statements {
			for query := range strings.SplitSeq(strings.TrimSuffix(strings.TrimSpace(cypher.Get(s.name)), ";"), ";\n") {
				own := maps.Clone(s.params) // a file's other statements may take megabytes that this one does not need
				maps.DeleteFunc(own, func(name string, _ any) bool { return !strings.Contains(query, "$"+name) })
				result, err := tx.Run(ctx, query, own)
				if err == nil {
					_, err = result.Consume(ctx)
				}
				if err != nil {
					return nil, err
				}
			}
		}
		return nil, nil
	})
	return explain(statements[0].name, err)
}

// explain says what a failure of the database means for the user.
func explain(query string, err error) error {
	switch {
	case err == nil:
		return nil
	case slices.ContainsFunc([]string{"No space left", "not enough space", "quota exceeded", "File too large"}, func(s string) bool { return strings.Contains(err.Error(), s) }):
		return fmt.Errorf("the database's disk is full. Free some space, restart the database (`markergraph db stop`), and run again: %w", err)
	case strings.HasPrefix(code(err), "Neo.DatabaseError") || strings.Contains(err.Error(), "DatabaseUnavailable"):
		return fmt.Errorf("the database has failed, as it does on a full disk. Check the disk, restart it (`markergraph db stop`), and run again: %w", err)
	case neo4j.IsConnectivityError(err) || neo4j.IsTransactionExecutionLimit(err):
		return fmt.Errorf("lost the database; the same command goes on from here: %w", err)
	}
	return fmt.Errorf("%s: %w", query, err)
}
