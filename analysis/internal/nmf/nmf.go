// Package nmf factorises a sparse matrix into two that are not negative.
package nmf

import (
	"math/rand/v2"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
	"github.com/markergraph/markergraph/internal/ml/kernel"
)

const (
	leastStart = 0.01  // updates multiply, so a value that starts near 0 would stay there
	leastValue = 1e-10 // keeps values from the range where arithmetic is slow
	tiny       = 1e-20 // keeps a divisor from 0
)

// Factorize lowers ‖V − W·Hᵀ‖² by the multiplicative updates of Lee and Seung (2001), which never raise it.
// The rank must be a multiple of 16.
func Factorize(v []sparse.Vector, rank, steps int, random *rand.Rand) (w, h kernel.Matrix) {
	columns := sparse.Transpose(v, sparse.Width(v))
	w = kernel.New(len(v), rank)
	h = kernel.New(len(columns), rank)
	for _, m := range []kernel.Matrix{w, h} {
		for i := range m.Data {
			m.Data[i] = leastStart + random.Float32()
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
	gram := kernel.New(a.Cols, a.Cols)
	kernel.TransposedMulAdd(gram, b, b)
	kernel.Parallel(a.Rows, func(from, to int) {
		above := make([]float32, a.Cols)
		below := kernel.New(kernel.Block, a.Cols)
		for ; from < to; from += kernel.Block {
			n := min(kernel.Block, to-from)
			below.Clear()
			kernel.MulAdd(below.Slice(0, n), a.Slice(from, from+n), gram)
			for i, entries := range v[from : from+n] {
				clear(above)
				for _, e := range entries {
					kernel.Axpy(above, b.Row(int(e.At)), e.Value)
				}
				row, under := a.Row(from+i), below.Row(i)
				for j := range row {
					row[j] = max(row[j]*(above[j]/(under[j]+tiny)), leastValue)
				}
			}
		}
	})
}
