package network

import (
	"encoding/json"
	"html"
	"io"
	"slices"
)

type vosItem struct {
	Description string         `json:"description"` // HTML
	ID          int            `json:"id"`
	Label       string         `json:"label"`
	Scores      map[string]int `json:"scores,omitempty"`
	Weights     map[string]int `json:"weights,omitempty"`
}

type vosLink struct {
	Source   int     `json:"source_id"`
	Strength float64 `json:"strength"`
	Target   int     `json:"target_id"`
}

type vosNetwork struct {
	Items []vosItem `json:"items"`
	Links []vosLink `json:"links"`
}

// WriteVOSviewer writes VOSviewer's JSON.
func (n *Network) WriteVOSviewer(w io.Writer) error {
	nodes := n.nodes()
	numbers := numbered(nodes)
	items := make([]vosItem, len(nodes))
	for i, each := range nodes {
		items[i] = vosItem{ID: i + 1, Label: each.label, Description: html.EscapeString(each.id)}
		if slices.Contains(n.Nodes.Columns, "papers") {
			items[i].Weights = map[string]int{"Papers": each.papers}
		}
		if each.year != 0 {
			items[i].Scores = map[string]int{"Year": each.year}
		}
	}
	return json.NewEncoder(w).Encode(map[string]vosNetwork{"network": {Items: items, Links: n.vosLinks(numbers)}})
}

// vosLinks keeps the first edge between two nodes, since VOSviewer's links have no direction.
func (n *Network) vosLinks(numbers map[string]int) []vosLink {
	type pair struct{ low, high int }
	links, seen := []vosLink{}, map[pair]bool{}
	weighted := slices.Contains(n.Edges.Columns, "weight")
	for _, e := range n.edges() {
		link := vosLink{Source: numbers[e.source], Target: numbers[e.target], Strength: 1}
		if weighted {
			link.Strength = e.weight
		}
		if ends := (pair{low: min(link.Source, link.Target), high: max(link.Source, link.Target)}); !seen[ends] {
			seen[ends] = true
			links = append(links, link)
		}
	}
	return links
}
