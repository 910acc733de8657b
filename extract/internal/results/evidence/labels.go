package evidence

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/results/grid"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/vocab"
)

// facet is the labels of one column, of the groups, or of one level of heads.
type facet struct {
	side       Side
	column     int          // None unless it is a column of labels
	place      string       // such as "group", or "0 of 2"
	head       string       // what the table calls these labels
	lowestHead string       // the last level of that
	labels     []grid.Label // for each row or column
}

// maxLabel is the bytes that are read of a label. What is longer is a sentence.
const maxLabel = names.MaxLength

func (b *builder) addRowLabels() {
	groups := facet{side: OfRows, column: None, place: "group"}
	for _, row := range b.table.Rows {
		groups.labels = append(groups.labels, row.Group)
	}
	b.addFacet(groups, b.Rows, b.byRow)
	var columns []int
	for c := range b.table.Columns {
		if b.labelled[c] {
			columns = append(columns, c)
		}
	}
	for i, c := range columns {
		f := facet{side: OfRows, column: c, place: placeOf(i, len(columns)), head: b.table.Columns[c].Head()}
		for _, head := range b.table.Columns[c].Heads {
			f.lowestHead = cmp.Or(head.Text, f.lowestHead)
		}
		for _, row := range b.table.Rows {
			label := row.Cells[c].Label
			if row.Cells[c].Kind == grid.Blank {
				label = grid.Label{}
			}
			f.labels = append(f.labels, label)
		}
		b.addFacet(f, b.Rows, b.byRow)
	}
}

func (b *builder) addHeads() {
	stub := b.table.Columns[0].Heads
	for level := range stub {
		f := facet{side: OfColumns, column: None, place: placeOf(level, len(stub)), head: stub[level].Text, lowestHead: stub[level].Text}
		for c, column := range b.table.Columns {
			if f.labels = append(f.labels, grid.Label{}); b.byColumn[c] != nil && level < len(column.Heads) {
				f.labels[c] = column.Heads[level]
			}
		}
		b.addFacet(f, b.Columns, b.byColumn)
	}
}

func placeOf(i, n int) string {
	const most = 3
	return strconv.Itoa(min(i, most)) + " before " + strconv.Itoa(min(n-1-i, most))
}

// addFacet makes the nodes of a facet's labels. A label that recurs is one node.
func (b *builder) addFacet(f facet, lines []Line, cells [][]grid.Cell) {
	var texts []string
	where := map[string][]int{}
	for i, l := range f.labels {
		if where[l.Text] = append(where[l.Text], i); len(where[l.Text]) == 1 && clean(l.Text) != "" {
			texts = append(texts, l.Text)
		}
	}
	if len(texts) == 0 {
		return
	}
	keys := make([]string, len(texts))
	for i, text := range texts {
		keys[i] = names.Fold(text)
	}
	cited := rangeOf(f.labels, func(l grid.Label) bool { return l.Cited })
	siblings := siblings{whole: b.newFacet(), parts: b.newFacet()}
	for i, text := range texts {
		at := where[text]
		var own []grid.Cell
		for _, line := range at {
			own = append(own, cells[line]...)
		}
		described := f.describe(texts, i, at)
		described.relatives(keys, i)
		described.when(cited.first < at[0], "cited before")
		described.when(cited.last > at[0], "cited after")
		described.numbers(own)
		label := b.addLabel(f, f.labels[at[0]], siblings, described, numbersIn(own))
		for _, line := range at {
			label.Cites = f.labels[line].Cites
			lines[line].Labels = append(lines[line].Labels, label)
		}
	}
}

// describe tells how the ith of a facet's texts, which stands in some lines, sits among the others.
func (in facet) describe(texts []string, i int, lines []int) (f features) {
	f.is("node", "label "+strconv.Itoa(int(in.side)))
	f.is("facet "+strconv.Itoa(int(in.side)), in.place)
	f.bag("head "+strconv.Itoa(int(in.side)), wordsOf(in.head, maxHeadWords))
	f.when(in.head == "", "no head")
	f.count("siblings", len(texts))
	f.count("label from the start", i)
	f.count("label from the end", len(texts)-1-i)
	f.count("lines", len(lines))
	f.share("share of lines", len(lines), len(in.labels))
	f.when(lines[len(lines)-1]-lines[0] >= len(lines), "recurs")
	f.when(in.labels[lines[0]].Cited, "label cites")
	f.bag("decoration", slices.DeleteFunc(wordsOf(texts[i], 2*maxHeadWords), func(w string) bool { return names.Fold(w) != "" }))
	return f
}

