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
	if k = min(k, len(near)); k < 2 {
		return make([]int, len(near))
	}
	return means(embed(normalised(near), k, random), k, random)
}

// normalised returns D^-½ A D^-½ of the symmetric graph. A little is added to every degree (Qin and
// Rohe, 2013), so that stray pairs do not each claim an eigenvector.
func normalised(near []sparse.Vector) []sparse.Vector {
	graph, degrees, mean := sparse.Transpose(near, len(near)), make([]float64, len(near)), 1e-9
	for i := range graph {
		graph[i] = append(graph[i], near[i]...)
		for _, e := range graph[i] {
			degrees[i] += float64(e.Value)
		}
		mean += degrees[i] / float64(len(near))
	}
	for i, row := range graph {
		for j, e := range row {
			row[j].Value /= float32(math.Sqrt((degrees[i] + mean/5) * (degrees[e.At] + mean/5)))
		}
	}
	return graph
}

// embed finds the space of the k leading eigenvectors by subspace iteration, and gives each row length 1.
// Any basis of that space gives the same distances, so the eigenvectors themselves are not needed.
func embed(graph []sparse.Vector, k int, random *rand.Rand) kernel.Matrix {
	const rounds, walks = 8, 8
	x, next := kernel.New(len(graph), (k+15)/16*16), kernel.New(len(graph), (k+15)/16*16)
	for i := range x.Rows {
		for j := range k {
			x.Row(i)[j] = float32(random.NormFloat64())
		}
	}
	for range rounds {
		for range walks {
			kernel.Parallel(x.Rows, func(from, to int) {
				for i := from; i < to; i++ {
					clear(next.Row(i))
					kernel.Axpy(next.Row(i), x.Row(i), 0.5) // the shift makes the leading eigenvalues the largest in size
					for _, e := range graph[i] {
						kernel.Axpy(next.Row(i), x.Row(int(e.At)), e.Value)
					}
				}
			})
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

// orthonormalise sets out to x·U⁻¹, where UᵀU = xᵀx.
func orthonormalise(out, x kernel.Matrix, k int) {
	gram, dense := kernel.New(x.Cols, x.Cols), mat.NewSymDense(k, nil)
	kernel.TransposedMulAdd(gram, x, x)
	var cholesky mat.Cholesky
	for ridge := 1e-5; ridge == 1e-5 || !cholesky.Factorize(dense); ridge *= 10 {
		for i := range k {
			for j := range i {
				dense.SetSym(i, j, float64(gram.Row(i)[j]))
			}
			dense.SetSym(i, i, float64(gram.Row(i)[i])*(1+ridge)+1e-20)
		}
	}
	var inverse mat.TriDense
	_ = inverse.InverseTri(cholesky.RawU()) // it only warns of a poor condition, which the next round mends
	gram.Clear()
	for i := range k {
		for j := range k {
			gram.Row(i)[j] = float32(inverse.At(i, j))
		}
	}
	out.Clear()
	for i := 0; i < x.Rows; i += 96 {
		kernel.MulAdd(out.Slice(i, min(i+96, x.Rows)), x.Slice(i, min(i+96, x.Rows)), gram)
	}
}
