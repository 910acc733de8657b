// Package nmf factorises a sparse matrix into two that are not negative.
package nmf

import (
	"math/rand/v2"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
	"github.com/markergraph/markergraph/internal/ml/kernel"
)

// Factorize lowers ‖V − W·Hᵀ‖² by the multiplicative updates of Lee and Seung (2001), which never raise it.
// The rank must be a multiple of 16.
func Factorize(v []sparse.Vector, rank, steps int, random *rand.Rand) (w, h kernel.Matrix) {
	columns := sparse.Transpose(v, sparse.Width(v))
	w, h = kernel.New(len(v), rank), kernel.New(len(columns), rank)
	for _, m := range []kernel.Matrix{w, h} {
		for i := range m.Data {
			m.Data[i] = 0.01 + random.Float32()
		}
	}
	for range steps {
		update(h, w, columns)
		update(w, h, v)
	}
	return w, h
}

// update multiplies a by V·b / a·bᵀb.
func update(a, b kernel.Matrix, v []sparse.Vector) {
	const batch = 96
	gram := kernel.New(a.Cols, a.Cols)
	kernel.TransposedMulAdd(gram, b, b)
	kernel.Parallel(a.Rows, func(from, to int) {
		above, below := make([]float32, a.Cols), kernel.New(batch, a.Cols)
		for ; from < to; from += batch {
			n := min(batch, to-from)
			below.Clear()
			kernel.MulAdd(below.Slice(0, n), a.Slice(from, from+n), gram)
			for i, entries := range v[from : from+n] {
				clear(above)
				for _, e := range entries {
					kernel.Axpy(above, b.Row(int(e.At)), e.Value)
				}
				row, under := a.Row(from+i), below.Row(i)
				for j := range row {
					// The floor keeps values from the range where arithmetic is slow.
					row[j] = max(row[j]*(above[j]/(under[j]+1e-20)), 1e-10)
				}
			}
		}
	})
}
