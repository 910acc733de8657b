package ask

import (
	"context"

	"github.com/markergraph/markergraph/analysis/internal/network"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/neo"
)

// Lineage returns the edges among a method's ancestors, and then those among its descendants, within Depth.
// The nearest and most used come first, and Limit keeps those. It also returns the name that the method goes by.
func (q Questions) Lineage(ctx context.Context, method string) (t *graph.Table, name string, err error) {
	q.Kind = methodKind
	m, notes, err := q.first(ctx, method)
	if err != nil {
		return nil, "", err
	}
	if t, err = q.read(ctx, "ask/lineage", neo.Params{"key": m.Key}); err != nil {
		return nil, "", err
	}
	q.around(m).Lineage(t)
	t.Notes = notes
	ifEmpty(t, "no loaded paper says what "+m.Name+" builds on, or that another method builds on it; `markergraph roadmap` shows comparisons")
	return without(t, "from_origin", "to_origin"), m.Name, nil
}

func (q Questions) around(method sense) network.Choice {
	return network.Choice{Focus: method.Name, Depth: q.Depth, Limit: q.Limit}
}
