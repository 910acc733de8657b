// Package conclude is the batch job: it finds origins, ranks, rates, clusters, roadmaps and influence, and writes them into the graph.
//
// The numbers of formulas are those of the paper that docs/method.md follows.
package conclude

import (
	"cmp"
	"context"
	"encoding/json"

	"golang.org/x/sync/errgroup"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/progress"
)

// revision rises with every change to what the same graph yields, so that stored graphs are analysed again.
const revision = 4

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
	a := &analyser{db: db, options: o, markers: concludedNodes{}, papers: concludedNodes{}}
	if err := a.conclude(ctx); err != nil {
		return false, err
	}
	return true, finish(ctx, db)
}

// analyser is one analysis.
type analyser struct {
	db      *neo.DB
	options Options
	step    *progress.Step
	ids     []string // of the loaded papers
	methods []string // the keys of the effective methods that have an origin, once origins are traced

	held            heldEdges
	markers, papers concludedNodes // their figures so far
}

// conclude runs the steps. Each may read what those before it wrote. The numbers are their usual percentages of the time.
func (a *analyser) conclude(ctx context.Context) error {
	a.db.Log().Printf("Analysing...")
	a.step = a.db.Log().StartInParts("Analysing")
	defer a.step.End()
	u, err := a.traceAndRead(ctx, a.step.Part(20), a.step.Part(15))
	if err != nil {
		return err
	}
	var g grouping
	both, working := errgroup.WithContext(ctx) // the database counts while this process clusters
	both.Go(func() (err error) {
		g, err = u.group(working, a.options, a.step.Part(25))
		return err
	})
	both.Go(func() error {
		return a.step.Do(10, func() (err error) {
			if a.held, err = readHeldEdges(working, a.db); err != nil {
				return err
			}
			return a.count(working)
		})
	})
	return inTurn(
		both.Wait,
		func() error { return a.step.Do(6, func() error { return a.storeClusters(ctx, g) }) },
		func() error { return a.step.Do(4, func() error { return a.storePlacings(ctx, g.placings) }) },
		func() error { return a.step.Do(5, func() error { return a.roadmaps(ctx, u) }) },
		func() error { return a.step.Do(5, func() error { return a.rankBenchmarks(ctx) }) },
		func() error { return a.step.Do(6, func() error { return a.influence(ctx) }) },
		func() error {
			return a.step.Do(4, func() error { return a.markers.store(ctx, a.db, markerNodes) })
		},
		func() error { return dropWithdrawn(ctx, a.db) },
	)
}

// traceAndRead traces origins, and meanwhile reads what the papers use. No write runs beside that reading.
func (a *analyser) traceAndRead(ctx context.Context, tracing, reading *progress.Part) (u *usage, err error) {
	if a.ids, err = neo.All[string](ctx, a.db, "analyse/corpus", nil); err != nil {
		return nil, err
	}
	untraced, err := a.markEffective(ctx)
	if err != nil {
		return nil, err
	}
	u = &usage{}
	var read errgroup.Group
	read.Go(func() error { return u.readPapers(ctx, a.db, a.ids, reading) })
	if err := cmp.Or(a.trace(ctx, untraced, read.Wait, tracing), read.Wait()); err != nil {
		return nil, err
	}
	u.markers, err = neo.All[effectiveMarker](ctx, a.db, "analyse/markers", nil)
	a.methods = u.tracedMethods()
	return u, err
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
