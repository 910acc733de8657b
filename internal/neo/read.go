package neo

import (
	"context"
	"math"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"github.com/markergraph/markergraph/internal/output/table"
)

// Params are a query's parameters.
type Params = map[string]any

// Each runs a named query, and passes on its rows as they come. table.Decoder says how a row becomes a T.
func Each[T any](ctx context.Context, db *DB, name string, params Params, use func(T)) error {
	return db.read(ctx, name, params, func(columns []string, result neo4j.ResultWithContext) error {
		decode, err := table.Decoder[T](columns)
		if err != nil {
			return err
		}
		for result.Next(ctx) {
			row, err := decode(result.Record().Values)
			if err != nil {
				return err
			}
			use(row)
		}
		return result.Err()
	})
}

// All returns the rows of a named query.
func All[T any](ctx context.Context, db *DB, name string, params Params) (rows []T, err error) {
	err = Each(ctx, db, name, params, func(row T) { rows = append(rows, row) })
	return rows, err
}

// One returns the row of a named query that gives at most one, or the zero T.
func One[T any](ctx context.Context, db *DB, name string, params Params) (row T, err error) {
	err = Each(ctx, db, name, params, func(only T) { row = only })
	return row, err
}

// Table returns a named query's answer as it is, to be shown. The table is never nil.
func (db *DB) Table(ctx context.Context, name string, params Params) (*table.Table, error) {
	t := &table.Table{}
	return t, db.read(ctx, name, params, func(columns []string, result neo4j.ResultWithContext) error {
		t.Columns = columns
		for result.Next(ctx) {
			t.Rows = append(t.Rows, result.Record().Values)
		}
		return result.Err()
	})
}

type consumer func(columns []string, result neo4j.ResultWithContext) error

func (db *DB) read(ctx context.Context, name string, params Params, consume consumer) error {
	query, err := db.text(name)
	if err != nil {
		return err
	}
	return explain(name, db.stream(ctx, query, params, fetchSize, consume))
}

// stream runs a query in read mode, in which the server refuses writes. It drops the rows that are not consumed.
func (db *DB) stream(ctx context.Context, query string, params Params, fetch int, consume consumer) error {
	session := db.session(ctx, neo4j.AccessModeRead, fetch)
	defer session.Close(ctx)
	waiting, cancel := interruptible(ctx)
	defer cancel()
	result, err := session.Run(waiting, query, params)
	if err != nil {
		return err
	}
	result.Peek(waiting) // most queries do their work before the first row; the consumer meets any failure
	columns, err := result.Keys()
	if err != nil {
		return err
	}
	return consume(columns, result)
}

// interruptible returns a context whose end also ends the driver's waiting. The driver watches only one that has a deadline,
// and starts a goroutine for each read to do so. That takes longer than a small row does, so further rows are read without it.
func interruptible(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(ctx, math.MaxInt64)
}
