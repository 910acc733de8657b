package train

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	G "gorgonia.org/gorgonia"
	"gorgonia.org/tensor"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/ml/kernel"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/ml/nn"
)

// capacity is the most tokens in one network's batch.
const capacity = 1024

// example is a sentence with its tags, or a paragraph with its chapter.
type example struct {
	words   []model.Word
	allowed []nn.TagSet
	chapter marker.Chapter
}

// network is a gorgonia graph over a model's weights, and the batch that it is reading.
type network struct {
	model   *model.Model
	graph   *G.ExprGraph
	machine G.VM
	weights G.Nodes
	layers  map[string]*layer

	examples  []example
	words     []model.Word
	sequences []nn.Sequence
	random    *rand.Rand // nil turns dropout off
	dropout   float32
	loss      float64
}

func newNetwork(m *model.Model, weights []nn.Matrix) *network {
	n := &network{model: m, graph: G.NewGraph(), layers: map[string]*layer{}}
	for i, w := range weights {
		value := tensor.New(tensor.WithShape(w.Rows, w.Cols), tensor.WithBacking(w.Data))
		n.weights = append(n.weights, G.NewMatrix(n.graph, tensor.Float32, G.WithShape(w.Rows, w.Cols), G.WithName(fmt.Sprint("weights", i)), G.WithValue(value)))
	}
	return n
}

// add puts a layer with a row for each token into the graph.
func (n *network) add(l *layer, cols int, inputs ...*G.Node) *G.Node {
	n.layers[l.name] = l
	return l.apply(capacity, cols, inputs...)
}

// finish ends the graph with a loss, whose function also works out the gradients of its inputs.
func (n *network) finish(loss func(dIn, in []nn.Matrix) float64, inputs ...*G.Node) error {
	l := &layer{name: "loss", forward: func(nn.Matrix, []nn.Matrix) {}}
	l.backward = func(dIn []nn.Matrix, _, _ nn.Matrix, in []nn.Matrix) { n.loss = loss(dIn, in) }
	cost := l.apply(2, 2, inputs...)
	seed := G.NewMatrix(n.graph, tensor.Float32, G.WithShape(2, 2), G.WithName("seed"), G.WithInit(G.Ones()))
	if _, err := G.Backpropagate(G.Nodes{cost}, G.Nodes{seed}, n.weights); err != nil {
		return err
	}
	n.machine = G.NewTapeMachine(n.graph)
	return nil
}

// run reads a batch, and returns the gradients of its loss.
func (n *network) run(batch []example) ([]nn.Matrix, error) {
	slices.SortStableFunc(batch, func(a, b example) int { return cmp.Compare(len(b.words), len(a.words)) })
	n.examples, n.words, n.sequences = batch, n.words[:0], n.sequences[:0]
	for _, e := range batch {
		n.sequences = append(n.sequences, nn.Sequence{Start: len(n.words), End: len(n.words) + len(e.words)})
		n.words = append(n.words, e.words...)
	}
	defer n.machine.Reset()
	if err := n.machine.RunAll(); err != nil {
		return nil, err
	}
	gradients := make([]nn.Matrix, len(n.weights))
	for i, w := range n.weights {
		gradients[i] = matrix(w.Deriv().Value())
	}
	return gradients, nil
}

// used returns the rows that the batch fills.
func (n *network) used(m nn.Matrix) nn.Matrix { return m.Slice(0, len(n.words)) }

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
	lstm := nn.BiLSTM{Remember: true}
	return n.add(&layer{
		name:    "lstm",
		forward: func(out nn.Matrix, in []nn.Matrix) { lstm.Forward(n.used(out), in[0].Row, in[1], n.sequences) },
		backward: func(dIn []nn.Matrix, dOut, out nn.Matrix, in []nn.Matrix) {
			lstm.Gradient(n.used(dIn[0]), dIn[1], dOut, n.used(out), in[1], n.sequences)
		},
	}, weights.Shape()[0], gates, weights)
}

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
			var byByte [256]float32
			for i := range byByte {
				if byByte[i] = 1; n.random != nil {
					byByte[i] = float32(min(1, i/int(256*n.dropout))) / (1 - n.dropout)
				}
			}
			for i, bits := 0, uint64(0); i < len(n.words)*out.Cols; i, bits = i+1, bits>>8 {
				if i%8 == 0 && n.random != nil {
					bits = n.random.Uint64()
				}
				mask[i] = byByte[byte(bits)]
			}
			multiply(out, in[0])
		},
		backward: func(dIn []nn.Matrix, dOut, _ nn.Matrix, _ []nn.Matrix) { multiply(dIn[0], dOut) },
	}, x.Shape()[1], x)
}

