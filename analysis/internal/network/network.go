// Package network chooses the edges around a method, and writes nodes and edges as pictures and in the formats of other tools.
package network

import (
	"errors"
	"slices"

	"github.com/markergraph/markergraph/internal/output/table"
)

// Network is two tables. The nodes have the columns id and label, and the edges source and target.
// GraphML keeps all further columns, and the other formats those that node and edge name.
type Network struct {
	Nodes, Edges *table.Table
	Undirected   bool

	lineage bool // its edges mean descent, and not comparison
}

// Roadmap makes a network of the rows of a roadmap. A node's id is its name.
func Roadmap(t *table.Table) *Network {
	return ofMethods(t, []string{"year"}, []string{"datasets", "inferred", "evidence", "paper", "page"})
}

// Lineage makes a network of the rows of a lineage, likewise.
func Lineage(t *table.Table) *Network {
	n := ofMethods(t, []string{"year", "papers"}, []string{"paper", "page", "evidence", "inferred", "basis"})
	n.lineage = true
	return n
}

// ofMethods takes the nodes' columns from those that begin with from_ and to_, and the edges' as far as the table has them.
func ofMethods(t *table.Table, ofNodes, ofEdges []string) *Network {
	ofEdges = slices.DeleteFunc(ofEdges, func(column string) bool { return !slices.Contains(t.Columns, column) })
	n := &Network{
		Nodes: &table.Table{Columns: append([]string{"id", "label"}, ofNodes...)},
		Edges: t.Select(append([]string{"from", "to"}, ofEdges...)...),
	}
	n.Edges.Columns = append([]string{"source", "target"}, ofEdges...)
	seen := map[any]bool{}
	for _, end := range []string{"from", "to"} {
		for _, row := range t.Rows {
			if name := t.Cell(row, end); !seen[name] {
				seen[name] = true
				cells := []any{name, name}
				for _, column := range ofNodes {
					cells = append(cells, t.Cell(row, end+"_"+column))
				}
				n.Nodes.Rows = append(n.Nodes.Rows, cells)
			}
		}
	}
	return n
}

func (n *Network) kind() string {
	if n.lineage {
		return "lineage"
	}
	return "roadmap"
}

// Tables passes on the two tables with their names.
func (n *Network) Tables(write func(name string, t *table.Table) error) error {
	return errors.Join(write("nodes", n.Nodes), write("edges", n.Edges))
}

// node is a row of the nodes. What a network lacks, or does not know, is zero.
type node struct {
	id, label    string
	year, papers int
}

// edge is a row of the edges, likewise.
type edge struct {
	source, target  string
	weight          float64
	datasets        []string
	inferred        bool
	evidence, basis string
	paper           string // its title
	page            int
}

func (n *Network) nodes() []node {
	all := make([]node, len(n.Nodes.Rows))
	for i, row := range n.Nodes.Rows {
		cell := cellsOf(n.Nodes, row)
		all[i] = node{
			id: table.Text(cell("id")), label: table.Text(cell("label")),
			year: table.Int(cell("year")), papers: table.Int(cell("papers")),
		}
	}
	return all
}

func (n *Network) edges() []edge {
	all := make([]edge, len(n.Edges.Rows))
	for i, row := range n.Edges.Rows {
		cell := cellsOf(n.Edges, row)
		all[i] = edge{
			source: table.Text(cell("source")), target: table.Text(cell("target")),
			weight: table.Float(cell("weight")), datasets: table.Strings(cell("datasets")), inferred: cell("inferred") == true,
			evidence: table.Text(cell("evidence")), paper: table.Text(cell("paper")), page: table.Int(cell("page")),
			basis: table.Text(cell("basis")),
		}
	}
	return all
}

// cellsOf reads a row by the names of its columns. One that the table lacks is null.
func cellsOf(t *table.Table, row []any) func(column string) any {
	return func(column string) any {
		if i := slices.Index(t.Columns, column); i >= 0 {
			return row[i]
		}
		return nil
	}
}

// numbered gives each node's id a number from 1.
func numbered(nodes []node) map[string]int {
	numbers := make(map[string]int, len(nodes))
	for i, n := range nodes {
		numbers[n.id] = i + 1
	}
	return numbers
}
