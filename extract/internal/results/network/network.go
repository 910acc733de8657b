// Package network is the graph neural network that reads tables. A node starts as the sum of its features' vectors and its words'.
// Each layer then lets it see the nodes that it is linked to, the mean of its siblings, the strongest of each side of its table,
// and the strongest of its namesakes in all the paper's tables. The outputs of several such networks are averaged.
// tools/teacher/tables.py trains them, and has the same arithmetic.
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

// Run returns the built-in networks' outputs for the graphs of one paper. The vocabulary must be the built-in model's.
func Run(graphs []*evidence.Graph, vocabulary *model.Vocabulary) []Logits {
	vectors := make([]nn.Matrix, len(graphs))
	for i, g := range graphs {
		vectors[i] = WordVectors(g, vocabulary)
	}
	return builtin().run(graphs, vectors)
}

func (e *ensemble) run(graphs []*evidence.Graph, vectors []nn.Matrix) []Logits {
	p := newPaper(graphs, e.Width, e.Hidden)
	embedded, all := make([]nn.Matrix, len(graphs)), make([]Logits, len(graphs))
	for i, g := range graphs {
		embedded[i] = e.embed(g)
		all[i] = Logits{matrix: kernel.New(len(g.Nodes), len(outputNames)), odds: kernel.New(len(g.Nodes), len(outputNames))}
	}
	for member, m := range e.members {
		for i, t := range p.tables {
			nn.Affine(t.state, vectors[i], m.words)
			addAndNormalise(t.state, embedded[i].Columns(member*e.Width, (member+1)*e.Width))
		}
		for _, l := range m.layers {
			l.apply(p)
		}
		for i, t := range p.tables {
			out := all[i].odds // they are not needed yet
			nn.Affine(out, t.state, m.output)
			kernel.Axpy(all[i].matrix.Data, out.Data, 1/float32(len(e.members)))
		}
	}
	const maxLogit = 80 // its exponential fits a float32
	for _, l := range all {
		for j, v := range l.matrix.Data {
			l.odds.Data[j] = float32(math.Exp(float64(max(-maxLogit, min(v, maxLogit)))))
		}
	}
	return all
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
