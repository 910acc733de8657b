package network

import (
	"cmp"
	"slices"
)

const (
	// descendantsPerAncestor shares out a picture: a method's ancestors are few, and the far ones say little about it.
	descendantsPerAncestor = 2
	// mostTidied is the most edges that are searched for shortcuts. More are a table, not a picture.
	mostTidied = 100
)

// Choice says which edges around a method to keep.
//
// A lineage's edges are taken outwards from the focus, the most used methods first, so what is kept hangs together.
type Choice struct {
	Focus string
	Depth int // the most steps from the focus to an ancestor or a descendant; 0 is no limit
	Limit int // the most edges; those beyond it are counted as Omitted. 0 is no limit.
}

// Lineage keeps edges among the ancestors, and among the descendants, in that order and each by rank. The focus's own parents go first.
func (c Choice) Lineage(t *Edges) {
	g := newRelatives(t)
	up := g.walk(c.Focus, c.Depth, g.parents)
	kept := c.cut(t, c.shortcutsLast(g, g.lineage(c, up)))
	isAncestral := map[int]bool{}
	for _, row := range up {
		isAncestral[row] = true
	}
	var ancestral, rest []int
	for _, row := range kept {
		if isAncestral[row] {
			ancestral = append(ancestral, row)
		} else {
			rest = append(rest, row)
		}
	}
	keepRows(t, append(ancestral, rest...))
}

// Roadmap keeps edges in their order: with a depth the focus's nearest ancestors and descendants, and otherwise the most used methods.
func (c Choice) Roadmap(t *Edges) {
	var ranked []int
	if c.Depth == 0 {
		ranked = MostUsed(t, c.Focus)
	} else {
		g := newRelatives(t)
		ranked = g.lineage(c, g.walk(c.Focus, c.Depth, g.parents))
	}
	keepRows(t, slices.Sorted(slices.Values(c.cut(t, ranked))))
}

// shortcutsLast gives the place of an edge to the next in rank, if a longer path within the limit shows the same descent.
// The edges from the focus's parents always stay.
func (c Choice) shortcutsLast(g *relatives, ranked []int) []int {
	var shortcuts []int
	for c.Limit > 0 && c.Limit <= mostTidied && len(ranked) > c.Limit {
		shown := ranked[:c.Limit]
		at := slices.IndexFunc(shown, func(row int) bool { return g.edges[row].To != c.Focus && g.isShortcut(row, shown) })
		if at < 0 {
			break
		}
		shortcuts = append(shortcuts, ranked[at])
		ranked = slices.Delete(ranked, at, at+1)
	}
	return append(ranked, shortcuts...)
}

func (c Choice) cut(t *Edges, ranked []int) []int {
	if c.Limit > 0 && len(ranked) > c.Limit {
		t.Omitted = len(ranked) - c.Limit
		return ranked[:c.Limit]
	}
	return ranked
}

func keepRows(t *Edges, rows []int) {
	kept := make([]Edge, len(rows))
	for i, row := range rows {
		kept[i] = t.Rows[row]
	}
	t.Rows = kept
}

// distinct keeps the first of each row.
func distinct(rows []int) []int {
	seen := map[int]bool{}
	return slices.DeleteFunc(rows, func(row int) bool {
		repeated := seen[row]
		seen[row] = true
		return repeated
	})
}

// lineage ranks the focus's parents, and then its descendants and further ancestors in turn. Up is the walk through its ancestors.
func (g *relatives) lineage(c Choice, up []int) (ranked []int) {
	for _, parent := range slices.SortedStableFunc(slices.Values(g.parents[c.Focus]), func(a, b link) int {
		return cmp.Compare(g.papers[b.far], g.papers[a.far])
	}) {
		ranked = append(ranked, parent.row)
	}
	up = distinct(slices.Concat(ranked, up))[len(ranked):]
	for group := range slices.Chunk(g.walk(c.Focus, c.Depth, g.children), descendantsPerAncestor) {
		next := min(1, len(up))
		ranked, up = append(append(ranked, group...), up[:next]...), up[next:]
	}
	return distinct(append(ranked, up...))
}
