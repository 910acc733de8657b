package network

import (
	"fmt"
	"strings"

	"github.com/markergraph/markergraph/internal/output/table"
)

// titleWidth is enough of a title to know the paper by, and keeps most lines within a terminal.
const titleWidth = 48

// branches is one side of a lineage, as a tree with a line for each edge.
type branches struct {
	methods map[string]node
	next    map[string][]edge // the edges that lead on from each method, away from the focus
	far     func(edge) string
	quoted  bool // the focus's own edges show their sentences
	drawn   map[string]bool
	lines   []string
}

// lineageTree returns the ancestors of a method and then its descendants, each in the order of the edges.
func (n *Network) lineageTree(focus string) (lines []string) {
	methods, parents, children := map[string]node{}, map[string][]edge{}, map[string][]edge{}
	for _, method := range n.nodes() {
		methods[method.id] = method
	}
	for _, e := range n.edges() {
		parents[e.target] = append(parents[e.target], e)
		children[e.source] = append(children[e.source], e)
	}
	up := branches{methods: methods, next: parents, far: func(e edge) string { return e.source }, quoted: true}
	down := branches{methods: methods, next: children, far: func(e edge) string { return e.target }}
	ancestors, descendants := up.tree(focus, "%s builds on\n"), down.tree(focus, "Built on %s\n")
	if len(ancestors) > 0 && len(descendants) > 0 {
		ancestors = append(ancestors, "\n")
	}
	return append(ancestors, descendants...)
}

func (b *branches) tree(focus, heading string) []string {
	if len(b.next[focus]) == 0 {
		return nil
	}
	b.drawn, b.lines = map[string]bool{focus: true}, []string{fmt.Sprintf(heading, b.methods[focus].caption())}
	b.draw(focus, "")
	return b.lines
}

// draw adds the lines under a method. One that is reached twice has its own branches only the first time.
func (b *branches) draw(id, indent string) {
	for i, e := range b.next[id] {
		lead, under := "├─ ", "│  "
		if i == len(b.next[id])-1 {
			lead, under = "└─ ", "   "
		}
		method := b.methods[b.far(e)]
		again := b.drawn[method.id]
		use := ", in " + table.Count(method.papers, "paper")
		if again {
			use = ", as above"
		}
		if e.inferred {
			use += ", inferred"
		}
		b.lines = append(b.lines, fmt.Sprintf("%s%s%s%s  [%s]\n", indent, lead, method.caption(), use, e.place(titleWidth)))
		if b.quoted && indent == "" && e.evidence != "" {
			b.lines = append(b.lines, b.quote(e, under, !again && len(b.next[method.id]) > 0)...)
		}
		if b.drawn[method.id] = true; !again {
			b.draw(method.id, indent+under)
		}
	}
}

// quote gives an edge's sentence, or what it is inferred from, in lines, beside the stem of the branches that follow.
func (b *branches) quote(e edge, indent string, branched bool) (lines []string) {
	const width = 100 // characters
	stem := "   "
	if branched {
		stem = "│  "
	}
	text := "“" + e.evidence + "”"
	if e.inferred {
		text = e.reason()
	}
	for _, line := range wrapped(table.Printable(text), func(s string) bool { return len([]rune(s)) <= width }) {
		lines = append(lines, indent+stem+line+"\n")
	}
	return lines
}

// reason says why an inferred edge of a lineage is drawn.
func (e edge) reason() string { return "No sentence says so, but " + e.basis + "." }

// wrapped breaks a text between words, into the longest lines that fit.
func wrapped(text string, fits func(line string) bool) (lines []string) {
	for _, word := range strings.Fields(text) {
		if last := len(lines) - 1; last >= 0 && fits(lines[last]+" "+word) {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// place says where an edge's sentence stands, with at most so many characters of the title.
func (e edge) place(width int) string {
	title := table.Shorten(table.Printable(e.paper), width)
	switch {
	case e.paper == "" && e.evidence == "":
		return "a correction"
	case e.page == 0:
		return title
	}
	return fmt.Sprintf("%s, p. %d", title, e.page)
}
