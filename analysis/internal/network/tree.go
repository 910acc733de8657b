package network

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/output/table"
)

// tree is a roadmap in which each method hangs under one parent.
type tree struct {
	focus    string
	arrivals map[string][]edge // the edges to each method, from its latest parent first
	children map[string][]node
	lines    []string
}

// Tree returns a roadmap as lines of text. Each method stands once, under its latest parent, and
// the branch that holds the method in focus comes first. A lineage gives two trees: the method's ancestors, and its descendants.
func (n *Network) Tree(focus string) (lines []string) {
	if n.lineage {
		return n.lineageTree(focus)
	}
	t := &tree{focus: focus, arrivals: map[string][]edge{}, children: map[string][]node{}}
	for _, e := range slices.Backward(n.edges()) { // a roadmap has the oldest parents first
		t.arrivals[e.target] = append(t.arrivals[e.target], e)
	}
	var roots []node
	for _, method := range t.ordered(n.nodes()) {
		if parent, has := t.parent(method.id); has {
			t.children[parent] = append(t.children[parent], method)
		} else {
			roots = append(roots, method)
		}
	}
	for _, root := range roots {
		if len(t.children[root.id]) > 0 || root.id == focus { // the others are named beside their children
			t.draw(root, "", "")
		}
	}
	return t.lines
}

func (t *tree) parent(id string) (parent string, has bool) {
	if len(t.arrivals[id]) == 0 {
		return "", false
	}
	return t.arrivals[id][0].source, true
}

// ordered sorts methods by year, after those on the way from the focus up to its root.
func (t *tree) ordered(methods []node) []node {
	ahead := map[string]int{}
	for id, more := t.focus, true; more && ahead[id] == 0; id, more = t.parent(id) {
		ahead[id] = 1
	}
	slices.SortFunc(methods, func(a, b node) int { return cmp.Or(ahead[b.id]-ahead[a.id], a.year-b.year, cmp.Compare(a.id, b.id)) })
	return methods
}

// draw adds a method's line, which begins with lead, and those of its descendants, which begin with indent.
func (t *tree) draw(method node, lead, indent string) {
	line := lead + method.caption()
	if method.id == t.focus {
		line += " ◀"
	}
	t.lines = append(t.lines, line+remarks(t.arrivals[method.id])+"\n")
	children := t.children[method.id]
	for i, child := range children {
		if i < len(children)-1 {
			t.draw(child, indent+"├─ ", indent+"│  ")
		} else {
			t.draw(child, indent+"└─ ", indent+"   ")
		}
	}
}

// remarks describes the edge that a method hangs by, and names its other parents.
func remarks(arrivals []edge) (text string) {
	if len(arrivals) == 0 {
		return ""
	}
	drawn, rest := arrivals[0], arrivals[1:]
	if on := drawn.caption(); on != "" {
		text = "  on " + on
	}
	if drawn.inferred {
		text += "  [inferred]"
	}
	var others []string
	for _, e := range rest {
		others = append(others, table.Printable(e.source))
	}
	if len(others) > 0 {
		text += "; also after " + strings.Join(others, ", ")
	}
	return text
}
