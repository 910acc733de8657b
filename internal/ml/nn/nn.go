// Package nn holds the layers of the networks, each with its forward pass and its gradient.
// A batch is a matrix with a row for each token, one sequence after another.
package nn

import (
	"math"

	"github.com/markergraph/markergraph/internal/ml/kernel"
)

// Matrix is a matrix of float32.
type Matrix = kernel.Matrix

// Sequence is the rows of a batch from Start up to End. A batch lists the longest first.
type Sequence struct{ Start, End int }

// Len returns the number of tokens.
func (s Sequence) Len() int { return s.End - s.Start }

// Affine sets out to x·W + b. The weights hold W, and b as their last row.
func Affine(out, x, weights Matrix) {
	for i := range out.Rows {
		copy(out.Row(i), weights.Row(x.Cols))
	}
	kernel.MulAddInBlocks(out, x, weights.Slice(0, x.Cols))
}

// AffineGradient adds to dx and dWeights. It returns the scratch memory for the next call.
func AffineGradient(dx, dWeights, dOut, x, weights, scratch Matrix) Matrix {
	kernel.TransposedMulAdd(dWeights.Slice(0, x.Cols), x, dOut)
	for i := range dOut.Rows {
		kernel.Axpy(dWeights.Row(x.Cols), dOut.Row(i), 1)
	}
	scratch = weights.Slice(0, x.Cols).Transpose(scratch)
	kernel.MulAddInBlocks(dx, dOut, scratch)
	return scratch
}

// Mean sets each row of out to the mean of a sequence's rows.
func Mean(out, x Matrix, sequences []Sequence) {
	for i, s := range sequences {
		clear(out.Row(i))
		for t := s.Start; t < s.End; t++ {
			kernel.Axpy(out.Row(i), x.Row(t), 1/float32(s.Len()))
		}
	}
}

// MeanGradient adds to dx.
func MeanGradient(dx, dOut Matrix, sequences []Sequence) {
	for i, s := range sequences {
		for t := s.Start; t < s.End; t++ {
			kernel.Axpy(dx.Row(t), dOut.Row(i), 1/float32(s.Len()))
		}
	}
}

// Softmax turns scores into probabilities.
func Softmax(x []float32) {
	top, sum := x[0], float32(0)
	for _, v := range x {
		if v > top {
			top = v
		}
	}
	for i, v := range x {
		x[i] = exp(v - top)
		sum += x[i]
	}
	for i := range x {
		x[i] *= 1 / sum
	}
}

// exp is e to a power of at most 0, within 1e-5: a power of two times a Taylor series.
func exp(x float32) float32 {
	const (
		lowest = -60 // keeps results from the range where arithmetic is slow
		// The layout of a float32.
		exponentBias = 127
		fractionBits = 23
	)
	if x < lowest {
		x = lowest
	}
	twos := int32(x*math.Log2E - 0.5)
	r := x - float32(twos)*math.Ln2
	power := math.Float32frombits(uint32(twos+exponentBias) << fractionBits)
	return power * (1 + r*(1+r*(1.0/2+r*(1.0/6+r*(1.0/24+r*(1.0/120))))))
}
