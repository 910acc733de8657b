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
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/ml/nn"
)

// capacity is the most tokens in one network's batch.
const capacity = 1024

// dummySize is the side of a matrix that gorgonia needs in its graph, but whose values no layer reads.
const dummySize = 2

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
		node := G.NewMatrix(n.graph, tensor.Float32, G.WithShape(w.Rows, w.Cols), G.WithName(fmt.Sprint("weights", i)), G.WithValue(value))
		n.weights = append(n.weights, node)
	}
	return n
}

// node returns the graph's node for one of the model's weights.
func (n *network) node(weights nn.Matrix) *G.Node {
	at := slices.IndexFunc(n.weights, func(node *G.Node) bool { return &matrix(node.Value()).Data[0] == &weights.Data[0] })
	return n.weights[at]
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
	cost := l.apply(dummySize, dummySize, inputs...)
	seed := G.NewMatrix(n.graph, tensor.Float32, G.WithShape(dummySize, dummySize), G.WithName("seed"), G.WithInit(G.Ones()))
	if _, err := G.Backpropagate(G.Nodes{cost}, G.Nodes{seed}, n.weights); err != nil {
		return err
	}
	n.machine = G.NewTapeMachine(n.graph)
	return nil
}

// run reads a batch, and returns the gradients of its loss.
func (n *network) run(batch []example) ([]nn.Matrix, error) {
	slices.SortStableFunc(batch, func(a, b example) int { return cmp.Compare(len(b.words), len(a.words)) })
	n.examples = batch
	n.words = n.words[:0]
	n.sequences = n.sequences[:0]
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

// taggerNetwork is character CNN and word vectors, BiLSTM, self-attention and CRF.
func taggerNetwork(m *model.Model) (*network, error) {
	n := newNetwork(m, m.Tagger())
	x := n.embed(n.node(m.Words), n.node(m.Bytes), n.node(m.Filters))
	x = n.drop("dropInput", x)
	x = n.affine("gates", x, n.node(m.Gates))
	x = n.lstm(x, n.node(m.Recurrent))
	x = n.drop("dropHidden", x)
	x = n.affine("project", x, n.node(m.Attention))
	x = n.attend(x)
	x = n.affine("scores", x, n.node(m.Output))
	var crf nn.CRF
	loss := func(dIn, in []nn.Matrix) float64 {
		var allowed []nn.TagSet
		for _, e := range n.examples {
			allowed = append(allowed, e.allowed...)
		}
		return crf.Loss(dIn[0], dIn[1], in[0], in[1], n.sequences, allowed)
	}
	return n, n.finish(loss, x, n.node(m.Steps))
}

// chapterNetwork is a BiLSTM over word vectors, its mean, and a softmax.
func chapterNetwork(m *model.Model) (*network, error) {
	n := newNetwork(m, m.Chapters())
	x := n.drop("dropInput", n.describe())
	x = n.affine("gates", x, n.node(m.ChapterGates))
	x = n.lstm(x, n.node(m.ChapterRecurrent))
	x = n.mean(x)
	x = n.affine("scores", x, n.node(m.ChapterOutput))
	crossEntropy := func(dIn, in []nn.Matrix) (loss float64) {
		for i, e := range n.examples {
			chances := dIn[0].Row(i)[:marker.Chapters]
			copy(chances, in[0].Row(i))
			nn.Softmax(chances)
			loss -= math.Log(float64(chances[e.chapter]))
			chances[e.chapter]-- // which turns the chances into the gradient
		}
		return loss
	}
	return n, n.finish(crossEntropy, x)
}
