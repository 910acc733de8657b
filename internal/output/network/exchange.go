package network

import (
	"bufio"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"html"
	"io"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/output/table"
)

func escapeXML(cell any) string {
	var b strings.Builder
	if f, is := cell.(float64); is {
		return fmt.Sprint(f)
	}
	_ = xml.EscapeText(&b, []byte(table.Printable(table.Text(cell)))) // a Builder cannot fail
	return b.String()
}

func graphMLType(t *table.Table, column int) string {
	for _, row := range t.Rows {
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

// WriteGraphML writes GraphML, for Gephi and networkx.
func (n *Network) WriteGraphML(w io.Writer) error {
	out := bufio.NewWriter(w) // it keeps its first error for Flush
	printf := func(format string, args ...any) { _, _ = fmt.Fprintf(out, format, args...) }
	parts := []struct {
		element string
		fixed   int // columns that are attributes
		*table.Table
	}{{"node", 1, n.Nodes}, {"edge", 2, n.Edges}}
	printf("%s<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n", xml.Header)
	for _, p := range parts {
		for i := p.fixed; i < len(p.Columns); i++ {
			printf("<key id=\"%c%d\" for=%q attr.name=%q attr.type=%q/>\n", p.element[0], i, p.element, p.Columns[i], graphMLType(p.Table, i))
		}
	}
	printf("<graph edgedefault=%q>\n", map[bool]string{true: "undirected", false: "directed"}[n.Undirected])
	for _, p := range parts {
		for _, row := range p.Rows {
			printf("<%s", p.element)
			for i := range p.fixed {
				printf(` %s="%s"`, p.Columns[i], escapeXML(row[i]))
			}
			printf(">")
			for i := p.fixed; i < len(row); i++ {
				if row[i] != nil {
					printf(`<data key="%c%d">%s</data>`, p.element[0], i, escapeXML(row[i]))
				}
			}
			printf("</%s>\n", p.element)
		}
	}
	printf("</graph>\n</graphml>\n")
	return out.Flush()
}

// WriteVOSviewer writes VOSviewer's JSON, whose links have no direction and whose descriptions are HTML.
func (n *Network) WriteVOSviewer(w io.Writer) error {
	type object = map[string]any
	numbers, items, links := n.numbers(), []object{}, []object{}
	papers, year, weight := slices.Index(n.Nodes.Columns, "papers"), slices.Index(n.Nodes.Columns, "year"), slices.Index(n.Edges.Columns, "weight")
	for i, node := range n.Nodes.Rows {
		item := object{"id": i + 1, "label": node[1], "description": html.EscapeString(table.String(node[0]))}
		if papers >= 0 {
			item["weights"] = object{"Papers": table.Int(node[papers])}
		}
		if year >= 0 && node[year] != nil {
			item["scores"] = object{"Year": node[year]}
		}
		items = append(items, item)
	}
	seen := map[[2]int]bool{}
	for _, edge := range n.Edges.Rows {
		a, b := numbers[edge[0]], numbers[edge[1]]
		if pair := [2]int{min(a, b), max(a, b)}; !seen[pair] {
			link := object{"source_id": a, "target_id": b, "strength": 1}
			if weight >= 0 {
				link["strength"] = edge[weight]
			}
			links, seen[pair] = append(links, link), true
		}
	}
	return json.NewEncoder(w).Encode(object{"network": object{"items": items, "links": links}})
}
