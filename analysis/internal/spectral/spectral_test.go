package spectral

import (
	"math/rand/v2"
	"testing"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
)

func TestPlantedClustersAreRecovered(t *testing.T) {
	const k = 12
	for seed := range uint64(5) {
		random, rows := rand.New(rand.NewPCG(seed, 0)), make([]sparse.Vector, 40*k)
		for i := range rows {
			for _, j := range random.Perm(20)[:8] {
				rows[i] = append(rows[i], sparse.Entry{At: int32(20*(i%k) + j), Value: 1})
			}
			rows[i] = append(rows[i], sparse.Entry{At: int32(20*k + random.IntN(5)), Value: 1.5})
		}
		labels, distinct := Cluster(sparse.Neighbours(rows, 10), k, random), map[int]bool{}
		for i, l := range labels {
			if distinct[l] = true; l != labels[i%k] {
				t.Fatalf("seed %d: row %d has left its cluster", seed, i)
			}
		}
		if len(distinct) != k {
			t.Errorf("seed %d: %d clusters", seed, len(distinct))
		}
	}
}
