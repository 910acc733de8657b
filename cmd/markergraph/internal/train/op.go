package train

import (
	"fmt"
	"hash"
	"hash/fnv"

	"github.com/chewxy/hm"
	G "gorgonia.org/gorgonia"
	"gorgonia.org/tensor"

	"github.com/markergraph/markergraph/internal/ml/nn"
)

// layer is a fused operation in gorgonia's graph. Gorgonia's own would spend a node on every time
// step. Its shapes are fixed, so a layer has room for the largest batch and fills the first rows.
type layer struct {
	name     string
	forward  func(out nn.Matrix, in []nn.Matrix)
	backward func(dIn []nn.Matrix, dOut, out nn.Matrix, in []nn.Matrix) // dIn comes cleared

	out       *tensor.Dense
	gradients []*tensor.Dense
	stale     bool // the gradients are those of an earlier forward pass
}

// apply adds the layer to the graph.
func (l *layer) apply(rows, cols int, inputs ...*G.Node) *G.Node {
	l.out = tensor.New(tensor.Of(tensor.Float32), tensor.WithShape(rows, cols))
	for _, in := range inputs {
		l.gradients = append(l.gradients, tensor.New(tensor.Of(tensor.Float32), tensor.WithShape(in.Shape()...)))
	}
	return G.Must(G.ApplyOp(&op{layer: l, input: result}, inputs...))
}

func matrix(v G.Value) nn.Matrix {
	shape := v.Shape()
	return nn.Matrix{Data: v.(*tensor.Dense).Float32s(), Rows: shape[0], Cols: shape[1], Stride: shape[1]}
}

func matrices[V G.Value](values []V) []nn.Matrix {
	all := make([]nn.Matrix, len(values))
	for i, v := range values {
		all[i] = matrix(v)
	}
	return all
}

// result is the input of the op that is no gradient.
const result = -1

// op is a layer's result, or its gradient by one input.
// A gradient takes the layer's inputs and the gradient of its result.
type op struct {
	*layer
	input int
}

func (o *op) Arity() int {
	if o.input != result {
		return len(o.gradients) + 1
	}
	return len(o.gradients)
}

func (o *op) Type() hm.Type {
	types := make([]hm.Type, o.Arity()+1)
	for i := range types {
		types[i] = G.TensorType{Dims: 2, Of: tensor.Float32}
	}
	return hm.NewFnType(types...)
}

func (o *op) InferShape(...G.DimSizer) (tensor.Shape, error) {
	if o.input != result {
		return o.gradients[o.input].Shape().Clone(), nil
	}
	return o.out.Shape().Clone(), nil
}

func (o *op) Do(values ...G.Value) (G.Value, error) {
	in := matrices(values)
	if o.input == result {
		o.forward(matrix(o.out), in)
		o.stale = true
		return o.out, nil
	}
	if o.stale {
		for _, g := range o.gradients {
			clear(g.Float32s())
		}
		o.backward(matrices(o.gradients), in[len(in)-1], matrix(o.out), in)
		o.stale = false
	}
	return o.gradients[o.input], nil
}

func (o *op) DiffWRT(inputs int) []bool {
	all := make([]bool, inputs)
	for i := range all {
		all[i] = true
	}
	return all
}

func (o *op) SymDiff(inputs G.Nodes, _, gradient *G.Node) (G.Nodes, error) {
	var nodes G.Nodes
	for i := range inputs {
		node, err := G.ApplyOp(&op{layer: o.layer, input: i}, append(append(G.Nodes{}, inputs...), gradient)...)
		if err != nil {
			return nil, err
		}
		nodes = append(nodes, node)
	}
	return nodes, nil
}

func (o *op) ReturnsPtr() bool      { return false }
func (o *op) CallsExtern() bool     { return false }
func (o *op) OverwritesInput() int  { return -1 }
func (o *op) String() string        { return fmt.Sprint(o.name, o.input) }
func (o *op) WriteHash(h hash.Hash) { _, _ = h.Write([]byte(o.String())) }

func (o *op) Hashcode() uint32 {
	h := fnv.New32a()
	o.WriteHash(h)
	return h.Sum32()
}
