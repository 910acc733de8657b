package network

import (
	"testing"

	"github.com/markergraph/markergraph/internal/output/table"
)

func sized(nodes, edges int) *Network {
	return &Network{Nodes: &table.Table{Rows: make([][]any, nodes)}, Edges: &table.Table{Rows: make([][]any, edges)}}
}

func TestWarningsBeginAtTheLimits(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{got: sized(3, 0).VOSviewerWarning()},
		{got: sized(40, 500).MermaidWarning()},
		{
			got:  sized(2, 1).VOSviewerWarning(),
			want: "VOSviewer needs at least 3 items, and this network has 2. Load more papers, or use --format graphml.",
		},
		{
			got:  sized(40, 501).MermaidWarning(),
			want: "Mermaid draws at most 500 edges unless its maxEdges is raised, and this roadmap has 501. Use --format dot.",
		},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
