package network

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/results/evidence"
	"github.com/markergraph/markergraph/extract/internal/results/grid"
	"github.com/markergraph/markergraph/extract/internal/results/tabletest"
	"github.com/markergraph/markergraph/internal/ml/kernel"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/ml/nn"
)

func sampleGraphs() []*evidence.Graph {
	first := grid.Read(tabletest.Placed("Results on the test set of ImageNet.", `
		Method      Params   Top-1 (dev)
		Alpha [1]   25       71.1
		Ours        28       72.2`))[0]
	second := grid.Read(tabletest.Placed("Ablation.", `
		Variant     ImageNet
		Alpha       71.1
		Beta        70.3
		Ours        72.2`))[0]
	tables := []evidence.Table{{Grid: first, Caption: first.Caption}, {Grid: second, Caption: second.Caption}}
	return evidence.NewPaper(&doc.Document{}, tables, nil, nil).Graphs()
}

type vector []float64

func (v vector) plus(o vector, scale float64) vector {
	sum := slices.Clone(v)
	for i := range o {
		sum[i] += scale * o[i]
	}
	return sum
}

func vectorOf(row []float32) (v vector) {
	for _, x := range row {
		v = append(v, float64(x))
	}
	return v
}

// times adds the matrix's last row too, if it has one more than the vector has numbers.
func (v vector) times(m nn.Matrix) vector {
	out := make(vector, m.Cols)
	for i, x := range append(slices.Clone(v), 1)[:m.Rows] {
		out = out.plus(vectorOf(m.Row(i)), x)
	}
	return out
}

func (v vector) normalised() vector {
	squares := 0.0
	for _, x := range v {
		squares += x * x
	}
	return make(vector, len(v)).plus(v, 1/math.Sqrt(squares/float64(len(v))+1e-5))
}

// plainNode is a node with its graph and its state.
type plainNode struct {
	evidence.Node
	graph, namesakes int
	first            int // the place of its graph's first node
	state            vector
}

func (v vector) raisedTo(o vector) {
	for k, x := range o {
		v[k] = max(v[k], x)
	}
}

// plainLayer is a layer for one node, as its formula reads.
func plainLayer(l layer, all []plainNode, n plainNode) vector {
	width := len(n.state)
	linked, siblings, namesakes := make(vector, width), make(vector, width), make(vector, width)
	strongest, count := make(vector, evidence.Sides*width), 0.0
	for _, link := range n.Links {
		linked = linked.plus(all[n.first+link].state, 1/float64(len(n.Links)))
	}
	for _, other := range all {
		if other.namesakes == n.namesakes {
			namesakes.raisedTo(other.state)
		}
		if other.graph == n.graph {
			strongest[int(other.Side)*width:].raisedTo(other.state)
		}
		if other.graph == n.graph && other.Facet == n.Facet {
			siblings, count = siblings.plus(other.state, 1), count+1
		}
	}
	hidden := n.state.times(l.own).plus(linked.times(l.links), 1).plus(siblings.times(l.siblings), 1/count)
	hidden = hidden.plus(strongest.times(l.sides), 1).plus(namesakes.times(l.namesakes), 1)
	hidden.raisedTo(make(vector, len(hidden)))
	return n.state.plus(hidden.times(l.back), 1).normalised()
}

func plainStart(e *ensemble, member int, n evidence.Node, words []float32) vector {
	v := vectorOf(words).times(e.members[member].words)
	for _, f := range n.Features {
		if row, known := e.rows[f.Key]; known {
			v = v.plus(vectorOf(e.vectors.Row(int(row))[member*e.Width:][:e.Width]), float64(f.Weight))
		}
	}
	return v.normalised()
}

// plainMember returns the outputs for all nodes of all graphs, one after the other.
func plainMember(e *ensemble, member int, graphs []*evidence.Graph, words []nn.Matrix) (outputs []vector) {
	var all []plainNode
	groups, _ := evidence.Namesakes(graphs)
	for g, graph := range graphs {
		first := len(all)
		for i, n := range graph.Nodes {
			all = append(all, plainNode{Node: n, graph: g, namesakes: groups[g][i], first: first, state: plainStart(e, member, n, words[g].Row(i))})
		}
	}
	for _, l := range e.members[member].layers {
		before := slices.Clone(all)
		for i := range all {
			all[i].state = plainLayer(l, before, before[i])
		}
	}
	for _, n := range all {
		outputs = append(outputs, n.state.times(e.members[member].output))
	}
	return outputs
}

func randomWords(graphs []*evidence.Graph) (all []nn.Matrix, nodes int) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, g := range graphs {
		words := kernel.New(len(g.Nodes), model.Stored)
		for i := range words.Data {
			words.Data[i] = random.Float32() - 0.5
		}
		all, nodes = append(all, words), nodes+len(g.Nodes)
	}
	return all, nodes
}

func TestRunAgreesWithThePlainFormulas(t *testing.T) {
	e, graphs := builtin(), sampleGraphs()
	words, nodes := randomWords(graphs)
	want := slices.Repeat([]vector{make(vector, len(outputNames))}, nodes)
	for member := range e.members {
		for i, v := range plainMember(e, member, graphs, words) {
			want[i] = want[i].plus(v, 1/float64(len(e.members)))
		}
	}
	for g, got := range e.run(graphs, words) {
		for i := range graphs[g].Nodes {
			for output, logit := range want[i] {
				if math.Abs(got.Of(Output(output), i)-logit) > 1e-3 || math.Abs(math.Log(got.Odds(Output(output), i))-logit) > 1e-3 {
					t.Fatalf("node %d of graph %d has %v as %s, want %v", i, g, got.Of(Output(output), i), outputNames[output], logit)
				}
			}
		}
		want = want[len(graphs[g].Nodes):]
	}
}

// A feature that is renamed or added counts for nothing until the network is trained again.
func TestWeightsKnowTheFeaturesOfAPlainTable(t *testing.T) {
	known := map[string]bool{}
	for key := range builtin().rows {
		known[key.Name] = true
	}
	for _, n := range sampleGraphs()[0].Nodes {
		for _, f := range n.Features {
			if !known[f.Name] {
				t.Errorf("the weights have no feature %q", f.Name)
			}
		}
	}
}

func TestDamagedWeightsAreRefused(t *testing.T) {
	for what, data := range map[string][]byte{
		"cut off": builtinWeights[:len(builtinWeights)-1], "too long": append(slices.Clone(builtinWeights), 0),
		"other outputs": []byte(`{"outputs":["method"]}` + "\n"), "no header": []byte("weights"),
	} {
		if _, err := parse(data); err == nil {
			t.Errorf("%s: no error", what)
		}
	}
}
