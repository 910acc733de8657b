package evidence

import (
	"slices"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/results/grid"
	"github.com/markergraph/markergraph/internal/marker"
)

// How many words are read of a caption, of a sentence, and of a head or a heading. The rest explains details.
const (
	maxCaptionWords  = 70
	maxSentenceWords = 36
	maxHeadWords     = 8
)

// builder makes the graph of one table.
type builder struct {
	*Graph
	*Paper
	table   Table
	index   int // of the table
	context *context
	// The cells that may hold scores, by row and by column.
	byRow, byColumn [][]grid.Cell
	numbers         []float64 // of all those
	median          float64
	labelled        []bool // for each column, whether it may hold labels
}

// Graphs returns the graph of each table.
func (p *Paper) Graphs() (all []*Graph) {
	for i := range p.Tables {
		all = append(all, p.graph(i))
	}
	return all
}

func (p *Paper) graph(i int) *Graph {
	t := p.Tables[i]
	b := &builder{Graph: &Graph{Rows: make([]Line, len(t.Rows)), Columns: make([]Line, len(t.Columns))}, Paper: p, table: t, index: i}
	b.context = p.contextOf(i)
	b.gatherCells()
	b.add(Node{Text: t.Caption, Side: Whole, Facet: b.newFacet(), Features: b.wholeTable()})
	b.addRowLabels()
	b.addHeads()
	b.addLines()
	b.addOutside()
	return b.Graph
}

func (b *builder) gatherCells() {
	b.byRow, b.byColumn = make([][]grid.Cell, len(b.table.Rows)), make([][]grid.Cell, len(b.table.Columns))
	for c := range b.table.Columns {
		b.labelled = append(b.labelled, b.holdsLabels(c))
		if !slices.ContainsFunc(b.table.Rows, func(r grid.Row) bool { return r.Cells[c].Kind == grid.Number }) {
			continue
		}
		for r, row := range b.table.Rows {
			b.byColumn[c] = append(b.byColumn[c], row.Cells[c])
			if !b.labelled[c] {
				b.byRow[r] = append(b.byRow[r], row.Cells[c])
			}
		}
	}
	b.numbers = numbersIn(slices.Concat(b.byRow...))
	b.median = median(b.numbers)
}

// holdsLabels reports whether a column may label its rows: it has words, or it is among the first and its numbers are like settings.
func (b *builder) holdsLabels(column int) bool {
	const leadingColumns = 4
	texts, numbers, decimals := 0, 0, 0
	for _, row := range b.table.Rows {
		switch c := row.Cells[column]; {
		case c.Kind == grid.Text:
			texts++
		case c.Kind == grid.Number && strings.Contains(c.Text, "."):
			numbers, decimals = numbers+1, decimals+1
		case c.Kind == grid.Number:
			numbers++
		}
	}
	isLast := column == len(b.table.Columns)-1
	return column == 0 || 2*texts > numbers || column < leadingColumns && 2*decimals <= numbers && !isLast
}

func (b *builder) wholeTable() (f features) {
	const opening = 5
	words := contentWords(b.table.Caption, maxCaptionWords)
	f.is("node", "table")
	f.bag("caption", words)
	f.bag("subcaption", contentWords(b.table.Subcaption, maxSentenceWords))
	f.bag("caption opens", words[:min(len(words), opening)])
	var referring []string
	for _, s := range b.context.references {
		referring = append(referring, contentWords(s.text, maxSentenceWords)...)
	}
	f.bag("reference", referring)
	f.bag("heading", contentWords(strings.Join(b.context.headings, " "), 2*maxHeadWords))
	f.count("references", len(b.context.references))
	f.count("rows", len(b.table.Rows))
	f.count("columns", len(b.table.Columns))
	f.count("head levels", len(b.table.Columns[0].Heads))
	f.count("table", b.index)
	f.count("datasets in paper", b.frequent(marker.Dataset))
	f.count("metrics in paper", b.frequent(marker.Metric))
	f.when(slices.ContainsFunc(b.byKind[marker.Method], func(n *name) bool { return n.proposed > 0 }), "paper proposes")
	if len(b.proposed) > 0 {
		kind, _ := b.proposed[0].kind()
		f.is("main name is a", kind.String())
	}
	f.when(b.table.Caption == "", "no caption")
	for z := range inLastCaption {
		f.count("datasets in "+zoneNames[z], min(b.context.rivals[z][marker.Dataset], 4))
		f.count("metrics in "+zoneNames[z], min(b.context.rivals[z][marker.Metric], 4))
	}
	f.numbers(slices.Concat(b.byRow...))
	return f
}

