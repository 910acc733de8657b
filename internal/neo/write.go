package neo

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"
)

// Statement is a named query with its parameters.
type Statement struct {
	Name   string
	Params Params
}

// BatchSize is how many rows go into one transaction: more is no quicker, and takes the server's memory.
const BatchSize = 4000

// Commit writes statements in one transaction, if the lock still holds: a restart of the database would have freed it.
func (db *DB) Commit(ctx context.Context, statements ...Statement) error {
	if db.run == nil {
		return errors.New("cannot write without the lock")
	}
	for _, s := range statements {
		if _, err := db.text(s.Name); err != nil {
			return err
		}
	}
	db.run.asking.Lock()
	err := execute(ctx, db.run.lock, "RETURN 1", nil)
	db.run.asking.Unlock()
	if err != nil {
		return explain("lock", err)
	}
	return db.transact(ctx, statements...)
}

// Write runs a named query that changes the graph.
func (db *DB) Write(ctx context.Context, name string, params Params) error {
	return db.Commit(ctx, Statement{Name: name, Params: params})
}

// WriteRows runs a named query on $rows, a batch at a time. A row is a plain value, or Params.
func WriteRows[T any](ctx context.Context, db *DB, name string, rows []T) error {
	for batch := range slices.Chunk(rows, BatchSize) {
		if err := db.Write(ctx, name, Params{"rows": batch}); err != nil {
			return err
		}
	}
	return nil
}

func (db *DB) transact(ctx context.Context, statements ...Statement) error {
	session := db.session(ctx, neo4j.AccessModeWrite, fetchSize)
	defer session.Close(ctx)
	ctx, cancel := interruptible(ctx)
	defer cancel()
	_, err := session.ExecuteWrite(ctx, func(tx neo4j.ManagedTransaction) (any, error) {
		for _, s := range statements {
			for _, query := range queriesIn(db.config.Queries(s.Name)) {
				own := maps.Clone(s.Params) // a file's other queries may take megabytes that this one does not need
				maps.DeleteFunc(own, func(name string, _ any) bool { return !strings.Contains(query, "$"+name) })
				if err := execute(ctx, tx, query, own); err != nil {
					return nil, err
				}
			}
		}
		return nil, nil
	})
	return explain(statements[0].Name, err)
}

// queriesIn splits a file at each semicolon that ends a line, with either kind of line end.
func queriesIn(file string) []string {
	file = strings.ReplaceAll(file, "\r\n", "\n")
	return strings.Split(strings.TrimSuffix(strings.TrimSpace(file), ";"), ";\n")
}

// transaction is what managed and explicit transactions have in common.
type transaction interface {
	Run(ctx context.Context, query string, params map[string]any) (neo4j.ResultWithContext, error)
}

func execute(ctx context.Context, tx transaction, query string, params Params) error {
	result, err := tx.Run(ctx, query, params)
	if err == nil {
		_, err = result.Consume(ctx)
	}
	return err
}
