// Package store lets package analysis run the queries of package cypher by name. The names change
// between releases, so package graph does not export these functions; it sets the two variables instead.
package store

import (
	"context"

	"github.com/markergraph/markergraph/internal/output/table"
)

// Params are a query's parameters.
type Params = map[string]any

// Reader holds methods of a graph.DB, which describes them.
type Reader struct {
	Each                 func(ctx context.Context, name string, params Params, use func(row []any)) error
	Read                 func(ctx context.Context, name string, params Params) (*table.Table, error)
	Analysis, Generation func(ctx context.Context) (string, error)
}

// Writer holds methods of a graph.Run, which describes them.
type Writer struct {
	Reader
	Write     func(ctx context.Context, name string, params Params) error
	WriteRows func(ctx context.Context, name string, rows []any) error
	Record    func(name string, value any)
	Analyse   func(ctx context.Context, options string, conclude func() error) (bool, error)
}

var (
	// Of takes a *graph.DB.
	Of func(db any) Reader
	// OfRun takes a *graph.Run.
	OfRun func(run any) Writer
)
