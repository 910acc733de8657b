package graph

import (
	"context"
	"errors"
	"fmt"

	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/store"
)

// schema is the version of what is stored. A release that raises it adds a query "schema/to_N" that migrates.
const schema = 1

// Stage is how far the graph follows from the stored facts.
type Stage string

// The stages, in order. In the unexported ones, a layer is half written.
const (
	linking   Stage = "linking"
	Linked    Stage = "linked"
	analysing Stage = "analysing"
	Analysed  Stage = "analysed"
)

// state is the one (:Markergraph) node.
type state struct {
	schema, linker int
	stage          Stage
	stale          bool   // the facts have changed since they were linked
	generation     int    // rises with every change of stage
	analysis       string // the options of the last analysis, as JSON
	problems       []string
	changed        string // when
}

func (db *DB) state(ctx context.Context) (s state, err error) {
	err = db.each(ctx, "schema/state", nil, func(r []any) {
		s = state{table.Int(r[0]), table.Int(r[1]), Stage(table.String(r[2])), r[3] == true, table.Int(r[4]), table.String(r[5]), table.Strings(r[6]), table.String(r[7])}
	})
	if s.schema > schema {
		return s, fmt.Errorf("this graph has format %d, from a newer markergraph that reads more than format %d; upgrade to use it", s.schema, schema)
	}
	return s, err
}

// Ask runs a question if the graph has reached a stage, Linked or Analysed, and stays there meanwhile.
// An empty graph may be asked anything.
func (db *DB) Ask(ctx context.Context, needs Stage, question func() error) error {
	before, err := db.state(ctx)
	switch {
	case err != nil:
		return err
	case before.stage == linking || before.stage == analysing || before.stale:
		return errors.New("the graph is unfinished: a run is at work, or was interrupted. Wait for it, or run `markergraph build` again")
	case before.stage == Linked && needs == Analysed:
		return errors.New("the papers that were loaded last are not analysed yet: run `markergraph analyze`")
	}
	err = question()
	if after, _ := db.state(ctx); after.generation > before.generation {
		return errors.New("a run changed the graph while the question was being answered; ask again when it has finished")
	}
	return err
}

// analysis returns the options of the last analysis, as Run.analyse was given them.
func (db *DB) analysis(ctx context.Context) (string, error) {
	s, err := db.state(ctx)
	return s.analysis, err
}

// generation returns a number that rises whenever the graph changes, and the time at which it last did.
func (db *DB) generation(ctx context.Context) (string, error) {
	s, err := db.state(ctx)
	return fmt.Sprint(s.generation, " ", s.changed), err
}

// prepare creates or migrates the schema. Each step can be repeated after a crash.
func (db *DB) prepare(ctx context.Context) error {
	s, err := db.state(ctx)
	if err == nil && s.schema == 0 {
		var foreign *Table
		if foreign, err = db.read(ctx, "schema/foreign", nil); err == nil && len(foreign.Rows) > 0 {
			return fmt.Errorf("the database holds nodes that markergraph did not write, labelled %s; use an empty one", table.Text(foreign.Rows[0][0]))
		}
	}
	for version := s.schema + 1; err == nil && version <= schema; version++ {
		if err = db.transact(ctx, statement{fmt.Sprint("schema/to_", version), nil}); err == nil {
			err = db.transact(ctx, statement{"schema/mark", store.Params{"schema": version}})
		}
	}
	return err
}
