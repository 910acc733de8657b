package tagger

import (
	"math"
	"slices"

	"github.com/markergraph/markergraph/internal/ml/kernel"
	"github.com/markergraph/markergraph/internal/ml/kernel/exact"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/ml/nn"
)

// network is a model's weights, rounded to 8 bits.
type network struct {
	vocabulary     *model.Vocabulary
	learned, bytes exact.Bytes // a vector for each frequent word, and for each byte

	filters, gates, attention, output *exact.Weights
	recurrent                         [2]*exact.Weights // by direction
	steps                             nn.Matrix

	chapterGates     *exact.Weights
	chapterRecurrent [2]*exact.Weights
	chapterOutput    nn.Matrix
}

// fixedStep is the step in which the vocabulary stores its numbers, so they lose nothing.
const fixedStep = 1.0 / model.StepsPerUnit

func newNetwork(m *model.Model) *network {
	learned, learnedStep := roundTable(m.Words)
	bytes, byteStep := roundTable(m.Bytes)
	// The three parts of a word's input come in steps of their own, which their weights take over.
	gates := copyOf(m.Gates)
	scale(gates.Slice(0, model.Fixed), fixedStep)
	scale(gates.Slice(model.Fixed, model.Fixed+model.Learned), learnedStep)
	scale(gates.Slice(model.Fixed+model.Learned, model.Input), exact.UnitStep)
	// The queries take over the scale of the attention's scores.
	attention := copyOf(m.Attention)
	scale(attention.Columns(0, model.Keys), float32(1/math.Sqrt(model.Keys)))
	return &network{
		vocabulary: &m.Vocabulary, learned: learned, bytes: bytes,
		filters: roundLayer(m.Filters, byteStep), gates: roundLayer(gates, 1), recurrent: roundRecurrent(m.Recurrent),
		attention: roundLayer(attention, exact.UnitStep), output: roundLayer(m.Output, exact.UnitStep), steps: m.Steps,
		chapterGates: roundLayer(m.ChapterGates, fixedStep), chapterRecurrent: roundRecurrent(m.ChapterRecurrent),
		chapterOutput: m.ChapterOutput,
	}
}

// roundLayer takes weights with their biases as a last row.
func roundLayer(layer nn.Matrix, step float32) *exact.Weights {
	return exact.Quantize(layer.Slice(0, layer.Rows-1), layer.Row(layer.Rows-1), step)
}

func roundRecurrent(both nn.Matrix) (rounded [2]*exact.Weights) {
	size := both.Rows / 2
	for direction := range rounded {
		rounded[direction] = exact.Quantize(both.Slice(direction*size, (direction+1)*size), nil, exact.UnitStep)
	}
	return rounded
}

// roundTable chooses the step at which the largest value just fits a byte.
func roundTable(table nn.Matrix) (rounded exact.Bytes, step float32) {
	const smallest = 1e-6 // keeps the step of an empty table above 0
	step = max(slices.Max(table.Data), -slices.Min(table.Data), smallest) / math.MaxInt8
	rounded = rounded.Resize(table.Rows, table.Cols)
	for i, v := range table.Data {
		rounded.Data[i] = exact.ToByte(v, step)
	}
	return rounded, step
}

func copyOf(m nn.Matrix) nn.Matrix {
	fresh := kernel.New(m.Rows, m.Cols)
	copy(fresh.Data, m.Data)
	return fresh
}

func scale(m nn.Matrix, factor float32) {
	for i := range m.Rows {
		for j := range m.Row(i) {
			m.Row(i)[j] *= factor
		}
	}
}

// describe sets the first model.Fixed bytes of a row, and returns the word's place in the vocabulary.
func (n *network) describe(row []uint8, w model.Word) (place int) {
	var numbers [model.Fixed]float32
	place = n.vocabulary.Find(w.Text)
	n.vocabulary.Describe(numbers[:], w, place)
	for i, v := range numbers {
		row[i] = uint8(exact.Zero + int(v/fixedStep))
	}
	return place
}
