package neo

import (
	"context"
	"fmt"
	"strings"
)

// schema is the version of what is stored. A release that raises it adds a query "schema/to_N" that migrates.
const schema = 1

// The stages of a graph, in order. While it is Linking, Analysing or Traced, a layer is half written.
const (
	Linking   = "linking"
	Linked    = "linked"
	Analysing = "analysing"
	Traced    = "traced" // all is done that needs no clusters
	Analysed  = "analysed"
)

// State is the one (:Markergraph) node. It is zero in an empty database.
type State struct {
	Schema     int
	Linker     int // the revision of the linker that made the graph
	Stage      string
	Stale      bool     // the facts have changed since they were linked
	Analysis   string   // the options of the last analysis, as JSON
	Problems   []string // with metadata and corrections
	Formats    []int    // how many papers have facts of format 1, 2 and so on; nil if a release before format 3 linked them
	Layers     string   // the Ledger, as JSON
	Generation int      // rises with every change of the state
	Changed    string   // when it last did
}

// State reads it, and refuses a graph of a later release.
func (db *DB) State(ctx context.Context) (State, error) {
	s, err := One[State](ctx, db, "schema/state", nil)
	if s.Schema > schema {
		return s, fmt.Errorf("this graph has format %d, from a newer markergraph that reads more than format %d; upgrade to use it",
			s.Schema, schema)
	}
	return s, err
}

// SetState returns the statement that changes properties of the state.
func SetState(values Params) Statement {
	return Statement{Name: "schema/set", Params: Params{"values": values}}
}

// prepare creates or migrates the schema. Each step can be repeated after a crash.
func (db *DB) prepare(ctx context.Context) error {
	s, err := db.State(ctx)
	if err != nil {
		return err
	}
	if s.Schema == 0 {
		labels, err := One[[]string](ctx, db, "schema/foreign", nil)
		if err != nil {
			return err
		}
		if len(labels) > 0 {
			return fmt.Errorf("the database holds nodes that markergraph did not write, labelled %s; use an empty one", strings.Join(labels, "; "))
		}
	}
	for version := s.Schema + 1; version <= schema; version++ {
		if err := db.transact(ctx, Statement{Name: fmt.Sprint("schema/to_", version)}); err != nil {
			return err
		}
		if err := db.transact(ctx, Statement{Name: "schema/mark", Params: Params{"schema": version}}); err != nil {
			return err
		}
	}
	return nil
}
