package analysis

import (
	"context"
	"slices"

	"github.com/markergraph/markergraph/internal/neo"
)

// count stores the terms of formulas (4)-(9), and marks the most used markers.
func (a *analyser) count(ctx context.Context) error {
	return inTurn(
		func() error { return a.clear(ctx) },
		func() error { return a.markLeading(ctx) },
		func() error { return neo.WriteRows(ctx, a.db, "analyse/paper_datasets", a.papers) },
		func() error { return neo.WriteRows(ctx, a.db, "analyse/proposed", a.papers) },
		func() error { return neo.WriteRows(ctx, a.db, "analyse/spread_datasets", a.methods) },
		func() error { return a.db.Write(ctx, "analyse/spread_countries", nil) },
	)
}

// clear takes away the last analysis, but for the origins, in transactions of bounded size.
func (a *analyser) clear(ctx context.Context) error {
	type leftOver struct{ Relationships, Nodes int }
	for {
		left, err := neo.One[leftOver](ctx, a.db, "analyse/left_over", nil)
		switch {
		case err != nil:
		case left.Relationships > 0:
			err = a.db.Write(ctx, "analyse/clear_relationships", nil)
		case left.Nodes > 0:
			err = a.db.Write(ctx, "analyse/clear_nodes", nil)
		default:
			return a.db.Write(ctx, "analyse/clear_properties", nil)
		}
		if err != nil {
			return err
		}
	}
}

// markLeading ranks all markers, without the general terms and with them, and marks those that place, so that Top need rank no others.
func (a *analyser) markLeading(ctx context.Context) error {
	type placed struct{ Key string }
	var keys []string
	for _, general := range []bool{false, true} {
		everything := neo.Params{"all": true, "general": general, "kinds": allKinds(), "from": nil, "to": nil}
		if err := neo.Each(ctx, a.db, "ask/top", everything, func(p placed) { keys = append(keys, p.Key) }); err != nil {
			return err
		}
	}
	slices.Sort(keys)
	return neo.WriteRows(ctx, a.db, "analyse/leading", slices.Compact(keys))
}

// influence stores the terms of formulas (1)-(3). It needs the scene clusters.
func (a *analyser) influence(ctx context.Context) error {
	return inTurn(
		func() error { return a.db.Write(ctx, "analyse/divergence", nil) },
		func() error { return a.db.Write(ctx, "analyse/influence_scenes", nil) },
		func() error { return neo.WriteRows(ctx, a.db, "analyse/influence_methods", a.methods) },
	)
}
