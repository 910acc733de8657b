package conclude

import (
	"context"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/neo"
)

// count finds the terms of formulas (4)-(9), and the most used markers.
func (a *analyser) count(ctx context.Context) error {
	return inTurn(
		func() error { return a.prepare(ctx) },
		func() error { return a.db.Write(ctx, "analyse/left_corpus", nil) },
		func() error { return a.findLeading(ctx) },
		func() error { return a.countProposed(ctx) },
		func() error { return neo.WriteRows(ctx, a.db, "analyse/paper_datasets", a.ids) },
		func() error {
			return a.markers.read(ctx, a.db, "analyse/spread_datasets", neo.Params{"keys": a.methods})
		},
		func() error { return a.storeEdges(ctx, "SPREADS_TO", "analyse/spread_countries", nil) },
		func() error { return a.storeFigures(ctx, a.papers, paperNodes) },
		func() error { return a.storeFigures(ctx, a.markers, markerNodes) },
	)
}

// findLeading ranks all markers, without the general terms and with them, and marks those that place, so that Top need rank no others.
func (a *analyser) findLeading(ctx context.Context) error {
	type placed struct{ Key string }
	for _, general := range []bool{false, true} {
		everything := neo.Params{"all": true, "types": nil, "general": general, "kinds": marker.KindNames(), "from": nil, "to": nil}
		if err := neo.Each(ctx, a.db, "ask/top", everything, func(p placed) { a.markers.set(p.Key, "leading", true) }); err != nil {
			return err
		}
	}
	return nil
}

// countProposed notes on each paper how many effective methods and datasets it introduced, and how many of them are independent.
func (a *analyser) countProposed(ctx context.Context) error {
	counters := map[string]struct{ all, independent string }{
		marker.Method.String():  {all: "newMethods", independent: "newIndependentMethods"},
		marker.Dataset.String(): {all: "newDatasets", independent: "newIndependentDatasets"},
	}
	for _, id := range a.ids {
		for _, c := range counters {
			a.papers.set(id, c.all, int64(0))
			a.papers.set(id, c.independent, int64(0))
		}
	}
	type proposed struct {
		Paper, Key, Kind string
		Independent      bool
	}
	return neo.Each(ctx, a.db, "analyse/proposed", nil, func(p proposed) {
		raise := func(counter string) { a.papers[p.Paper][counter] = a.papers[p.Paper][counter].(int64) + 1 }
		raise(counters[p.Kind].all)
		if p.Independent {
			raise(counters[p.Kind].independent)
		}
		a.markers.set(p.Key, "independent", p.Independent)
	})
}

// storeEdges makes the relationships of a type those that a query answers.
func (a *analyser) storeEdges(ctx context.Context, kind, query string, params neo.Params) error {
	wanted, err := neo.All[concludedEdge](ctx, a.db, query, params)
	if err != nil {
		return err
	}
	return a.held.replace(ctx, a.db, kind, wanted)
}
