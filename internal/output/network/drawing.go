package network

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/internal/output/table"
)

// These draw a roadmap, as Roadmap makes it.

func caption(node []any) string {
	if node[2] == nil {
		return table.Printable(table.String(node[1]))
	}
	return table.Printable(fmt.Sprintf("%s (%d)", node[1], node[2]))
}

func datasets(edge []any) string { return table.Printable(strings.Join(table.Strings(edge[2]), ", ")) }

// WriteDOT writes Graphviz's language. Inferred edges are dashed.
func (n *Network) WriteDOT(w io.Writer) error {
	var out strings.Builder
	numbers, escape := n.numbers(), strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;").Replace
	out.WriteString("digraph roadmap {\n  rankdir=LR;\n  node [shape=box];\n")
	for i, node := range n.Nodes.Rows {
		fmt.Fprintf(&out, "  n%d [label=\"%s\"];\n", i+1, escape(caption(node)))
	}
	for _, e := range n.Edges.Rows {
		style := map[any]string{true: ", style=dashed"}[e[3]]
		fmt.Fprintf(&out, "  n%d -> n%d [label=\"%s\"%s];\n", numbers[e[0]], numbers[e[1]], escape(datasets(e)), style)
	}
	_, err := io.WriteString(w, out.String()+"}\n")
	return err
}

// WriteMermaid writes a Mermaid flowchart. Inferred edges are dotted.
func (n *Network) WriteMermaid(w io.Writer) error {
	escape := func(s string) string {
		var b strings.Builder
		for _, r := range s {
			if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" -+.,()/", r) {
				b.WriteRune(r)
			} else {
				fmt.Fprintf(&b, "#%d;", r)
			}
		}
		return cmp.Or(b.String(), " ")
	}
	var out strings.Builder
	numbers := n.numbers()
	out.WriteString("flowchart LR\n")
	for i, node := range n.Nodes.Rows {
		fmt.Fprintf(&out, "  n%d[\"%s\"]\n", i+1, escape(caption(node)))
	}
	for _, e := range n.Edges.Rows {
		fmt.Fprintf(&out, "  n%d %s|\"%s\"| n%d\n", numbers[e[0]], map[any]string{true: "-.->", false: "-->"}[e[3]], escape(datasets(e)), numbers[e[1]])
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// Tree returns the roadmap as lines of text. Each method stands once, under its latest parent, and
// the branch that holds the method in focus comes first.
func (n *Network) Tree(focus string) (lines []string) {
	numbers, parents, children := n.numbers(), map[any][][]any{}, map[any][]any{}
	node := func(id any) []any { return n.Nodes.Rows[numbers[id]-1] }
	for _, e := range n.Edges.Rows { // the oldest sources first
		parents[e[1]] = slices.Insert(parents[e[1]], 0, e)
	}
	ahead := map[any]int{focus: -1}
	for id := any(focus); len(parents[id]) > 0; ahead[id] = -1 {
		id = parents[id][0][0]
	}
	for _, id := range slices.SortedFunc(maps.Keys(numbers), func(a, b any) int {
		return cmp.Or(ahead[a]-ahead[b], table.Int(node(a)[2])-table.Int(node(b)[2]), cmp.Compare(a.(string), b.(string)))
	}) {
		if own := parents[id]; len(own) > 0 {
			children[own[0][0]] = append(children[own[0][0]], id)
		} else {
			children[nil] = append(children[nil], id)
		}
	}
	var draw func(id any, lead, indent string)
	draw = func(id any, lead, indent string) {
		lines = append(lines, lead+caption(node(id))+map[bool]string{true: " ◀"}[id == focus]+remarks(parents[id])+"\n")
		for i, child := range children[id] {
			if i < len(children[id])-1 {
				draw(child, indent+"├─ ", indent+"│  ")
			} else {
				draw(child, indent+"└─ ", indent+"   ")
			}
		}
	}
	for _, root := range children[nil] {
		if len(children[root]) > 0 || root == focus { // the others are named beside their children
			draw(root, "", "")
		}
	}
	return lines
}

func remarks(edges [][]any) (text string) {
	if len(edges) == 0 {
		return ""
	}
	if on := datasets(edges[0]); on != "" {
		text = "  on " + on
	}
	if edges[0][3] == true {
		text += "  [inferred]"
	}
	var others []string
	for _, e := range edges[1:] {
		others = append(others, table.Printable(table.String(e[0])))
	}
	if len(others) > 0 {
		text += "; also after " + strings.Join(others, ", ")
	}
	return text
}
