package network

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/emicklei/dot"

	"github.com/markergraph/markergraph/internal/output/table"
)

// caption is a method's name and year.
func (n node) caption() string {
	if n.year == 0 {
		return table.Printable(n.label)
	}
	return table.Printable(fmt.Sprintf("%s (%d)", n.label, n.year))
}

// captionDatasets is as many as an edge's label can hold.
const captionDatasets = 4

// caption is the datasets on which two methods were compared.
func (e edge) caption() string {
	if more := len(e.datasets) - captionDatasets; more > 0 {
		return table.Printable(fmt.Sprintf("%s and %d more", strings.Join(e.datasets[:captionDatasets], ", "), more))
	}
	return table.Printable(strings.Join(e.datasets, ", "))
}

// pictureDatasets is as many as stand on an arrow of our own pictures, a line for each.
const pictureDatasets = 2

// shortCaption is the first of an edge's datasets, and a count of the rest.
func (e edge) shortCaption() string {
	lines := slices.Clone(e.datasets[:min(len(e.datasets), pictureDatasets)])
	if more := len(e.datasets) - pictureDatasets; more > 0 {
		lines = append(lines, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(lines, "\n")
}

// WriteDOT writes a roadmap or a lineage in Graphviz's language. Inferred edges are dashed.
func (n *Network) WriteDOT(w io.Writer) error {
	g := dot.NewGraph(dot.Directed).ID(n.kind())
	g.Attr("rankdir", "LR")
	for _, method := range n.nodes() {
		g.Node(method.id).Box().Label(dotText(method.caption()))
	}
	for _, e := range n.edges() {
		arrow := g.Edge(g.Node(e.source), g.Node(e.target), dotText(e.caption()))
		if e.inferred {
			arrow.Dashed()
		}
	}
	_, err := io.WriteString(w, g.String())
	return err
}

// dotText keeps Graphviz from reading an entity in a label. The library escapes quotes and backslashes,
// but it would write a rune such as the no-break space in Go's notation, which Graphviz does not know.
func dotText(s string) string {
	return withEntities(s, "&#%d;", func(r rune) bool { return r != '&' && strconv.IsPrint(r) })
}

// WriteMermaid writes a roadmap or a lineage as a Mermaid flowchart. Inferred edges are dotted.
func (n *Network) WriteMermaid(w io.Writer) error {
	var out strings.Builder
	out.WriteString("flowchart LR\n")
	nodes := n.nodes()
	numbers := numbered(nodes)
	for _, method := range nodes {
		fmt.Fprintf(&out, "  n%d[\"%s\"]\n", numbers[method.id], mermaidText(method.caption()))
	}
	for _, e := range n.edges() {
		arrow := "-->"
		if e.inferred {
			arrow = "-.->"
		}
		if len(e.datasets) > 0 {
			arrow += `|"` + mermaidText(e.caption()) + `"|`
		}
		fmt.Fprintf(&out, "  n%d %s n%d\n", numbers[e.source], arrow, numbers[e.target])
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// mermaidText keeps only what means nothing in Mermaid, Markdown or HTML. Mermaid refuses an empty label.
func mermaidText(s string) string {
	plain := func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" -+.,()/", r)
	}
	return cmp.Or(withEntities(s, "#%d;", plain), " ")
}

// withEntities writes each rune that is not plain as its number, in a format.
func withEntities(s, format string, plain func(rune) bool) string {
	var out strings.Builder
	for _, r := range s {
		if plain(r) {
			out.WriteRune(r)
		} else {
			fmt.Fprintf(&out, format, r)
		}
	}
	return out.String()
}
