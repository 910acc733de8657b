// Package graph keeps papers' facts, and the graph that follows from them, in Neo4j.
package graph

import (
	"context"
	"fmt"
	"io"
	"path/filepath"

	"github.com/markergraph/markergraph/cypher"
	"github.com/markergraph/markergraph/graph/internal/server"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/progress"
	"github.com/markergraph/markergraph/internal/output/table"
)

// Config says which database to use.
type Config struct {
	Dir string // the workspace
	// URI names a server of the user's own. Without it, the workspace's managed server is used.
	URI, Username, Password, Database string
	Log                               io.Writer // takes progress; may be nil
	// Coming is about how many papers are to be loaded, if that is known. It tunes a managed server that must be started.
	Coming int
}

// Table is an answer: columns, rows, and notes on how it was counted.
type Table = table.Table

// DB is an open connection.
type DB neo.DB

// conn returns the same connection with the methods that run queries by name, which are no part of the public API.
func (db *DB) conn() *neo.DB { return (*neo.DB)(db) }

// Open connects, and makes and starts the managed server if need be.
func Open(ctx context.Context, c Config) (*DB, error) {
	target := neo.Config{Queries: cypher.Get, Workspace: c.Dir, Log: progress.Log{Out: c.Log}}
	if c.URI != "" {
		target.URI, target.Database = c.URI, c.Database
		target.Username, target.Password = c.Username, c.Password
	} else {
		s := c.server()
		instance, err := s.Start(ctx)
		if err != nil {
			return nil, err
		}
		if target.Password, err = s.Password(); err != nil {
			return nil, fmt.Errorf("cannot read the database's password: %w", err)
		}
		target.URI, target.Managed = instance.URI(), true
	}
	db, err := neo.Open(ctx, target)
	return (*DB)(db), err
}

func (c Config) server() server.Server {
	dir, _ := filepath.Abs(c.Dir)
	return server.Server{Dir: dir, Log: progress.Log{Out: c.Log}, Coming: c.Coming}
}

// Close ends the connection. The managed server stays up.
func (db *DB) Close() error { return db.conn().Close() }
