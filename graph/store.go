package graph

import (
	"context"
	"fmt"

	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/store"
)

func init() {
	store.Of = func(handle any) store.Reader {
		db := handle.(*DB)
		return store.Reader{Each: db.each, Read: db.conn().Table, Analysis: func(ctx context.Context) (string, error) {
			s, err := db.conn().State(ctx)
			return s.Analysis, err
		}, Generation: func(ctx context.Context) (string, error) {
			s, err := db.conn().State(ctx)
			return fmt.Sprint(s.Generation, " ", s.Changed), err
		}}
	}
	store.OfRun = func(handle any) store.Writer {
		r := handle.(*Run)
		rows := func(ctx context.Context, name string, rows []any) error {
			return neo.WriteRows(ctx, r.conn(), name, rows)
		}
		return store.Writer{Reader: store.Of(r.DB), Write: r.conn().Write, WriteRows: rows, Record: r.conn().Record, Analyse: r.analyse}
	}
}

func (db *DB) each(ctx context.Context, name string, params neo.Params, use func(row []any)) error {
	t, err := db.conn().Table(ctx, name, params)
	for _, row := range t.Rows {
		use(row)
	}
	return err
}

// analyse links what is new, and then calls conclude, unless neither the graph nor the options have
// changed since it last finished. It reports whether it did.
func (r *Run) analyse(ctx context.Context, options string, conclude func() error) (bool, error) {
	if err := r.Link(ctx); err != nil {
		return false, err
	}
	s, err := r.conn().State(ctx)
	if err != nil || s.Stage == neo.Analysed && s.Analysis == options {
		return false, err
	}
	if err := r.conn().Commit(ctx, neo.SetState(neo.Params{"stage": neo.Analysing, "analysis": options})); err != nil {
		return false, err
	}
	if err := conclude(); err != nil {
		return false, err
	}
	return true, r.conn().Commit(ctx, neo.SetState(neo.Params{"stage": neo.Analysed}))
}
