package analysis

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

// closure returns all pairs that a path joins.
func closure(edges [][]any) map[[2]any]bool {
	reach := map[[2]any]bool{}
	for before := -1; before < len(reach); {
		before = len(reach)
		for _, e := range edges {
			reach[[2]any{e[0], e[1]}] = true
			for _, pair := range slices.Collect(maps.Keys(reach)) {
				if pair[1] == e[0] {
					reach[[2]any{pair[0], e[1]}] = true
				}
			}
		}
	}
	return reach
}

func TestReductionKeepsReachabilityAndNothingRedundant(t *testing.T) {
	q := built(t, Options{MethodClusters: 2}, invent.Corpus(rand.New(rand.NewPCG(5, 1)), 50)...)
	const comparisons = `MATCH (b:Method)<-[:PROPOSES]-(p)-[:USES {compared: true}]->(a)
		WHERE a.effective AND b.effective AND a.origin IS NOT NULL AND b.origin = p.id`
	for all, kept := range map[string]string{
		comparisons + " AND a.cluster = b.cluster RETURN a.key, b.key": "MATCH (a)-[:LED_TO {within: true}]->(b) RETURN a.key, b.key",
		comparisons + " RETURN a.key, b.key":                           "MATCH (a)-[:LED_TO {direct: true}]->(b) RETURN a.key, b.key",
	} {
		full, reduced := testdb.Rows(t, q.DB, all), testdb.Rows(t, q.DB, kept)
		if len(reduced) >= len(full) || !maps.Equal(closure(full), closure(reduced)) {
			t.Fatalf("%s: %d edges of %d do not reach the same", kept, len(reduced), len(full))
		}
		for i, e := range reduced {
			if closure(slices.Delete(slices.Clone(reduced), i, i+1))[[2]any{e[0], e[1]}] {
				t.Errorf("%v is redundant", e)
			}
		}
	}
}
