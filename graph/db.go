// Package graph keeps papers' facts, and the graph that follows from them, in Neo4j.
package graph

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"

	"github.com/markergraph/markergraph/cypher"
	"github.com/markergraph/markergraph/graph/internal/server"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/progress"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/stage"
)

// Config says which database to use.
type Config struct {
	Dir string // the workspace
	// URI names a server of the user's own. Without it, the workspace's managed server is used.
	URI, Username, Password, Database string
	Log                               io.Writer // takes progress; may be nil
	// Coming is about how many papers are to be loaded, if that is known. It tunes a managed server that must be started.
	Coming int
	// Memory lets connections share the results of stages. Without it, each has its own,
	// and only the files in the workspace's cache are shared.
	Memory *Memory
}

// Memory keeps the results of stages.
type Memory = stage.Memory

// cacheFolder lies in the workspace. Deleting it only makes the next run slower.
const cacheFolder = "cache"

// Lasting returns the same choice for a process that goes on to further runs, and keeps their state in memory.
func (c Config) Lasting() Config {
	c.Memory = c.newMemory()
	c.Memory.Lasting = true
	return c
}

func (c Config) newMemory() *Memory {
	if c.Dir == "" {
		return &Memory{}
	}
	return &Memory{Folder: filepath.Join(c.Dir, cacheFolder)}
}

// Table is an answer: columns, rows, and notes on how it was counted.
type Table = table.Table

// DB is an open connection.
type DB neo.DB

// conn returns the same connection with the methods that run queries by name, which are no part of the public API.
func (db *DB) conn() *neo.DB { return (*neo.DB)(db) }

// Open connects, and makes and starts the managed server if need be.
func Open(ctx context.Context, c Config) (*DB, error) {
	target := neo.Config{Queries: cypher.Get, Workspace: c.Dir, Log: progress.Log{Out: c.Log}, Memory: cmp.Or(c.Memory, c.newMemory())}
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
