package network

import (
	"bufio"
	"encoding/xml"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/output/table"
)

// elements are the nodes or the edges of a GraphML file.
type elements struct {
	*table.Table
	tag        string
	attributes []string // the columns that XML attributes hold; the others are data
}

// WriteGraphML writes GraphML, for Gephi and networkx.
func (n *Network) WriteGraphML(w io.Writer) error {
	nodes := elements{Table: n.Nodes, tag: "node", attributes: []string{"id"}}
	edges := elements{Table: n.Edges, tag: "edge", attributes: []string{"source", "target"}}
	direction := "directed"
	if n.Undirected {
		direction = "undirected"
	}
	out := bufio.NewWriter(w) // it keeps its first error for Flush
	fmt.Fprintf(out, "%s<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n", xml.Header)
	nodes.writeKeys(out)
	edges.writeKeys(out)
	fmt.Fprintf(out, "<graph edgedefault=%q>\n", direction)
	nodes.writeRows(out)
	edges.writeRows(out)
	fmt.Fprint(out, "</graph>\n</graphml>\n")
	return out.Flush()
}

// key returns the id under which a column's data is declared, such as n2.
func (e elements) key(column int) string { return fmt.Sprintf("%c%d", e.tag[0], column) }

func (e elements) writeKeys(out io.Writer) {
	for i, name := range e.Columns {
		if !slices.Contains(e.attributes, name) {
			fmt.Fprintf(out, "<key id=%q for=%q attr.name=%q attr.type=%q/>\n", e.key(i), e.tag, name, e.typeOf(i))
		}
	}
}

func (e elements) writeRows(out io.Writer) {
	for _, row := range e.Rows {
		fmt.Fprintf(out, "<%s", e.tag)
		for _, name := range e.attributes {
			fmt.Fprintf(out, ` %s="%s"`, name, escapeXML(e.Cell(row, name)))
		}
		fmt.Fprint(out, ">")
		for i, name := range e.Columns {
			if row[i] != nil && !slices.Contains(e.attributes, name) {
				fmt.Fprintf(out, `<data key="%s">%s</data>`, e.key(i), escapeXML(row[i]))
			}
		}
		fmt.Fprintf(out, "</%s>\n", e.tag)
	}
}

// typeOf returns the GraphML type of a column's first known value.
func (e elements) typeOf(column int) string {
	for _, row := range e.Rows {
		switch row[column].(type) {
		case nil:
		case bool:
			return "boolean"
		case int64:
			return "long"
		case float64:
			return "double"
		default:
			return "string"
		}
	}
	return "string"
}

func escapeXML(cell any) string {
	if f, is := cell.(float64); is {
		return fmt.Sprint(f) // table.Text would round it
	}
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(table.Printable(table.Text(cell)))) // a Builder cannot fail
	return b.String()
}