// relatives describes the siblings whose folded texts are like the ith.
func (f *features) relatives(keys []string, i int) {
	const stem, reach = 4, 40 // letters, and siblings on either side
	key, longer, shorter, ofStem := keys[i], false, false, 0
	for j := max(0, i-reach); j < min(len(keys), i+reach); j++ {
		longer, shorter = longer || extends(keys[j], key), shorter || extends(key, keys[j])
		if j != i && len(key) >= stem && strings.HasPrefix(keys[j], key[:stem]) {
			ofStem++
		}
	}
	f.when(shorter, "extends a sibling")
	f.when(longer, "a sibling extends it")
	f.some("siblings of its stem", ofStem)
}

// indexRange is the first and the last of some places in a list. Without any, first is past its end, and last before its start.
type indexRange struct{ first, last int }

func rangeOf[T any](list []T, holds func(T) bool) indexRange {
	r := indexRange{first: len(list), last: -1}
	for i, item := range list {
		if holds(item) {
			r.first, r.last = min(r.first, i), i
		}
	}
	return r
}

func extends(long, short string) bool {
	return len(short) > 1 && len(long) > len(short) && strings.Contains(long, short)
}

// siblings are the two facets of a facet's nodes.
type siblings struct{ whole, parts int }

func (b *builder) addLabel(in facet, printed grid.Label, s siblings, f features, numbers []float64) Label {
	text := clean(strings.ToValidUTF8(printed.Text[:min(len(printed.Text), maxLabel)], ""))
	f.candidate(b.Paper, b.context, text, numbers)
	f.held(b.Paper, text)
	label := Label{Printed: printed.Text, Head: in.lowestHead, Column: in.column}
	label.Node = b.add(Node{Text: text, Side: in.side, Facet: s.whole, Features: f})
	for _, part := range b.partsOf(text) {
		part.how.is("node", "part")
		part.how.candidate(b.Paper, b.context, part.text, numbers)
		n := b.add(Node{Text: part.text, Side: in.side, Facet: s.parts, Links: []int{label.Node}, Implied: part.implied, Features: part.how})
		label.Parts = append(label.Parts, n)
	}
	b.Nodes[label.Node].Links = slices.Clone(label.Parts)
	return label
}

// candidate describes a text by itself, by what is known of it, and by what the paper does with it.
func (f *features) candidate(p *Paper, c *context, text string, numbers []float64) {
	f.spelling(text)
	kind, parsed := p.conditionKinds[text]
	if !parsed {
		kind = vocab.ParseCondition(text).Kind
		p.conditionKinds[text] = kind
	}
	if kind != "" {
		f.when(true, "known condition")
		f.is("known condition", kind)
	}
	f.proposal(p, names.Fold(text))
	n := p.names[names.Fold(text)]
	if n == nil {
		f.knowledge(knowledgeOf(text), numbers)
		return
	}
	f.knowledge(n.known, numbers)
	f.usage(p, n, "")
	if c != nil {
		f.surroundings(c, n)
	}
}

// held describes the names inside a label, and in full the method among them that is most like the paper's own.
func (f *features) held(p *Paper, text string) {
	key := names.Fold(text)
	f.when(extends(key, p.titleLead), "holds title's lead")
	f.when(extends(p.titleLead, key), "in title's lead")
	var best *name
	claim := func(n *name) int {
		return 8*n.proposed + 4*n.besidesOurs + 4*n.inTitle + 2*n.inAbstract - n.cited - 8*min(n.general, 1)
	}
	for _, h := range p.findOnce(text) {
		if kind, has := h.kind(); has && h.key != key {
			f.is("holds", kind.String())
			if kind == marker.Method && (best == nil || claim(h.name) > claim(best)) {
				best = h.name
			}
		}
	}
	if best != nil {
		f.usage(p, best, "held ")
	}
	if first, _, cut := strings.Cut(strings.ReplaceAll(text, "-", " "), " "); cut {
		var stem features
		stem.proposal(p, names.Fold(first))
		f.when(len(stem) > 0 && len(first) > 2, "opens like the main name")
	}
}
