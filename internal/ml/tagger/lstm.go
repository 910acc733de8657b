package tagger

import (
	"github.com/markergraph/markergraph/internal/ml/kernel/exact"
	"github.com/markergraph/markergraph/internal/ml/nn"
)

// lstm is the forward pass of nn.BiLSTM. All sequences take each step together, so the weights are read once for all.
type lstm struct {
	h        exact.Bytes // a row for each sequence
	c, gates nn.Matrix
}

// forward sets out. input gives a token's share of both directions' gates.
func (l *lstm) forward(out exact.Bytes, input func(row int) []float32, weights [2]*exact.Weights, sequences []nn.Sequence) {
	size, rows := out.Cols/2, exact.Tall(len(sequences))
	l.h, l.c, l.gates = l.h.Resize(rows, size), l.c.Resize(rows, size), l.gates.Resize(rows, 4*size)
	for direction, recurrent := range weights {
		l.c.Clear()
		l.gates.Clear()
		n := len(sequences) // those that have a token at this step
		for step := range sequences[0].Len() {
			for sequences[n-1].Len() <= step {
				n--
			}
			if step > 0 {
				exact.Multiply(l.gates.Slice(0, exact.Tall(n)), l.h.Slice(0, exact.Tall(n)), recurrent)
			}
			for i, s := range sequences[:n] {
				row := s.At(step, direction)
				exact.Cell(l.gates.Row(i), input(row)[direction*4*size:][:4*size], l.c.Row(i), l.h.Row(i))
				copy(out.Row(row)[direction*size:], l.h.Row(i))
			}
		}
	}
}
