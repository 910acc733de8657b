package network

import (
	"math"

	"github.com/markergraph/markergraph/extract/internal/results/evidence"
	"github.com/markergraph/markergraph/internal/ml/kernel"
	"github.com/markergraph/markergraph/internal/ml/nn"
)

type layer struct{ own, links, siblings, sides, namesakes, back nn.Matrix }

// paper is the state of a paper's graphs, and the memory in which a layer works. The tables use all but their states in turn.
type paper struct {
	tables                 []table
	namesakes, ofNamesakes nn.Matrix // a row for each group of namesakes
	linked, change, hidden nn.Matrix // a row for each node
	means, ofFacets        nn.Matrix // a row for each facet
	strongest, ofSides     nn.Matrix // one row
}

type table struct {
	*evidence.Graph
	state  nn.Matrix // a row for each node
	groups []int     // of each node's namesakes
	sizes  []float32 // of the facets
}

func newPaper(graphs []*evidence.Graph, width, hidden int) *paper {
	groups, count := evidence.Namesakes(graphs)
	p := &paper{
		namesakes: kernel.New(count, width), ofNamesakes: kernel.New(count, hidden),
		strongest: kernel.New(1, evidence.Sides*width), ofSides: kernel.New(1, hidden),
	}
	for i, g := range graphs {
		t := table{Graph: g, state: kernel.New(len(g.Nodes), width), groups: groups[i], sizes: make([]float32, g.Facets())}
		for _, node := range g.Nodes {
			t.sizes[node.Facet]++
		}
		p.tables = append(p.tables, t)
	}
	return p
}

func (l layer) apply(p *paper) {
	p.namesakes.Clear()
	p.ofNamesakes.Clear()
	for _, t := range p.tables {
		for i, group := range t.groups {
			raise(p.namesakes.Row(group), t.state.Row(i))
		}
	}
	kernel.MulAddInBlocks(p.ofNamesakes, p.namesakes, l.namesakes)
	for _, t := range p.tables {
		p.gather(t)
		l.change(p, t)
	}
}

// gather pools the states of a table's nodes by their links, their facets and their sides.
func (p *paper) gather(t table) {
	nodes, width, hidden := len(t.Nodes), p.namesakes.Cols, p.ofNamesakes.Cols
	p.linked, p.change, p.hidden = p.linked.Resize(nodes, width), p.change.Resize(nodes, width), p.hidden.Resize(nodes, hidden)
	p.means, p.ofFacets = p.means.Resize(t.Facets(), width), p.ofFacets.Resize(t.Facets(), hidden)
	for _, m := range []nn.Matrix{p.linked, p.means, p.ofFacets, p.strongest, p.ofSides} {
		m.Clear()
	}
	for i, n := range t.Nodes {
		for _, link := range n.Links {
			kernel.Axpy(p.linked.Row(i), t.state.Row(link), 1/float32(len(n.Links)))
		}
		kernel.Axpy(p.means.Row(n.Facet), t.state.Row(i), 1/t.sizes[n.Facet])
		raise(p.strongest.Data[int(n.Side)*width:], t.state.Row(i))
	}
}

func (l layer) change(p *paper, t table) {
	kernel.MulAddInBlocks(p.ofFacets, p.means, l.siblings)
	kernel.MulAdd(p.ofSides, p.strongest, l.sides)
	for facet := range p.ofFacets.Rows {
		kernel.Axpy(p.ofFacets.Row(facet), p.ofSides.Data, 1)
	}
	nn.Affine(p.hidden, t.state, l.own)
	kernel.MulAddInBlocks(p.hidden, p.linked, l.links)
	for i, n := range t.Nodes {
		row := p.hidden.Row(i)
		kernel.Axpy(row, p.ofFacets.Row(n.Facet), 1)
		kernel.Axpy(row, p.ofNamesakes.Row(t.groups[i]), 1)
		for j, v := range row {
			row[j] = math.Float32frombits(math.Float32bits(v) &^ uint32(int32(math.Float32bits(v))>>31)) // max(v, 0), with no branch
		}
	}
	nn.Affine(p.change, p.hidden, l.back)
	addAndNormalise(t.state, p.change)
}

// raise leaves in each place of greatest the greater of its value and the row's.
func raise(greatest, row []float32) {
	greatest = greatest[:len(row)]
	for j, v := range row {
		// The greatest is never negative, so the bits compare as the numbers do, and that takes no branch.
		greatest[j] = math.Float32frombits(uint32(max(int32(math.Float32bits(v)), int32(math.Float32bits(greatest[j])))))
	}
}

// addAndNormalise adds more to each row of the state, and gives the row a root mean square of 1.
func addAndNormalise(state, more nn.Matrix) {
	const epsilon = 1e-5
	for i := range state.Rows {
		row := state.Row(i)
		kernel.Axpy(row, more.Row(i), 1)
		scale := float32(1 / math.Sqrt(float64(kernel.Dot(row, row))/float64(len(row))+epsilon))
		for j := range row {
			row[j] *= scale
		}
	}
}
