package nn

import (
	"math"

	"github.com/markergraph/markergraph/internal/ml/kernel"
)

// Attention is self-attention with one head. A row of its input is a query and a key, Keys wide
// each, then a value v and the token's own share u. Its output is tanh(u + Σ softmax(q·k) v).
type Attention struct {
	Keys                         int
	weights, transposed, dScores Matrix
}

func (a *Attention) parts(x Matrix, s Sequence) (q, k, v, u Matrix) {
	x = x.Slice(s.Start, s.End)
	half := a.Keys + x.Cols/2
	return x.Columns(0, a.Keys), x.Columns(a.Keys, 2*a.Keys), x.Columns(2*a.Keys, half), x.Columns(half, x.Cols)
}

// products returns x·yᵀ in the memory of into.
func (a *Attention) products(into, x, y Matrix) Matrix {
	padded := kernel.Padded(y.Rows)
	a.transposed = a.transposed.Resize(y.Cols, padded)
	into = into.Resize(x.Rows, padded)
	clear(a.transposed.Data)
	clear(into.Data)
	for i := range y.Rows {
		for j, v := range y.Row(i) {
			a.transposed.Data[j*padded+i] = v
		}
	}
	kernel.MulAdd(into, x, a.transposed)
	return into.Columns(0, y.Rows)
}

func (a *Attention) scale() float32 { return float32(1 / math.Sqrt(float64(a.Keys))) }

// weigh sets the weights to softmax(q·kᵀ/√Keys).
func (a *Attention) weigh(q, k Matrix) {
	a.weights = a.products(a.weights, q, k)
	kernel.Axpy(a.weights.Data, a.weights.Data, a.scale()-1) // multiplies by the scale
	for i := range q.Rows {
		Softmax(a.weights.Row(i))
	}
}

// Forward sets out.
func (a *Attention) Forward(out, x Matrix, sequences []Sequence) {
	for _, s := range sequences {
		q, k, v, u := a.parts(x, s)
		a.weigh(q, k)
		own := out.Slice(s.Start, s.End)
		for i := range own.Rows {
			copy(own.Row(i), u.Row(i))
		}
		kernel.MulAdd(own, a.weights, v)
		kernel.Tanh(own.Data[:own.Rows*own.Cols])
	}
}

// Gradient sets dx, which must be zero.
func (a *Attention) Gradient(dx, dOut, out, x Matrix, sequences []Sequence) {
	scale := a.scale()
	for _, s := range sequences {
		q, k, v, _ := a.parts(x, s)
		dq, dk, dv, du := a.parts(dx, s)
		for i := range du.Rows {
			row, above := du.Row(i), dOut.Row(s.Start+i)
			for j, y := range out.Row(s.Start + i) {
				row[j] = above[j] * (1 - y*y)
			}
		}
		a.weigh(q, k)
		kernel.TransposedMulAdd(dv, a.weights, du)
		a.dScores = a.products(a.dScores, du, v)
		for i := range du.Rows {
			row, weights := a.dScores.Row(i), a.weights.Row(i)
			var mean float32
			for j, w := range weights {
				mean += w * row[j]
			}
			for j, w := range weights {
				row[j] = w * (row[j] - mean) * scale
			}
		}
		kernel.MulAdd(dq, a.dScores, k)
		kernel.TransposedMulAdd(dk, a.dScores, q)
	}
}
