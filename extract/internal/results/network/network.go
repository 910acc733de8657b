// Package network is the graph neural network that reads tables. A node starts as the sum of its features' vectors and its words'.
// Each layer then lets it see the nodes that it is linked to, the mean of its siblings, and the strongest of each side of the table.
// The outputs of several such networks are averaged. tools/teacher/tables.py trains them, and has the same arithmetic.
package network

import (
	"math"

	"github.com/markergraph/markergraph/extract/internal/results/evidence"
	"github.com/markergraph/markergraph/internal/ml/kernel"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/ml/nn"
	"github.com/markergraph/markergraph/internal/text/token"
)

// Output is something that the network says of each node, as a logit.
type Output int

// The outputs. Among a number's candidates, a softmax of Method chooses its method, and so on; the sum over the whole table, its row
// and its column is the logit of none. For Score, Own and Headline, the sum over its path is the logit of yes. InMethod and Condition
// are the node's own. The kinds of table are those of the first node.
const (
	Method Output = iota
	Dataset
	Metric
	Split
	Task
	Proposes
	MainTask
	InMethod
	Condition
	Score
	Own
	Headline
	Comparison
	Ablation
	Breakdown
)

// outputNames are as the weights' header must have them.
var outputNames = []string{
	"method", "dataset", "metric", "split", "task", "proposes", "main task", "in method", "condition", "score", "own", "headline",
	"comparison", "ablation", "breakdown", "unused",
}

// Logits has a row for each node, and a column for each Output.
type Logits struct{ matrix, odds nn.Matrix }

// Of returns the sum of an output over some nodes.
func (l Logits) Of(output Output, nodes ...int) (sum float64) {
	for _, n := range nodes {
		sum += float64(l.matrix.Row(n)[output])
	}
	return sum
}

// Odds returns the exponential function of Of.
func (l Logits) Odds(output Output, nodes ...int) float64 {
	odds := 1.0
	for _, n := range nodes {
		odds *= float64(l.odds.Row(n)[output])
	}
	return odds
}

// Probability returns the logistic function of Of.
func (l Logits) Probability(output Output, nodes ...int) float64 {
	return 1 / (1 + math.Exp(-l.Of(output, nodes...)))
}

// member is one of the networks. A matrix with one row more than its input has its biases there.
type member struct {
	words  nn.Matrix
	layers []layer
	output nn.Matrix
}

type layer struct{ own, links, siblings, sides, back nn.Matrix }

// Run returns the built-in networks' outputs for a graph. The vocabulary must be the built-in model's.
func Run(g *evidence.Graph, vocabulary *model.Vocabulary) Logits {
	return builtin().run(g, WordVectors(g, vocabulary))
}

func (e *ensemble) run(g *evidence.Graph, vectors nn.Matrix) Logits {
	embedded := e.embed(g)
	sum, out := kernel.New(len(g.Nodes), len(outputNames)), kernel.New(len(g.Nodes), len(outputNames))
	s := newScratch(g, e.Width, e.Hidden)
	for i, m := range e.members {
		nn.Affine(s.state, vectors, m.words)
		addAndNormalise(s.state, embedded.Columns(i*e.Width, (i+1)*e.Width))
		for _, l := range m.layers {
			l.apply(g, s)
		}
		nn.Affine(out, s.state, m.output)
		for j, v := range out.Data {
			sum.Data[j] += v / float32(len(e.members))
		}
	}
	const maxLogit = 80 // its exponential fits a float32
	for j, v := range sum.Data {
		out.Data[j] = float32(math.Exp(float64(max(-maxLogit, min(v, maxLogit)))))
	}
	return Logits{matrix: sum, odds: out}
}

// embed adds up the vectors of each node's features, for all members side by side. Unknown features count for nothing.
func (e *ensemble) embed(g *evidence.Graph) nn.Matrix {
	width := len(e.members) * e.Width
	embedded := kernel.New(len(g.Nodes), width)
	var vectors, weights nn.Matrix
	for i, n := range g.Nodes {
		vectors, weights = vectors.Resize(len(n.Features), width), weights.Resize(1, len(n.Features))
		known := 0
		for _, f := range n.Features {
			if row, found := e.rows[f.Key]; found {
				copy(vectors.Row(known), e.vectors.Row(int(row)))
				weights.Data[known], known = f.Weight, known+1
			}
		}
		kernel.MulAdd(embedded.Slice(i, i+1), weights.Columns(0, known), vectors.Slice(0, known))
	}
	return embedded
}

