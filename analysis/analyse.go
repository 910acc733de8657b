// Package analysis draws conclusions from the graph, writes them back, and answers questions with them.
//
// Analyse does the writing, and Questions the answering. The numbers of sections and formulas are those of the paper
// that docs/method.md follows.
package analysis

import (
	"context"
	"encoding/json"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/neo"
)

// revision rises with every change to what the same graph yields, so that stored graphs are analysed again.
const revision = 2

// Options steer the clustering. A count of 0 scales with the corpus.
type Options struct {
	MethodClusters int    `json:"method_clusters"`
	MetricClusters int    `json:"metric_clusters"`
	SceneClusters  int    `json:"scene_clusters"`
	Seed           uint64 `json:"seed"`
	Plain          bool   `json:"plain"` // cluster by the method-scene matrix alone
}

// recipe is all that decides an analysis, besides the graph. The graph's state keeps it as JSON.
type recipe struct {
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

// Analyse derives everything from the graph, unless nothing has changed. It reports whether it did.
func Analyse(ctx context.Context, r *graph.Run, o Options) (bool, error) {
	wanted, err := json.Marshal(recipe{Options: o, Revision: revision})
	if err != nil {
		return false, err
	}
	if err := r.Link(ctx); err != nil {
		return false, err
	}
	db := (*neo.DB)(r.DB)
	state, err := db.State(ctx)
	if err != nil || state.Stage == neo.Analysed && state.Analysis == string(wanted) {
		return false, err
	}
	if err := db.Commit(ctx, neo.SetState(neo.Params{"stage": neo.Analysing, "analysis": string(wanted)})); err != nil {
		return false, err
	}
	a := &analyser{db: db, options: o}
	if err := a.conclude(ctx); err != nil {
		return false, err
	}
	return true, db.Commit(ctx, neo.SetState(neo.Params{"stage": neo.Analysed}))
}

// analyser is one analysis.
type analyser struct {
	db      *neo.DB
	options Options
	papers  []string // the ids of the loaded papers
	methods []string // the keys of the effective methods that have an origin, once origins are traced
}

// conclude runs the steps in order. Each reads what those before it wrote.
func (a *analyser) conclude(ctx context.Context) (err error) {
	if a.papers, err = loadedPapers(ctx, a.db); err != nil {
		return err
	}
	for _, step := range []struct {
		name string
		do   func(context.Context) error
	}{
		{name: "Tracing origins", do: a.origins},
		{name: "Counting rates and spread", do: a.count},
		{name: "Clustering", do: a.cluster},
		{name: "Drawing roadmaps", do: a.roadmaps},
		{name: "Measuring influence", do: a.influence},
	} {
		a.db.Log().Printf("%s...", step.name)
		if err := step.do(ctx); err != nil {
			return err
		}
	}
	return nil
}

func loadedPapers(ctx context.Context, db *neo.DB) (ids []string, err error) {
	return neo.All[string](ctx, db, "analyse/corpus", nil)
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
