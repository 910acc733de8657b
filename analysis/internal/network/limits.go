package network

import "fmt"

// Limits of the tools that open our files.
const (
	minVOSviewerItems = 3   // it refuses to lay out fewer
	maxMermaidEdges   = 500 // the default of its maxEdges setting
)

// VOSviewerWarning says why VOSviewer will refuse the network, or is empty.
func (n *Network) VOSviewerWarning() string {
	if len(n.Nodes.Rows) >= minVOSviewerItems {
		return ""
	}
	return fmt.Sprintf("VOSviewer needs at least %d items, and this network has %d. Load more papers, or use --format graphml.",
		minVOSviewerItems, len(n.Nodes.Rows))
}

// MermaidWarning says why Mermaid will refuse the network, or is empty.
func (n *Network) MermaidWarning() string {
	if len(n.Edges.Rows) <= maxMermaidEdges {
		return ""
	}
	return fmt.Sprintf("Mermaid draws at most %d edges unless its maxEdges is raised, and this %s has %d. Use --format dot.",
		maxMermaidEdges, n.kind(), len(n.Edges.Rows))
}