// WordVectors returns, for each node, the mean of the vectors of its text's first words.
func WordVectors(g *evidence.Graph, vocabulary *model.Vocabulary) nn.Matrix {
	const mostBytes = 200
	vectors := kernel.New(len(g.Nodes), model.Stored)
	for i, n := range g.Nodes {
		var places []int
		for _, t := range token.Split(n.Text[:min(len(n.Text), mostBytes)]) {
			if place := vocabulary.Find(t.Of(n.Text)); place >= 0 && token.Alnum(t.Of(n.Text)) {
				places = append(places, place)
			}
		}
		row := vectors.Row(i)
		for _, place := range places {
			scale := 1 / float32(model.StepsPerUnit*len(places))
			for j, b := range vocabulary.Vectors[place*model.Stored : (place+1)*model.Stored] {
				row[j] += scale * float32(int8(b))
			}
		}
	}
	return vectors
}

// scratch is the memory in which a graph is run.
type scratch struct {
	state, linked, change, hidden nn.Matrix // a row for each node
	means, ofFacets               nn.Matrix // a row for each facet
	strongest, ofSides            nn.Matrix // one row
	sizes                         []float32 // of the facets
}

func newScratch(g *evidence.Graph, width, hidden int) *scratch {
	n := len(g.Nodes)
	s := &scratch{
		state: kernel.New(n, width), linked: kernel.New(n, width), change: kernel.New(n, width), hidden: kernel.New(n, hidden),
		means: kernel.New(g.Facets(), width), ofFacets: kernel.New(g.Facets(), hidden),
		strongest: kernel.New(1, evidence.Sides*width), ofSides: kernel.New(1, hidden), sizes: make([]float32, g.Facets()),
	}
	for _, node := range g.Nodes {
		s.sizes[node.Facet]++
	}
	return s
}

func (l layer) apply(g *evidence.Graph, s *scratch) {
	for _, m := range []nn.Matrix{s.linked, s.means, s.ofFacets, s.strongest, s.ofSides} {
		m.Clear()
	}
	for i, n := range g.Nodes {
		for _, link := range n.Links {
			addScaled(s.linked.Row(i), s.state.Row(link), 1/float32(len(n.Links)))
		}
		addScaled(s.means.Row(n.Facet), s.state.Row(i), 1/s.sizes[n.Facet])
		strongest := s.strongest.Data[int(n.Side)*s.state.Cols:]
		for j, v := range s.state.Row(i) {
			if v > strongest[j] {
				strongest[j] = v
			}
		}
	}
	kernel.MulAddInBlocks(s.ofFacets, s.means, l.siblings)
	kernel.MulAdd(s.ofSides, s.strongest, l.sides)
	for facet := range s.ofFacets.Rows {
		addScaled(s.ofFacets.Row(facet), s.ofSides.Data, 1)
	}
	nn.Affine(s.hidden, s.state, l.own)
	kernel.MulAddInBlocks(s.hidden, s.linked, l.links)
	for i, n := range g.Nodes {
		row := s.hidden.Row(i)
		for j, v := range s.ofFacets.Row(n.Facet) {
			v += row[j]
			row[j] = math.Float32frombits(math.Float32bits(v) &^ uint32(int32(math.Float32bits(v))>>31)) // max(v, 0), with no branch
		}
	}
	nn.Affine(s.change, s.hidden, l.back)
	addAndNormalise(s.state, s.change)
}

func addScaled(sum, row []float32, scale float32) {
	sum = sum[:len(row)]
	for j, v := range row {
		sum[j] += scale * v
	}
}

// addAndNormalise adds more to each row of the state, and gives the row a root mean square of 1.
func addAndNormalise(state, more nn.Matrix) {
	const epsilon = 1e-5
	for i := range state.Rows {
		row, squares := state.Row(i), float32(0)
		for j, v := range more.Row(i) {
			row[j] += v
			squares += row[j] * row[j]
		}
		scale := float32(1 / math.Sqrt(float64(squares)/float64(len(row))+epsilon))
		for j := range row {
			row[j] *= scale
		}
	}
}
