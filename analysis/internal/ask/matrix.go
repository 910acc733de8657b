package ask

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
)

// matrixColumn is a marker, with how much the compared papers use it.
type matrixColumn struct {
	key, name        string
	papers, mentions int
}

// Matrix is like Compare, but has a column for each marker of a kind, which says whether the paper uses it.
// It has at most so many of these, those that most of its papers use, or all if that is 0. As its columns are data, it is a table.
func (q Questions) Matrix(ctx context.Context, kind string, columns int, names ...string) (*graph.Table, error) {
	if err := checkKind(kind); err != nil {
		return nil, err
	}
	compared, err := q.compared(ctx, names, kind)
	if err != nil {
		return nil, err
	}
	papers, t := compared.Rows, &graph.Table{Omitted: compared.Omitted, Notes: compared.Notes}
	before, after := []string{"paper", "year"}, []string{"key", "id"}
	markers := matrixColumns(papers)
	if columns > 0 && len(markers) > columns {
		t.Notef("These are the %d that most of these papers use, of %s; --columns 0 shows all.", columns, table.Count(len(markers), kind))
		markers = markers[:columns]
	}
	headings := make([]string, len(markers))
	for i, m := range markers {
		if headings[i] = m.name; slices.Contains(before, m.name) || slices.Contains(after, m.name) {
			headings[i] = fmt.Sprintf("%s (%s)", m.name, kind)
		}
	}
	t.Columns = slices.Concat(before, headings, after)
	for _, p := range papers {
		ticks := make([]any, len(markers))
		for i, m := range markers {
			ticks[i] = slices.ContainsFunc(p.uses, func(u Use) bool { return u.Key == m.key })
		}
		t.Rows = append(t.Rows, slices.Concat([]any{p.Title, table.OrNull(p.Year)}, ticks, []any{p.key, p.ID}))
	}
	t.Notef("A tick means that the paper names the %s in its methodology or experiment chapter; "+
		"`paper` gives the page and the sentence.", kind)
	return t, q.noteUnlisted(ctx, t)
}

// matrixColumns returns the markers that the papers use, the most used first.
func matrixColumns(papers []comparedPaper) []matrixColumn {
	byKey := map[string]matrixColumn{}
	for _, p := range papers {
		for _, u := range p.uses {
			held := byKey[u.Key]
			byKey[u.Key] = matrixColumn{key: u.Key, name: u.Name, papers: held.papers + 1, mentions: held.mentions + u.Mentions}
		}
	}
	return slices.SortedFunc(maps.Values(byKey), func(a, b matrixColumn) int {
		return cmp.Or(b.papers-a.papers, b.mentions-a.mentions, cmp.Compare(a.key, b.key))
	})
}
