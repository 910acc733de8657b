// Package network writes nodes and edges in the formats of other tools.
package network

import (
	"errors"

	"github.com/markergraph/markergraph/internal/output/table"
)

// Network is two tables. The nodes' columns begin with id and label, and the edges' with source and target.
type Network struct {
	Nodes, Edges *table.Table
	Undirected   bool
}

// Roadmap makes a network of the rows of a roadmap. A node's id is its name.
func Roadmap(t *table.Table) *Network {
	n := &Network{Nodes: &table.Table{Columns: []string{"id", "label", "year"}}, Edges: t.Select("from", "to", "datasets", "inferred", "evidence")}
	n.Edges.Columns[0], n.Edges.Columns[1] = "source", "target"
	seen := map[any]bool{}
	for _, end := range []string{"from", "to"} {
		for _, row := range t.Rows {
			if name := t.Cell(row, end); !seen[name] {
				n.Nodes.Rows, seen[name] = append(n.Nodes.Rows, []any{name, name, t.Cell(row, end+"_year")}), true
			}
		}
	}
	return n
}

// Tables passes on the two tables with their names.
func (n *Network) Tables(write func(name string, t *table.Table) error) error {
	return errors.Join(write("nodes", n.Nodes), write("edges", n.Edges))
}

// numbers gives each node's id a number from 1.
func (n *Network) numbers() map[any]int {
	numbers := map[any]int{}
	for i, node := range n.Nodes.Rows {
		numbers[node[0]] = i + 1
	}
	return numbers
}
