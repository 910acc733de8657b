package analysis_test

import (
	"context"
	"log"
	"sync"
	"testing"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

// outsideTests lets an example call testdb.Write.
type outsideTests struct{ testing.TB }

func (outsideTests) Helper()           {}
func (outsideTests) Fatal(args ...any) { log.Panic(args...) }

var buildOnce sync.Once

// openSample connects to the test server. The first call replaces what the tests left there with the sample.
func openSample() *graph.DB {
	ctx := context.Background()
	db, err := graph.Open(ctx, testdb.Config)
	if err == nil {
		buildOnce.Do(func() { err = buildSample(ctx, db) })
	}
	if err != nil {
		log.Panic(err)
	}
	return db
}

func buildSample(ctx context.Context, db *graph.DB) error {
	testdb.Write(outsideTests{}, "MATCH (n) DETACH DELETE n")
	extractor, err := extract.New(extract.Options{})
	if err != nil {
		return err
	}
	return db.Update(ctx, "build", func(r *graph.Run) error {
		if _, err := r.Load(ctx, graph.LoadOptions{Paths: []string{"../testdata/papers"}, Extractor: extractor}); err != nil {
			return err
		}
		_, err := analysis.Analyse(ctx, r, analysis.Options{Seed: 1})
		return err
	})
}
