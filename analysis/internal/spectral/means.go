package spectral

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/markergraph/markergraph/internal/ml/kernel"
)

// means is k-means on the unit sphere. It starts from a random point, and then from those that are
// nearest to right angles with all before, as Ng, Jordan and Weiss advise.
func means(points kernel.Matrix, k int, random *rand.Rand) []int {
	centres, nearest := kernel.New(points.Cols, points.Cols), make([]float32, points.Rows)
	for i := range nearest {
		nearest[i] = 1 - kernel.Dot(points.Row(i), points.Row(i)) // a node with no edges is a poor start
	}
	for c, pick := 0, random.IntN(points.Rows); c < k; c, pick = c+1, slices.Index(nearest, slices.Min(nearest)) {
		copy(centres.Row(c), points.Row(pick))
		for i := range nearest {
			nearest[i] = max(nearest[i], float32(math.Abs(float64(kernel.Dot(points.Row(i), centres.Row(c))))))
		}
	}
	labels, before := make([]int, points.Rows), []int(nil)
	for step := 0; step < 25 && !slices.Equal(labels, before); step++ {
		before = slices.Clone(labels)
		turned := centres.Transpose(kernel.Matrix{})
		kernel.Parallel(points.Rows, func(from, to int) {
			scores := kernel.New(96, points.Cols)
			for ; from < to; from += scores.Rows {
				n := min(scores.Rows, to-from)
				scores.Clear()
				kernel.MulAdd(scores.Slice(0, n), points.Slice(from, from+n), turned)
				for i := range n {
					labels[from+i] = slices.Index(scores.Row(i), slices.Max(scores.Row(i)[:k]))
				}
			}
		})
		centres.Clear()
		for i, c := range labels {
			kernel.Axpy(centres.Row(c), points.Row(i), 1)
		}
		for c := range k {
			kernel.Unit(centres.Row(c))
		}
	}
	return labels
}
