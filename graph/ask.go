package graph

import (
	"context"
	"errors"

	"github.com/markergraph/markergraph/internal/neo"
)

// Stage is how far the graph follows from the stored facts.
type Stage string

// The stages at which a graph can be asked, in order.
const (
	Linked   Stage = neo.Linked
	Analysed Stage = neo.Analysed
)

// Ask runs a question if the graph has reached a stage, Linked or Analysed, and stays there meanwhile.
// An empty graph may be asked anything.
func (db *DB) Ask(ctx context.Context, needs Stage, question func() error) error {
	before, err := db.conn().State(ctx)
	switch {
	case err != nil:
		return err
	case before.Stage == neo.Linking || before.Stage == neo.Analysing || before.Stale:
		return errors.New("the graph is unfinished: a run is at work, or was interrupted. Wait for it, or run `markergraph build` again")
	case before.Stage == neo.Linked && needs == Analysed:
		return errors.New("the papers that were loaded last are not analysed yet: run `markergraph analyze`")
	}
	err = question()
	if after, _ := db.conn().State(ctx); after.Generation > before.Generation {
		return errors.New("a run changed the graph while the question was being answered; ask again when it has finished")
	}
	return err
}

// Query runs any read-only Cypher. Nodes and relationships come back as their properties.
func (db *DB) Query(ctx context.Context, query string) (*Table, error) {
	t, _, err := db.QueryFirst(ctx, query, 0)
	return t, err
}

// QueryFirst is Query for the first rows only, and reports whether there are more. The rest are not read. A limit of 0 reads all.
func (db *DB) QueryFirst(ctx context.Context, query string, limit int) (t *Table, more bool, err error) {
	return db.conn().Query(ctx, query, limit)
}