// embed gives each token its fixed numbers, its learned vector and its spelling.
func (n *network) embed(words, bytes, filters *G.Node) *G.Node {
	var chars nn.CharCNN
	var spelled, dSpelled nn.Matrix
	var rows, spellingOf []int
	return n.add(&layer{
		name: "embed",
		forward: func(out nn.Matrix, in []nn.Matrix) {
			var spellings []string
			seen := map[string]int{}
			rows, spellingOf = rows[:0], spellingOf[:0]
			for i, w := range n.words {
				if _, found := seen[w.Text]; !found {
					seen[w.Text], spellings = len(spellings), append(spellings, w.Text)
				}
				// New papers bring new names, so the network must learn to do without a rare word's vector.
				place := n.model.Find(w.Text)
				if n.random != nil && place > 3000 && n.random.Float32() < 0.1 {
					place = -1
				}
				rows, spellingOf = append(rows, model.LearnedRow(place)), append(spellingOf, seen[w.Text])
				n.model.Describe(out.Row(i), w, place)
				copy(out.Row(i)[model.Fixed:], in[0].Row(rows[i]))
			}
			spelled = spelled.Resize(len(spellings), model.Spelled)
			chars.Forward(spelled, in[1], in[2], spellings)
			for i, s := range spellingOf {
				copy(out.Row(i)[model.Fixed+model.Learned:], spelled.Row(s))
			}
		},
		backward: func(dIn []nn.Matrix, dOut, _ nn.Matrix, in []nn.Matrix) {
			dSpelled = dSpelled.Resize(spelled.Rows, spelled.Cols)
			dSpelled.Clear()
			for i, s := range spellingOf {
				kernel.Axpy(dIn[0].Row(rows[i]), dOut.Row(i)[model.Fixed:], 1)
				kernel.Axpy(dSpelled.Row(s), dOut.Row(i)[model.Fixed+model.Learned:], 1)
			}
			chars.Gradient(dIn[1], dIn[2], dSpelled, spelled, in[2])
		},
	}, model.Input, words, bytes, filters)
}

// taggerNetwork is character CNN and word vectors, BiLSTM, self-attention and CRF.
func taggerNetwork(m *model.Model) (*network, error) {
	n := newNetwork(m, m.Tagger())
	w, attention, crf := n.weights, nn.Attention{Keys: model.Keys}, nn.CRF{}
	x := n.affine("gates", n.drop("dropInput", n.embed(w[0], w[1], w[2])), w[3])
	x = n.affine("project", n.drop("dropHidden", n.lstm(x, w[4])), w[5])
	x = n.add(&layer{
		name:    "attention",
		forward: func(out nn.Matrix, in []nn.Matrix) { attention.Forward(out, in[0], n.sequences) },
		backward: func(dIn []nn.Matrix, dOut, out nn.Matrix, in []nn.Matrix) {
			attention.Gradient(dIn[0], dOut, out, in[0], n.sequences)
		},
	}, model.Values, x)
	return n, n.finish(func(dIn, in []nn.Matrix) float64 {
		var allowed []nn.TagSet
		for _, e := range n.examples {
			allowed = append(allowed, e.allowed...)
		}
		return crf.Loss(dIn[0], dIn[1], in[0], in[1], n.sequences, allowed)
	}, n.affine("scores", x, w[6]), w[7])
}

// chapterNetwork is a BiLSTM over word vectors, its mean, and a softmax.
func chapterNetwork(m *model.Model) (*network, error) {
	n := newNetwork(m, m.Chapters())
	w := n.weights
	x := n.add(&layer{
		name: "describe",
		forward: func(out nn.Matrix, _ []nn.Matrix) {
			for i, word := range n.words {
				m.Describe(out.Row(i), word, m.Find(word.Text))
			}
		},
		backward: func([]nn.Matrix, nn.Matrix, nn.Matrix, []nn.Matrix) {},
	}, model.Fixed, G.NewMatrix(n.graph, tensor.Float32, G.WithShape(2, 2), G.WithName("text"), G.WithInit(G.Zeroes())))
	x = n.add(&layer{
		name:     "mean",
		forward:  func(out nn.Matrix, in []nn.Matrix) { nn.Mean(out, in[0], n.sequences) },
		backward: func(dIn []nn.Matrix, dOut, _ nn.Matrix, _ []nn.Matrix) { nn.MeanGradient(dIn[0], dOut, n.sequences) },
	}, 2*model.ChapterHidden, n.lstm(n.affine("gates", n.drop("dropInput", x), w[0]), w[1]))
	return n, n.finish(func(dIn, in []nn.Matrix) (loss float64) {
		for i, e := range n.examples {
			chances := dIn[0].Row(i)[:marker.Chapters]
			copy(chances, in[0].Row(i))
			nn.Softmax(chances)
			loss -= math.Log(float64(chances[e.chapter]))
			chances[e.chapter]--
		}
		return loss
	}, n.affine("scores", x, w[2]))
}