// frequent counts the names of a kind that the paper uses at least a third as often as its first.
func (p *Paper) frequent(kind marker.Kind) (count int) {
	for _, n := range p.byKind[kind] {
		if 3*n.uses() >= p.byKind[kind][0].uses() && n.general == 0 {
			count++
		}
	}
	return count
}

// addLines gives a node to each row, and to each column with numbers.
func (b *builder) addLines() {
	rows, columns := b.standings()
	facet, ours := b.newFacet(), rangeOf(b.Rows, Line.saysOurs)
	for r := range b.Rows {
		f := b.line(b.Rows, r, b.byRow[r], rows[r], ours)
		f.is("node", "row")
		f.ticks(b.table.Rows[r])
		b.addLine(&b.Rows[r], Node{Side: OfRows, Facet: facet, Features: f})
	}
	facet, ours = b.newFacet(), rangeOf(b.Columns, Line.saysOurs)
	for c := range b.Columns {
		if b.byColumn[c] != nil {
			f := b.line(b.Columns, c, b.byColumn[c], columns[c], ours)
			f.is("node", "column")
			f.when(b.labelled[c], "column may hold labels")
			f.bag("column's head", wordsOf(b.table.Columns[c].Head(), 2*maxHeadWords))
			b.addLine(&b.Columns[c], Node{Side: OfColumns, Facet: facet, Features: f})
		}
	}
}

// addLine links a line and its labels both ways, so that a head learns what stands over and under it.
func (b *builder) addLine(l *Line, n Node) {
	const mostLines = 3 // of a label; more would drown its parts
	for _, label := range l.Labels {
		n.Links = append(n.Links, label.Node)
		if links := &b.Nodes[label.Node].Links; len(*links) < len(label.Parts)+mostLines {
			*links = append(*links, len(b.Nodes))
		}
	}
	l.Node = b.add(n)
}

func (b *builder) standings() (rows, columns []standing) {
	rows, columns = make([]standing, len(b.Rows)), make([]standing, len(b.Columns))
	inRow := make([]extremes, len(b.Rows))
	for r := range inRow {
		inRow[r] = extremesOf(numbersIn(b.byRow[r]))
	}
	for c, cells := range b.byColumn {
		inColumn := extremesOf(numbersIn(cells))
		for r, content := range cells {
			if len(content.Values) > 0 {
				rows[r].add(content.Values[0].Number, inColumn)
				columns[c].add(content.Values[0].Number, inRow[r])
			}
		}
	}
	return rows, columns
}

// line describes the ith row or column.
func (b *builder) line(all []Line, i int, cells []grid.Cell, s standing, ours indexRange) (f features) {
	f.count("line from the start", i)
	f.count("line from the end", len(all)-1-i)
	f.count("labels", len(all[i].Labels))
	f.share("highest", s.highest, s.numbers)
	f.share("lowest", s.lowest, s.numbers)
	f.numbers(cells)
	f.echoes(b.Paper, b.index, cells)
	f.is("against the table", magnitudeOf(median(numbersIn(cells))/(b.median+tiny)))
	sameBlock := func(j int) bool {
		return 0 <= j && j < len(all) && len(all[i].Labels) > 0 && len(all[j].Labels) > 0 && all[j].Labels[0].Node == all[i].Labels[0].Node
	}
	f.is("in its block", strconv.FormatBool(sameBlock(i-1))+" "+strconv.FormatBool(sameBlock(i+1)))
	f.when(all[i].saysOurs(), "line says ours")
	f.when(ours.first < i, "ours before")
	f.when(ours.last > i, "ours after")
	beside := func(name string, j int) {
		if 0 <= j && j < len(all) && len(all[j].Labels) > 0 {
			f.bag(name, wordsOf(all[j].Labels[len(all[j].Labels)-1].Printed, 1))
		}
	}
	beside("label before", i-1)
	beside("label after", i+1)
	return f
}

func (l Line) saysOurs() bool {
	return slices.ContainsFunc(l.Labels, func(l Label) bool { return SaysOurs(l.Printed) })
}

// ticks describes a row of an ablation that marks the parts it has.
func (f *features) ticks(row grid.Row) {
	ticks, others := 0, 0
	for _, c := range row.Cells {
		switch {
		case strings.ContainsAny(c.Text, "✓✔√") && len(c.Text) <= len("✓"):
			ticks++
		case c.Kind == grid.Blank || strings.ContainsAny(c.Text, "✗✘×") && len(c.Text) <= len("✗"):
			others++
		}
	}
	f.some("ticks", ticks)
	f.share("share of ticks", ticks, ticks+others)
}
