// Package evidence turns a table into a graph for the network to read. A node is a row, a column, or a candidate: a text that may be
// a score's method, dataset, metric, split, task or condition. Candidates come from the table's labels, and from outside it: its caption,
// the sentences that refer to it, and the rest of the paper. The package only describes them. What they mean is learned.
package evidence

import (
	"math"
	"strconv"

	"github.com/markergraph/markergraph/internal/text/names"
)

// Graph is a table, or a paper's subject, as the network reads it. Its first node stands for the whole.
type Graph struct {
	Nodes []Node
	// Outside are the candidates that hold for every number.
	Outside []int
	// Rows and Columns have an entry for each of the grid's. That of a column without numbers is empty.
	Rows, Columns []Line
	facets        int
}

// Line is a row or a column.
type Line struct {
	Node   int     // 0 if it has none
	Labels []Label // from the outermost inwards
}

// Label is a head, a row's label or a group's, with its candidates.
type Label struct {
	Node    int    // its whole text
	Parts   []int  // pieces of the text, and what it may stand for
	Printed string // with its arrows and units
	Head    string // what stands over a row's label, or left of a column's head
	Cites   []int
	Column  int // of a row's label; None for a head or a group's label
}

// None is the Column of a label that stands in none.
const None = -1

// Node is one thing of which the network says something.
type Node struct {
	Text     string
	Side     Side
	Facet    int   // nodes of one facet are siblings: the heads of one level, the labels in one column
	Links    []int // the nodes that it belongs to, or that belong to it
	Implied  bool  // its text is not printed in its label, as a short form's full name is not
	Features []Feature
}

// Side is where in a table a node stands.
type Side uint8

// The sides, and their number.
const (
	Whole Side = iota
	OfRows
	OfColumns
	Outside
	Sides = 4
)

// Feature is a fact about a node, such as {"caption", "ablation"}. The network has a vector for each that it has met often enough.
type Feature struct {
	Key
	Weight float32
}

// Key names a feature.
type Key struct{ Name, Value string }

// Facets returns how many facets the nodes are in.
func (g *Graph) Facets() int { return g.facets }

func (g *Graph) newFacet() int {
	g.facets++
	return g.facets - 1
}

func (g *Graph) add(n Node) int {
	g.Nodes = append(g.Nodes, n)
	return len(g.Nodes) - 1
}

// Namesakes numbers the nodes of a paper's graphs so that those with one text share a number, and returns how many numbers there are.
// Through them, what one table shows of a name reaches the others. The whole tables count as namesakes, as do all rows, and all columns.
func Namesakes(graphs []*Graph) (groups [][]int, count int) {
	byText := map[string]int{}
	for _, g := range graphs {
		own := make([]int, len(g.Nodes))
		for i, n := range g.Nodes {
			key := names.Fold(n.Text)
			if own[i] = int(n.Side); key == "" || n.Side == Whole {
				continue
			}
			if byText[key] == 0 {
				byText[key] = Sides + len(byText)
			}
			own[i] = byText[key]
		}
		groups = append(groups, own)
	}
	return groups, Sides + len(byText)
}

// Base returns the nodes that stand for the number in a row and a column: the whole table, that row and that column.
func (g *Graph) Base(row, column int) []int {
	return []int{0, g.Rows[row].Node, g.Columns[column].Node}
}

// Path returns a number's Base, and then the innermost labels of its row and of its column.
func (g *Graph) Path(row, column int) []int {
	const most = 3 // of each; outer ones are seen through the row or the column
	nodes := g.Base(row, column)
	for _, line := range []Line{g.Rows[row], g.Columns[column]} {
		for _, l := range line.Labels[max(0, len(line.Labels)-most):] {
			nodes = append(nodes, l.Node)
		}
	}
	return nodes
}

// Candidates returns the nodes that may describe the number in a row and a column.
func (g *Graph) Candidates(row, column int) (nodes []int) {
	for _, line := range []Line{g.Rows[row], g.Columns[column]} {
		for _, l := range line.Labels {
			nodes = append(append(nodes, l.Node), l.Parts...)
		}
	}
	return append(nodes, g.Outside...)
}

// features gathers those of a node.
type features []Feature

func (f *features) is(name, value string) { *f = append(*f, Feature{Key{name, value}, 1}) }

func (f *features) when(holds bool, name string) {
	if holds {
		f.is(name, "")
	}
}

// share adds a number between 0 and 1.
func (f *features) share(name string, part, whole int) {
	if part > 0 && whole > 0 {
		*f = append(*f, Feature{Key{name, ""}, min(1, float32(part)/float32(whole))})
	}
}

// count adds a number by its size: 0 to 4, then up to 8, 16 and so on.
func (f *features) count(name string, n int) {
	const exact, most = 4, 64
	if n > exact {
		n = min(most, 1<<int(math.Ceil(math.Log2(float64(n)))))
	}
	f.is(name, strconv.Itoa(n))
}

// some is count for what is mostly 0.
func (f *features) some(name string, n int) {
	if n > 0 {
		f.when(true, name)
		f.count(name, n)
	}
}

// bag gives words a weight that makes a long list count for no more than a short one.
func (f *features) bag(name string, words []string) {
	weight := float32(1 / math.Sqrt(float64(len(words))))
	for _, word := range words {
		*f = append(*f, Feature{Key{name, word}, weight})
	}
}
