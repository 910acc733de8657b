package results

import (
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/results/evidence"
	"github.com/markergraph/markergraph/extract/internal/results/network"
	"github.com/markergraph/markergraph/internal/text/names"
)

var (
	// change begins a label that only says how a row differs from one above it.
	change = regexp.MustCompile(`(?i)^(\+|[-–−] ?\pL|w/o?\.? ?|w\.o?\.? |with(out)? |no )`)
	// oursAside is a claim beside a name, and oursPhrase one in place of it.
	oursAside  = regexp.MustCompile(`(?i)[(\[] ?(ours?|proposed|this (work|paper|study))( (method|model|approach))?\.? ?[)\]]|[,;] ?ours\b`)
	oursPhrase = regexp.MustCompile(`(?i)\b((our |the )?proposed|ours?|this (work|paper|study))\b` +
		`( (method|model|approach|system|network|framework|algorithm|results?)s?\b)?`)
)

// nameMethod joins the labels that name a number's method, and writes out what they leave to the reader.
func (r *reader) nameMethod(n *number, chosen choice) {
	own, inLabel := n.use(chosen.node)
	n.Method = chosen.text
	if !inLabel {
		return
	}
	var parts []string
	for _, l := range n.labels {
		if l.Node == own.Node {
			parts, n.Cites = append(parts, chosen.text), append(n.Cites, l.Cites...)
		} else if !n.used[l.Node] && r.Probability(network.InMethod, l.Node) > max(even, r.Probability(network.Condition, l.Node)) {
			parts, n.Cites, n.used[l.Node] = append(parts, r.Nodes[l.Node].Text), append(n.Cites, l.Cites...), true
		}
	}
	n.Method = strings.Join(parts, " ")
	if change.MatchString(n.Method) {
		n.Method = strings.TrimSpace(r.baseOf(n, own) + " " + n.Method)
		n.Cites = nil // they are those of the change
	}
	if n.Own {
		n.Method = withoutOurs(n.Method, r.subject.ours)
	}
}

// baseOf returns the method that a label such as "+ dropout" changes: the nearest before it that is no change.
// A part is only ever removed from the paper's own method.
func (r *reader) baseOf(n *number, label evidence.Label) string {
	lines, at := r.Rows, n.row
	if r.Nodes[label.Node].Side == evidence.OfColumns {
		lines, at = r.Columns, n.column
	}
	adds := strings.HasPrefix(n.Method, "+") || !n.Own
	for _, line := range slices.Backward(lines[:at]) {
		for _, l := range line.Labels {
			node := r.Nodes[l.Node]
			if node.Facet == r.Nodes[label.Node].Facet && !change.MatchString(node.Text) && (adds || r.kind == comparison ||
				r.Probability(network.Own, 0, line.Node, r.across(n, node.Side)) >= even) {
				return node.Text
			}
		}
	}
	if adds {
		return ""
	}
	return r.subject.ours
}

// across returns the node of a number's column for a side of rows, and of its row for a side of columns.
func (r *reader) across(n *number, side evidence.Side) int {
	if side == evidence.OfRows {
		return r.Columns[n.column].Node
	}
	return r.Rows[n.row].Node
}

// withoutOurs returns "ZorbNet" for "ZorbNet (ours)" and, if the paper's name for it is known, for "Ours".
func withoutOurs(method, name string) string {
	if !evidence.SaysOurs(method) && !strings.Contains(strings.ToLower(method), "this ") {
		return method
	}
	bare := evidence.Tidy(oursAside.ReplaceAllString(method, " "))
	holdsName := name != "" && strings.Contains(names.Fold(method), names.Fold(name))
	switch {
	case bare != method && bare != "":
		return bare
	case holdsName:
		return evidence.Tidy(oursPhrase.ReplaceAllString(method, " "))
	case name != "":
		return oursPhrase.ReplaceAllLiteralString(method, name)
	}
	return method
}
