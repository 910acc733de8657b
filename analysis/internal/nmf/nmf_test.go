package nmf

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
	"github.com/markergraph/markergraph/internal/ml/kernel"
)

func TestErrorNeverRises(t *testing.T) {
	random, v, dense := rand.New(rand.NewPCG(1, 1)), make([]sparse.Vector, 60), [60][40]float32{}
	for i := range v {
		for j := i % 4; j < 40; j += 4 {
			dense[i][j] = 1 + random.Float32()
			v[i] = append(v[i], sparse.Entry{At: int32(j), Value: dense[i][j]})
		}
	}
	last := math.Inf(1)
	for steps := range 40 {
		w, h := Factorize(v, 16, steps, rand.New(rand.NewPCG(2, 2)))
		sum := 0.0
		for i := range dense {
			for j, want := range dense[i] {
				sum += math.Pow(float64(want-kernel.Dot(w.Row(i), h.Row(j))), 2)
			}
		}
		if sum > last*(1+1e-5) {
			t.Fatalf("step %d raised the error from %v to %v", steps, last, sum)
		}
		last = sum
	}
	if last > 60 { // the noise alone is 50
		t.Errorf("the error ends at %v", last)
	}
}
