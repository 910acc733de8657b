package train

import (
	G "gorgonia.org/gorgonia"
	"gorgonia.org/tensor"

	"github.com/markergraph/markergraph/internal/ml/kernel"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/ml/nn"
)

func (n *network) affine(name string, x, weights *G.Node) *G.Node {
	var scratch nn.Matrix
	return n.add(&layer{
		name:    name,
		forward: func(out nn.Matrix, in []nn.Matrix) { nn.Affine(n.used(out), n.used(in[0]), in[1]) },
		backward: func(dIn []nn.Matrix, dOut, _ nn.Matrix, in []nn.Matrix) {
			scratch = nn.AffineGradient(n.used(dIn[0]), dIn[1], n.used(dOut), n.used(in[0]), in[1], scratch)
		},
	}, weights.Shape()[1], x, weights)
}

func (n *network) lstm(gates, weights *G.Node) *G.Node {
	var lstm nn.BiLSTM
	return n.add(&layer{
		name:    "lstm",
		forward: func(out nn.Matrix, in []nn.Matrix) { lstm.Forward(n.used(out), in[0].Row, in[1], n.sequences) },
		backward: func(dIn []nn.Matrix, dOut, out nn.Matrix, in []nn.Matrix) {
			lstm.Gradient(n.used(dIn[0]), dIn[1], dOut, n.used(out), in[1], n.sequences)
		},
	}, weights.Shape()[0], gates, weights)
}

func (n *network) attend(x *G.Node) *G.Node {
	attention := nn.Attention{Keys: model.Keys}
	return n.add(&layer{
		name:    "attention",
		forward: func(out nn.Matrix, in []nn.Matrix) { attention.Forward(out, in[0], n.sequences) },
		backward: func(dIn []nn.Matrix, dOut, out nn.Matrix, in []nn.Matrix) {
			attention.Gradient(dIn[0], dOut, out, in[0], n.sequences)
		},
	}, model.Values, x)
}

// mean gives a row for each example.
func (n *network) mean(x *G.Node) *G.Node {
	return n.add(&layer{
		name:     "mean",
		forward:  func(out nn.Matrix, in []nn.Matrix) { nn.Mean(out, in[0], n.sequences) },
		backward: func(dIn []nn.Matrix, dOut, _ nn.Matrix, _ []nn.Matrix) { nn.MeanGradient(dIn[0], dOut, n.sequences) },
	}, x.Shape()[1], x)
}

// drop is dropout: it sets random values to 0, and raises the others to keep their sum.
func (n *network) drop(name string, x *G.Node) *G.Node {
	mask := kernel.New(capacity, x.Shape()[1]).Data
	multiply := func(out, in nn.Matrix) {
		for i, v := range in.Data[:len(n.words)*in.Cols] {
			out.Data[i] = v * mask[i]
		}
	}
	return n.add(&layer{
		name: name,
		forward: func(out nn.Matrix, in []nn.Matrix) {
			n.drawMask(mask[:len(n.words)*out.Cols])
			multiply(out, in[0])
		},
		backward: func(dIn []nn.Matrix, dOut, _ nn.Matrix, _ []nn.Matrix) { multiply(dIn[0], dOut) },
	}, x.Shape()[1], x)
}

// drawMask lets one random byte decide each value, so that a draw serves eight.
func (n *network) drawMask(mask []float32) {
	if n.random == nil {
		for i := range mask {
			mask[i] = 1
		}
		return
	}
	var byByte [256]float32
	for b := int(256 * n.dropout); b < len(byByte); b++ {
		byByte[b] = 1 / (1 - n.dropout)
	}
	var bits uint64
	for i := range mask {
		if i%8 == 0 {
			bits = n.random.Uint64()
		}
		mask[i] = byByte[byte(bits)]
		bits >>= 8
	}
}

// describe gives each token its fixed numbers.
func (n *network) describe() *G.Node {
	text := G.NewMatrix(n.graph, tensor.Float32, G.WithShape(dummySize, dummySize), G.WithName("text"), G.WithInit(G.Zeroes()))
	return n.add(&layer{
		name: "describe",
		forward: func(out nn.Matrix, _ []nn.Matrix) {
			for i, word := range n.words {
				n.model.Describe(out.Row(i), word, n.model.Find(word.Text))
			}
		},
		backward: func([]nn.Matrix, nn.Matrix, nn.Matrix, []nn.Matrix) {},
	}, model.Fixed, text)
}

// embed gives each token its fixed numbers, its learned vector and its spelling.
func (n *network) embed(words, bytes, filters *G.Node) *G.Node {
	e := &embedding{network: n}
	return n.add(&layer{name: "embed", forward: e.forward, backward: e.backward}, model.Input, words, bytes, filters)
}

// embedding is what the first layer remembers of a batch. The character CNN reads each distinct spelling once.
type embedding struct {
	network                *network
	chars                  nn.CharCNN
	spelled, dSpelled      nn.Matrix
	wordRows, spellingRows []int // for each token
}

func (e *embedding) forward(out nn.Matrix, in []nn.Matrix) {
	words, bytes, filters := in[0], in[1], in[2]
	var spellings []string
	spellingRow := map[string]int{}
	e.wordRows = e.wordRows[:0]
	e.spellingRows = e.spellingRows[:0]
	for i, w := range e.network.words {
		if _, found := spellingRow[w.Text]; !found {
			spellingRow[w.Text] = len(spellings)
			spellings = append(spellings, w.Text)
		}
		place := e.network.findOrHide(w.Text)
		e.wordRows = append(e.wordRows, model.LearnedRow(place))
		e.spellingRows = append(e.spellingRows, spellingRow[w.Text])
		e.network.model.Describe(out.Row(i), w, place)
		copy(out.Row(i)[model.Fixed:], words.Row(e.wordRows[i]))
	}
	e.spelled = e.spelled.Resize(len(spellings), model.Spelled)
	e.chars.Forward(e.spelled, bytes, filters, spellings)
	for i, row := range e.spellingRows {
		copy(out.Row(i)[model.Fixed+model.Learned:], e.spelled.Row(row))
	}
}

func (e *embedding) backward(dIn []nn.Matrix, dOut, _ nn.Matrix, in []nn.Matrix) {
	dWords, dBytes, dFilters := dIn[0], dIn[1], dIn[2]
	filters := in[2]
	e.dSpelled = e.dSpelled.Resize(e.spelled.Rows, e.spelled.Cols)
	e.dSpelled.Clear()
	for i, row := range e.spellingRows {
		kernel.Axpy(dWords.Row(e.wordRows[i]), dOut.Row(i)[model.Fixed:], 1)
		kernel.Axpy(e.dSpelled.Row(row), dOut.Row(i)[model.Fixed+model.Learned:], 1)
	}
	e.chars.Gradient(dBytes, dFilters, e.dSpelled, e.spelled, filters)
}

// findOrHide returns a word's place in the vocabulary, but now and then -1 for a rare one:
// new papers bring new names, so the network must learn to do without their vectors.
func (n *network) findOrHide(word string) int {
	const (
		commonWords = 3000 // these are never new
		hiddenShare = 0.1
	)
	place := n.model.Find(word)
	if n.random != nil && place > commonWords && n.random.Float32() < hiddenShare {
		return -1
	}
	return place
}
