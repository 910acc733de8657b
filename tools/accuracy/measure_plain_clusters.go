package main

import (
	"context"
	"errors"
)

func init() {
	register(measure{name: "plain-clusters", about: "scene-clusters and method-clusters after analyze --plain", run: measurePlainClusters})
}

// measurePlainClusters is the one measure that changes the corpus's graph. It changes it back, even when it is interrupted.
func measurePlainClusters(ctx context.Context, l *lab, r *report) (err error) {
	w, err := l.corpus(ctx)
	if err != nil {
		return err
	}
	defer func() {
		if failure := l.product.do(context.WithoutCancel(ctx), "analyze", "--data", w.dir, "--plain=false"); failure != nil {
			l.spoiled = errors.New("the graph is left plain; run `markergraph analyze --plain=false --data " + w.dir + "`")
			err = errors.Join(err, failure, l.spoiled)
		}
	}()
	if err := l.product.do(ctx, "analyze", "--data", w.dir, "--plain"); err != nil {
		return err
	}
	return errors.Join(measureSceneClusters(ctx, l, r), measureMethodClusters(ctx, l, r))
}
