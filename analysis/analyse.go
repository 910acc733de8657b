// Package analysis draws conclusions from the graph, writes them back, and answers questions with them.
package analysis

import (
	"context"
	"encoding/json"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/store"
)

// revision rises with every change to what the same graph yields, so that stored graphs are analysed again.
const revision = 1

// Options steer the clustering. A count of 0 scales with the corpus.
type Options struct {
	MethodClusters int    `json:"method_clusters"`
	MetricClusters int    `json:"metric_clusters"`
	SceneClusters  int    `json:"scene_clusters"`
	Seed           uint64 `json:"seed"`
	Plain          bool   `json:"plain"` // cluster by the method-scene matrix alone
}

// LastOptions returns the options of the last analysis, or the defaults.
func LastOptions(ctx context.Context, db *graph.DB) (o Options, err error) {
	stored, err := store.Of(db).Analysis(ctx)
	if err != nil || stored == "" {
		return Options{Seed: 1}, err
	}
	return o, json.Unmarshal([]byte(stored), &o)
}

// Analyse derives everything from the graph, unless nothing has changed. It reports whether it did.
func Analyse(ctx context.Context, r *graph.Run, o Options) (bool, error) {
	stamp, _ := json.Marshal(struct {
		Options
		Revision int `json:"revision"`
	}{o, revision})
	a := &analyser{Writer: store.OfRun(r), Options: o}
	return a.Analyse(ctx, string(stamp), func() error {
		for _, step := range []struct {
			name string
			do   func(context.Context) error
		}{
			{"Tracing origins", a.origins}, {"Counting rates and spread", a.count}, {"Clustering", a.cluster},
			{"Drawing roadmaps", a.roadmaps}, {"Measuring influence", a.influence},
		} {
			r.Logf("%s...", step.name)
			if err := step.do(ctx); err != nil {
				return err
			}
		}
		return nil
	})
}

type analyser struct {
	store.Writer
	Options
	papers, methods []any // the ids of the loaded papers, and the keys of the traced effective methods
}

// clear takes away the last analysis, but for the origins, in transactions of bounded size.
func (a *analyser) clear(ctx context.Context) error {
	for {
		left, err := a.Read(ctx, "analyse/left_over", nil)
		if err != nil {
			return err
		}
		switch {
		case table.Int(left.Rows[0][0]) > 0:
			err = a.Write(ctx, "analyse/clear_relationships", nil)
		case table.Int(left.Rows[0][1]) > 0:
			err = a.Write(ctx, "analyse/clear_nodes", nil)
		default:
			return a.Write(ctx, "analyse/clear_properties", nil)
		}
		if err != nil {
			return err
		}
	}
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

func (a *analyser) count(ctx context.Context) error {
	return inTurn(
		func() error { return a.clear(ctx) },
		func() error {
			return a.Each(ctx, "analyse/traced_methods", nil, func(r []any) { a.methods = append(a.methods, r[0]) })
		},
		func() error { return a.Write(ctx, "analyse/leading", nil) },
		func() error { return a.WriteRows(ctx, "analyse/paper_datasets", a.papers) },
		func() error { return a.WriteRows(ctx, "analyse/proposed", a.papers) },
		func() error { return a.WriteRows(ctx, "analyse/spread_datasets", a.methods) },
		func() error { return a.Write(ctx, "analyse/spread_countries", nil) },
	)
}

func (a *analyser) influence(ctx context.Context) error {
	return inTurn(
		func() error { return a.Write(ctx, "analyse/divergence", nil) },
		func() error { return a.Write(ctx, "analyse/influence_scenes", nil) },
		func() error { return a.WriteRows(ctx, "analyse/influence_methods", a.methods) },
	)
}
