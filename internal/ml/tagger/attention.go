package tagger

import (
	"github.com/markergraph/markergraph/internal/ml/kernel/exact"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/ml/nn"
)

// Where the parts of a token's projection begin. The query is first.
const (
	keyAt   = model.Keys
	valueAt = keyAt + model.Keys
	ownAt   = valueAt + model.Values
)

// attention is the forward pass of nn.Attention.
type attention struct {
	keys, weights, mixed nn.Matrix
	sums                 []float32 // of each token's weights
}

// forward sets out for one sequence. x has its projections, and then any rows up to a Tall number.
func (a *attention) forward(out exact.Bytes, x nn.Matrix) {
	n := out.Rows
	a.keys, a.weights = a.keys.Resize(model.Keys, exact.Wide(n)), a.weights.Resize(x.Rows, exact.Wide(n))
	a.mixed = a.mixed.Resize(x.Rows, model.Values)
	for i := range n {
		for j, v := range x.Row(i)[keyAt:valueAt] {
			a.keys.Data[j*a.keys.Stride+i] = v
		}
	}
	exact.Mix(a.weights, x.Columns(0, keyAt), a.keys)
	a.sums = a.sums[:0]
	for i := range n {
		row := a.weights.Row(i)
		exact.Exp(row, highest(row[:n]))
		a.sums = append(a.sums, sum(row[:n]))
	}
	exact.Mix(a.mixed, a.weights.Columns(0, n), x.Slice(0, n).Columns(valueAt, ownAt))
	for i := range n {
		exact.Squash(out.Row(i), x.Row(i)[ownAt:], a.mixed.Row(i), 1/a.sums[i])
	}
}

// highest is quicker than slices.Max, which must mind NaN.
func highest(values []float32) float32 {
	top := values[0]
	for _, v := range values {
		if v > top {
			top = v
		}
	}
	return top
}

func sum(values []float32) (total float32) {
	for _, v := range values {
		total += v
	}
	return total
}
