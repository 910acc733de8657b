package nn

import "github.com/markergraph/markergraph/internal/ml/kernel"

// BiLSTM reads sequences in both directions. Its weights are the recurrent ones of the forward
// direction above those of the backward direction: 2H rows of 4H.
type BiLSTM struct {
	h, c, gates      Matrix // a row for each sequence
	states, opened   Matrix // a row for each token: both directions' c, and their gates
	transposed, past Matrix
}

// At returns the row that a step reads, going forward (direction 0) or backward (1).
func (s Sequence) At(step, direction int) int {
	if direction == 0 {
		return s.Start + step
	}
	return s.End - 1 - step
}

// Forward sets out (2H wide). input gives a token's share of both directions' gates (8H wide).
func (l *BiLSTM) Forward(out Matrix, input func(row int) []float32, weights Matrix, sequences []Sequence) {
	size := weights.Rows / 2
	l.h = l.h.Resize(len(sequences), size)
	l.c = l.c.Resize(len(sequences), size)
	l.gates = l.gates.Resize(len(sequences), 4*size)
	l.states = l.states.Resize(out.Rows, 2*size)
	l.opened = l.opened.Resize(out.Rows, 8*size)
	for d := range 2 {
		l.c.Clear()
		n := len(sequences) // those that have a token at this step
		for step := range sequences[0].Len() {
			for sequences[n-1].Len() <= step {
				n--
			}
			clear(l.gates.Data[:n*4*size])
			if step > 0 {
				kernel.MulAdd(l.gates.Slice(0, n), l.h, weights.Slice(d*size, (d+1)*size))
			}
			for i, s := range sequences[:n] {
				row := s.At(step, d)
				kernel.Cell(l.gates.Row(i), input(row)[d*4*size:], l.c.Row(i), l.h.Row(i))
				copy(out.Row(row)[d*size:], l.h.Row(i))
				copy(l.states.Row(row)[d*size:], l.c.Row(i))
				copy(l.opened.Row(row)[d*4*size:], l.gates.Row(i))
			}
		}
	}
}

// Gradient sets dInput and adds to dWeights, for the last Forward.
func (l *BiLSTM) Gradient(dInput, dWeights, dOut, out, weights Matrix, sequences []Sequence) {
	size := weights.Rows / 2
	zero, squashed := make([]float32, size), make([]float32, size)
	l.past = l.past.Resize(out.Rows, size)
	for d := range 2 {
		l.transposed = weights.Slice(d*size, (d+1)*size).Transpose(l.transposed)
		l.h.Clear()
		l.c.Clear()
		n := 0 // the sequences that have a token at this step
		for step := sequences[0].Len() - 1; step >= 0; step-- {
			for n < len(sequences) && sequences[n].Len() > step {
				n++
			}
			for i, s := range sequences[:n] {
				row := s.At(step, d)
				c, h := zero, zero // those of the step before
				if step > 0 {
					previous := s.At(step-1, d)
					c = l.states.Row(previous)[d*size:]
					h = out.Row(previous)[d*size:]
				}
				copy(l.past.Row(row), h)
				copy(squashed, l.states.Row(row)[d*size:])
				kernel.Tanh(squashed)
				kernel.Axpy(l.h.Row(i), dOut.Row(row)[d*size:], 1)
				cellGradient(l.gates.Row(i), l.c.Row(i), l.h.Row(i), l.opened.Row(row)[d*4*size:], c, squashed)
				copy(dInput.Row(row)[d*4*size:], l.gates.Row(i))
			}
			l.h.Slice(0, n).Clear()
			kernel.MulAdd(l.h.Slice(0, n), l.gates, l.transposed)
		}
		kernel.TransposedMulAdd(dWeights.Slice(d*size, (d+1)*size), l.past, dInput.Columns(d*4*size, (d+1)*4*size))
	}
}

// cellGradient sets dGates, and moves dc one step back.
func cellGradient(dGates, dc, dh, gates, before, squashed []float32) {
	n := len(dc)
	in, forget, out, candidate := gates[:n], gates[n:][:n], gates[2*n:][:n], gates[3*n:][:n]
	dIn, dForget, dOut, dCandidate := dGates[:n], dGates[n:][:n], dGates[2*n:][:n], dGates[3*n:][:n]
	dh, before, squashed = dh[:n], before[:n], squashed[:n]
	for j := range dc {
		i, f, o, g, t := in[j], forget[j], out[j], candidate[j], squashed[j]
		d := dc[j] + dh[j]*o*(1-t*t)
		dIn[j] = d * g * i * (1 - i)
		dForget[j] = d * before[j] * f * (1 - f)
		dOut[j] = dh[j] * t * o * (1 - o)
		dCandidate[j] = d * i * (1 - g*g)
		dc[j] = d * f
	}
}
