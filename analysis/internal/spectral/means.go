package spectral

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/markergraph/markergraph/internal/ml/kernel"
)

// means is k-means on the unit sphere. It returns each point's cluster.
func means(points kernel.Matrix, k int, random *rand.Rand) []int {
	const maxSteps = 25 // bounds the time where a few points keep changing sides
	centres := firstCentres(points, k, random)
	labels := make([]int, points.Rows)
	for range maxSteps {
		before := slices.Clone(labels)
		assign(labels, points, centres, k)
		if slices.Equal(labels, before) {
			break
		}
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

// firstCentres picks a random point, and then those that are nearest to right angles with all before,
// as Ng, Jordan and Weiss advise. The rows after the first k are zero, to fill the kernels' width.
func firstCentres(points kernel.Matrix, k int, random *rand.Rand) kernel.Matrix {
	centres := kernel.New(points.Cols, points.Cols)
	closeness := make([]float32, points.Rows) // to the nearest centre so far
	for i := range closeness {
		closeness[i] = 1 - kernel.Dot(points.Row(i), points.Row(i)) // a node with no edges is a poor start
	}
	pick := random.IntN(points.Rows)
	for c := range k {
		copy(centres.Row(c), points.Row(pick))
		for i := range closeness {
			cosine := kernel.Dot(points.Row(i), centres.Row(c))
			closeness[i] = max(closeness[i], float32(math.Abs(float64(cosine))))
		}
		pick = slices.Index(closeness, slices.Min(closeness))
	}
	return centres
}

// assign labels each point with the nearest of the first k centres.
func assign(labels []int, points, centres kernel.Matrix, k int) {
	toCentres := centres.Transpose(kernel.Matrix{})
	kernel.Parallel(points.Rows, func(from, to int) {
		cosines := kernel.New(kernel.Block, points.Cols)
		for ; from < to; from += kernel.Block {
			n := min(kernel.Block, to-from)
			cosines.Clear()
			kernel.MulAdd(cosines.Slice(0, n), points.Slice(from, from+n), toCentres)
			for i := range n {
				row := cosines.Row(i)[:k]
				labels[from+i] = slices.Index(row, slices.Max(row))
			}
		}
	})
}
