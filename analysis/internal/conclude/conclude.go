// Package conclude is the batch job: it finds origins, ranks, rates, clusters, roadmaps and influence, and writes them into the graph.
//
// The numbers of formulas are those of the paper that docs/method.md follows.
package conclude

import (
	"context"
	"encoding/json"

	"golang.org/x/sync/errgroup"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/neo"
)

// revision rises with every change to what the same graph yields, so that stored graphs are analysed again.
const revision = 8

// Options steer the clustering. A count of 0 scales with the corpus.
type Options struct {
	MethodClusters int    `json:"method_clusters"`
	MetricClusters int    `json:"metric_clusters"`
	SceneClusters  int    `json:"scene_clusters"`
	Seed           uint64 `json:"seed"`
	Plain          bool   `json:"plain"` // cluster by the method-scene matrix alone
}

// parameters are all that decides an analysis, besides the graph. The graph's state keeps them as JSON.
type parameters struct {
	Options
	Revision int `json:"revision"`
}

// LastOptions returns the options of the last analysis, or the defaults.
func LastOptions(ctx context.Context, db *graph.DB) (o Options, err error) {
	state, err := (*neo.DB)(db).State(ctx)
	if err != nil || state.Analysis == "" {
		return Options{Seed: 1}, err
	}
	err = json.Unmarshal([]byte(state.Analysis), &o)
	return o, err
}

// Run derives everything from the graph, unless nothing has changed. It reports whether it did.
func Run(ctx context.Context, r *graph.Run, o Options) (bool, error) {
	wanted, err := json.Marshal(parameters{Options: o, Revision: revision})
	if err != nil {
		return false, err
	}
	if err := r.Link(ctx); err != nil {
		return false, err
	}
	db := (*neo.DB)(r.DB)
	state, err := db.State(ctx)
	if err != nil {
		return false, err
	}
	if state.Stage == neo.Analysed && state.Analysis == string(wanted) {
		return false, db.Commit(ctx, storeChanges(db, nil))
	}
	if err := db.Commit(ctx, neo.SetState(neo.Params{"stage": neo.Analysing, "analysis": string(wanted)})); err != nil {
		return false, err
	}
	db.Log().Printf("Analysing...")
	c := &chain{db: db, ledger: state.Ledger(), step: db.Log().StartInParts("Analysing")}
	defer c.step.End()
	if err := c.conclude(ctx, o); err != nil {
		return false, err
	}
	return true, finish(ctx, db, c.ledger)
}

// conclude runs the stages. Clusters are found in this process, while the database ranks and counts.
func (c *chain) conclude(ctx context.Context, o Options) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	clusters := step{writes: neo.Clusters, reads: []*neo.Layer{neo.Origins}, options: o, percent: 16}
	var found grouping
	var finding errgroup.Group
	return inTurn(
		func() error { return c.run(ctx, step{writes: neo.Origins, percent: 35}, (*analyser).traceOrigins) },
		func() error {
			if c.skips(clusters) {
				return nil
			}
			err := c.analyser(clusters).readCorpus(ctx)
			if err == nil {
				finding.Go(func() (err error) {
					found, err = c.corpus.group(ctx, o, c.step.Part(25))
					return err
				})
			}
			return err
		},
		func() error {
			return c.run(ctx, step{writes: neo.Ranks, reads: []*neo.Layer{neo.Scores}, percent: 5}, (*analyser).rankBenchmarks)
		},
		func() error {
			return c.run(ctx, step{writes: neo.Counts, reads: []*neo.Layer{neo.Origins}, percent: 14}, (*analyser).count)
		},
		func() error { return c.db.Commit(ctx, c.ledger.Store(neo.Params{"stage": neo.Traced})) },
		finding.Wait,
		func() error {
			return c.run(ctx, clusters, func(a *analyser, ctx context.Context) error { return a.storeGrouping(ctx, found) })
		},
		func() error {
			reads := []*neo.Layer{neo.Scores, neo.Origins, neo.Clusters}
			return c.run(ctx, step{writes: neo.Roadmaps, reads: reads, percent: 5}, (*analyser).roadmaps)
		},
	)
}

// storeGrouping stores the clusters, and the influence that follows from them.
func (a *analyser) storeGrouping(ctx context.Context, g grouping) error {
	return inTurn(
		func() error { return a.prepare(ctx) },
		func() error { return a.storeClusters(ctx, g) },
		func() error { return a.storePlacings(ctx, g.placings) },
		func() error { return a.influence(ctx) },
		func() error { return a.storeFigures(ctx, a.markers, markerNodes) },
		func() error { return dropWithdrawn(ctx, a.db) },
	)
}

// inTurn runs steps until one fails.
func inTurn(steps ...func() error) error {
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}
