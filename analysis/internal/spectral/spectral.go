// Package spectral clusters the nodes of a sparse graph (Ng, Jordan and Weiss, 2002).
package spectral

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/mat"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
	"github.com/markergraph/markergraph/internal/ml/kernel"
)

// Cluster returns a number below k for each node. A row of near lists a node's neighbours and their weights.
func Cluster(near []sparse.Vector, k int, random *rand.Rand) []int {
	k = min(k, len(near))
	if k < 2 {
		return make([]int, len(near))
	}
	return means(embed(normalised(near), k, random), k, random)
}

// normalised returns D^-½ A D^-½ of the symmetric graph. A little is added to every degree (Qin and
// Rohe, 2013), so that stray pairs do not each claim an eigenvector.
func normalised(near []sparse.Vector) []sparse.Vector {
	graph := sparse.Transpose(near, len(near))
	degrees := make([]float64, len(near))
	mean := 1e-9 // never 0, even with no edges
	for i := range graph {
		graph[i] = append(graph[i], near[i]...)
		for _, e := range graph[i] {
			degrees[i] += float64(e.Value)
		}
		mean += degrees[i] / float64(len(near))
	}
	added := mean / 5 // a fifth of the mean tames a stray pair, and hardly changes a usual node
	for i, row := range graph {
		for j, e := range row {
			row[j].Value /= float32(math.Sqrt((degrees[i] + added) * (degrees[e.At] + added)))
		}
	}
	return graph
}

// embed finds the space of the k leading eigenvectors by subspace iteration, and gives each row length 1.
// Any basis of that space gives the same distances, so the eigenvectors themselves are not needed.
func embed(graph []sparse.Vector, k int, random *rand.Rand) kernel.Matrix {
	// Walks are cheap, but they turn all columns towards the first eigenvector, so each round ends by parting them.
	const rounds, walks = 8, 8
	x := kernel.New(len(graph), kernel.Padded(k))
	next := kernel.New(x.Rows, x.Cols)
	for i := range x.Rows {
		for j := range k {
			x.Row(i)[j] = float32(random.NormFloat64())
		}
	}
	for range rounds {
		for range walks {
			walk(next, x, graph)
			x, next = next, x
		}
		orthonormalise(next, x, k)
		x, next = next, x
	}
	for i := range x.Rows {
		kernel.Unit(x.Row(i))
	}
	return x
}

// walk sets out to (graph + shift·I)·x.
func walk(out, x kernel.Matrix, graph []sparse.Vector) {
	const shift = 0.5 // makes the leading eigenvalues the largest in size
	kernel.Parallel(x.Rows, func(from, to int) {
		for i := from; i < to; i++ {
			clear(out.Row(i))
			kernel.Axpy(out.Row(i), x.Row(i), shift)
			for _, e := range graph[i] {
				kernel.Axpy(out.Row(i), x.Row(int(e.At)), e.Value)
			}
		}
	})
}

// orthonormalise sets out to x·U⁻¹, where UᵀU = xᵀx.
func orthonormalise(out, x kernel.Matrix, k int) {
	gram := kernel.New(x.Cols, x.Cols)
	kernel.TransposedMulAdd(gram, x, x)
	var inverse mat.TriDense
	_ = inverse.InverseTri(choleskyFactor(gram, k)) // it only warns of a poor condition, which the next round mends
	padded := kernel.New(x.Cols, x.Cols)
	for i := range k {
		for j := range k {
			padded.Row(i)[j] = float32(inverse.At(i, j))
		}
	}
	out.Clear()
	kernel.MulAddInBlocks(out, x, padded)
}

// choleskyFactor returns U, where UᵀU is the first k rows and columns of gram. Rounding can leave those
// without a factor, so a ridge on the diagonal grows until they have one.
func choleskyFactor(gram kernel.Matrix, k int) mat.Triangular {
	const (
		firstRidge = 1e-5  // a little above the rounding error of sums in float32
		tiny       = 1e-20 // gives a column of zeros a diagonal
	)
	ridged := mat.NewSymDense(k, nil)
	var cholesky mat.Cholesky
	for ridge := firstRidge; ; ridge *= 10 {
		for i := range k {
			for j := range i {
				ridged.SetSym(i, j, float64(gram.Row(i)[j]))
			}
			ridged.SetSym(i, i, float64(gram.Row(i)[i])*(1+ridge)+tiny)
		}
		if cholesky.Factorize(ridged) {
			return cholesky.RawU()
		}
	}
}
