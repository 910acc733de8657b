package judge

import (
	"strings"

	"github.com/markergraph/markergraph/extract/internal/mention"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// line is a header row or a column of labels. Its labels are mostly of one sort, so the known ones tell of the others.
type line struct{ table, line int }

func lineOf(c *mention.Cell) line { return line{table: c.Table, line: c.Line} }

// lineKind counts the labels of a line.
type lineKind struct {
	labels, cited, coined, ours int
	kinds                       [marker.Kinds]int // of those that the prose has
}

func (k *lineKind) add(n *name, c *mention.Cell, sign int) {
	count := func(counter *int, is bool) {
		if is {
			*counter += sign
		}
	}
	count(&k.labels, true)
	count(&k.cited, len(c.Cites) > 0)
	count(&k.coined, names.Coined(c.Text))
	count(&k.ours, saysOurs(c))
	count(&k.kinds[n.kind()], n.tagged > 0)
}

func saysOurs(c *mention.Cell) bool {
	lower := strings.ToLower(c.Whole)
	return strings.Contains(lower, "ours") || strings.Contains(lower, "our ") || strings.Contains(lower, "proposed")
}

func linesOf(index *nameIndex) map[line]*lineKind {
	lines := map[line]*lineKind{}
	for _, n := range index.all {
		for _, c := range n.cells {
			if lines[lineOf(c)] == nil {
				lines[lineOf(c)] = &lineKind{}
			}
			lines[lineOf(c)].add(n, c, 1)
		}
	}
	return lines
}

// addCells adds where a name stands in tables, and what stands beside it.
func (f *featurizer) addCells(x *vector, n *name) {
	var headers, nearest, last, ours, added, repeated, bold, values int
	var others lineKind
	tables, lines := map[int]bool{}, map[line]bool{}
	count := func(counter *int, is bool) {
		if is {
			*counter++
		}
	}
	for _, c := range n.cells {
		count(&headers, c.Header)
		count(&nearest, c.Nearest)
		count(&last, c.LastRow)
		count(&ours, saysOurs(c))
		count(&added, strings.HasPrefix(c.Whole, "+") || strings.HasPrefix(c.Whole, "-"))
		count(&repeated, lines[lineOf(c)])
		bold += c.Bold
		values += c.Numbers
		tables[c.Table], lines[lineOf(c)] = true, true

		beside := *f.lines[lineOf(c)]
		beside.add(n, c, -1)
		others.labels += beside.labels
		others.cited += beside.cited
		others.coined += beside.coined
		others.ours += beside.ours
		for kind, labels := range beside.kinds {
			others.kinds[kind] += labels
		}
	}
	all := len(n.cells)
	x.counts("cells tables ours labels-beside numbers-beside", all, len(tables), ours, others.labels/max(all, 1), values/max(all, 1))
	x.shares("header nearest last-row added repeated", all, headers, nearest, last, added, repeated)
	x.shares("bold", values, bold)
	x.shares("beside-cited beside-coined beside-ours", others.labels, others.cited, others.coined, others.ours)
	x.shares("beside-kind", others.labels, others.kinds[:]...)
}
