package neo

import (
	"context"
	"slices"

	"github.com/markergraph/markergraph/internal/stage"
)

// Derived is a stage that only reads the graph. Its inputs are the works, the markers, the layers in Reads, and one argument.
// Callers share its result, and must not change it.
type Derived[In, Out any] struct {
	Name  string
	Saved bool // as in stage.Stage
	Reads []*Layer
	Read  func(ctx context.Context, db *DB, in In) (Out, error)
}

// Get returns the result for the graph that a ledger describes.
func (d Derived[In, Out]) Get(ctx context.Context, db *DB, ledger Ledger, in In) (Out, error) {
	memory, inputs := db.Memory(), stage.Of(ledger.Digest(d.Reads...), in)
	if !ledger.Has(Markers) || slices.ContainsFunc(d.Reads, func(l *Layer) bool { return !ledger.Has(l) }) {
		memory = nil
	}
	return stage.Kept[Out]{Name: d.Name, Saved: d.Saved, Single: true}.One(memory, inputs, func() (Out, error) {
		return d.Read(ctx, db.Reading(d.Reads...), in)
	})
}

// Now is Get for the graph as it is.
func (d Derived[In, Out]) Now(ctx context.Context, db *DB, in In) (out Out, err error) {
	state, err := db.State(ctx)
	if err != nil {
		return out, err
	}
	return d.Get(ctx, db, state.Ledger(), in)
}
