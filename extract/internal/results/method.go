package results

import (
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/extract/internal/results/evidence"
	"github.com/markergraph/markergraph/extract/internal/results/network"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/vocab"
)

var (
	// citedYear is all that is left of a citation in a label such as "Alpha (2023a)".
	citedYear = pattern.MustCompile(` ?[(\[](19|20)\d\d[a-z]?([)\]]|$)`)
	// oursAside is a claim beside a name, and oursPhrase one in place of it.
	oursAside  = pattern.MustCompile(`(?i)[(\[] ?(ours?|proposed|this (work|paper|study))( (method|model|approach))?\.? ?[)\]]|[,;] ?ours\b`)
	oursPhrase = pattern.MustCompile(`(?i)\b((our |the )?proposed|ours?|this (work|paper|study))\b` +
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
	if at := slices.IndexFunc(parts, func(part string) bool { return !vocab.IsChange(part) }); at > 0 { // a row's "+ Gate" under "Zorb"
		parts = slices.Concat(parts[at:], parts[:at])
	}
	n.Method = withoutYear(joinName(parts))
	if vocab.IsChange(n.Method) {
		n.Method = strings.TrimSpace(withoutYear(r.baseOf(n, own)) + " " + n.Method)
		n.Cites = nil // they are those of the change
	}
	ours := ""
	if n.Own {
		ours = r.subject.ours
	}
	n.Method = withoutOurs(n.Method, ours)
	if !strings.ContainsFunc(n.Method, unicode.IsLetter) { // a year or a row's number names nothing
		n.Probability = 0
	}
}

// joinName joins the labels of one method, less each that the next repeats: "Zorb" and "Zorb-2B" are "Zorb-2B".
func joinName(parts []string) string {
	var kept []string
	for i, part := range parts {
		if i+1 == len(parts) || !strings.HasPrefix(parts[i+1], part) {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, " ")
}

// baseOf returns the method that a label such as "+ dropout" changes: the nearest before it that is no change.
// In an ablation, a part is only ever removed from the paper's own method.
func (r *reader) baseOf(n *number, label evidence.Label) string {
	lines, path := r.Rows[:n.row], func(row int) []int { return r.Path(row, n.column) }
	if r.Nodes[label.Node].Side == evidence.OfColumns {
		lines, path = r.Columns[:n.column], func(column int) []int { return r.Path(n.row, column) }
	}
	anyBase := strings.HasPrefix(n.Method, "+") || !n.Own || r.kind == comparison
	const reach = 30 // lines
	for i := len(lines) - 1; i >= max(0, len(lines)-reach); i-- {
		for _, l := range lines[i].Labels {
			node := r.Nodes[l.Node]
			isBase := node.Facet == r.Nodes[label.Node].Facet && !vocab.IsChange(node.Text)
			if isBase && (anyBase || r.Probability(network.Own, path(i)...) >= even) {
				return node.Text
			}
		}
	}
	if anyBase {
		return ""
	}
	return r.subject.ours
}

// withoutYear keeps the year only where authors' names stand for the method, as in "Mock et al. (2020)".
func withoutYear(method string) string {
	if !strings.ContainsAny(method, "([") || strings.Contains(method, "et al") || strings.Contains(method, " and ") {
		return method
	}
	return citedYear.ReplaceAllString(method, "")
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
