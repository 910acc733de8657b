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

func sampleGraph() *evidence.Graph {
	g := grid.Read(tabletest.Placed("Results on the test set of ImageNet.", `
		Method      Params   Top-1 (dev)
		Alpha [1]   25       71.1
		Ours        28       72.2`))[0]
	return evidence.NewPaper(&doc.Document{}, []evidence.Table{{Grid: g, Caption: g.Caption}}, nil, nil).Graph(0)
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

// plainLayer is a layer for one node, as its formula reads.
func plainLayer(l layer, g *evidence.Graph, state []vector, i int) vector {
	width, n := len(state[i]), g.Nodes[i]
	linked, siblings, strongest, count := make(vector, width), make(vector, width), make(vector, evidence.Sides*width), 0.0
	for _, link := range n.Links {
		linked = linked.plus(state[link], 1/float64(len(n.Links)))
	}
	for j, other := range g.Nodes {
		if other.Facet == n.Facet {
			siblings, count = siblings.plus(state[j], 1), count+1
		}
		for k, x := range state[j] {
			strongest[int(other.Side)*width+k] = max(strongest[int(other.Side)*width+k], x)
		}
	}
	hidden := state[i].times(l.own).plus(linked.times(l.links), 1).plus(siblings.times(l.siblings), 1/count).plus(strongest.times(l.sides), 1)
	for k := range hidden {
		hidden[k] = max(hidden[k], 0)
	}
	return state[i].plus(hidden.times(l.back), 1).normalised()
}

func plainMember(e *ensemble, member int, g *evidence.Graph, words nn.Matrix) (state []vector) {
	m := e.members[member]
	for i, n := range g.Nodes {
		v := vectorOf(words.Row(i)).times(m.words)
		for _, f := range n.Features {
			if row, known := e.rows[f.Key]; known {
				v = v.plus(vectorOf(e.vectors.Row(int(row))[member*e.Width:][:e.Width]), float64(f.Weight))
			}
		}
		state = append(state, v.normalised())
	}
	for _, l := range m.layers {
		before := slices.Clone(state)
		for i := range state {
			state[i] = plainLayer(l, g, before, i)
		}
	}
	for i := range state {
		state[i] = state[i].times(m.output)
	}
	return state
}

func TestRunAgreesWithThePlainFormulas(t *testing.T) {
	e, g, random := builtin(), sampleGraph(), rand.New(rand.NewPCG(1, 2))
	words := kernel.New(len(g.Nodes), model.Stored)
	for i := range words.Data {
		words.Data[i] = random.Float32() - 0.5
	}
	want := slices.Repeat([]vector{make(vector, len(outputNames))}, len(g.Nodes))
	for member := range e.members {
		for i, v := range plainMember(e, member, g, words) {
			want[i] = want[i].plus(v, 1/float64(len(e.members)))
		}
	}
	got := e.run(g, words)
	for i := range want {
		for output, logit := range want[i] {
			if math.Abs(got.Of(Output(output), i)-logit) > 1e-3 || math.Abs(math.Log(got.Odds(Output(output), i))-logit) > 1e-3 {
				t.Fatalf("node %d has %v as %s, want %v", i, got.Of(Output(output), i), outputNames[output], logit)
			}
		}
	}
}

// A feature that is renamed or added counts for nothing until the network is trained again.
func TestWeightsKnowTheFeaturesOfAPlainTable(t *testing.T) {
	known := map[string]bool{}
	for key := range builtin().rows {
		known[key.Name] = true
	}
	for _, n := range sampleGraph().Nodes {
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
