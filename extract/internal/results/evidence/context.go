package evidence

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/results/grid"
	"github.com/markergraph/markergraph/internal/marker"
)

// zone is a part of the paper that may speak of a table.
type zone int

// The zones, the nearest first. Candidates come from those up to inSection.
const (
	inCaption      zone = iota
	inSubcaption        // the part of the caption that is this grid's alone
	inReference         // a sentence that refers to the table
	inHeading           // over such a sentence, or over its section
	inTwin              // the labels and the caption of a number that another table prints too
	inQuotation         // a sentence that gives one of its numbers
	inParagraph         // that refers to it
	inSection           // of that paragraph, or the text on the table's page if there is none
	inLabels            // its own
	inLastCaption       // that of the table before it
	inEarlierText       // the sections just before
	inOtherHeading      // over a sentence that refers to another table
	zones
)

var zoneNames = [zones]string{
	"caption", "subcaption", "reference", "heading", "twin", "quotation", "paragraph", "section", "labels",
	"last caption", "earlier text", "other heading",
}

// context is where names stand around a table.
type context struct {
	counts     map[*name]*[zones]int
	order      []*name                  // in which they were met
	rivals     [zones][marker.Kinds]int // how many names of each kind a zone has
	beside     map[*name]*features      // how the caption and the referring sentences put each name
	together   cooccurrence
	references []sentence
	headings   []string
	anchor     int // the first sentence that speaks of the table; 0 if none does
}

const (
	// maxReferences is how many sentences that refer to a table are read. Later ones look back on it from another matter.
	maxReferences = 3
	// maxTwins is how many other cells may print a number that still shows a copy. More is a common value.
	maxTwins = 6
	// earlierSentences are about two pages.
	earlierSentences = 60
)

func (c *context) note(z zone, hits []hit) {
	for _, h := range hits {
		if c.counts[h.name] == nil {
			c.counts[h.name], c.order = new([zones]int), append(c.order, h.name)
		}
		if c.counts[h.name][z]++; c.counts[h.name][z] == 1 {
			if kind, has := h.kind(); has && !isInside(h, hits) {
				c.rivals[z][kind]++
			}
		}
	}
}

// isInside reports whether a hit is a part of a longer name.
func isInside(h hit, all []hit) bool {
	return slices.ContainsFunc(all, func(o hit) bool {
		_, has := o.kind()
		return has && o.Start <= h.Start && h.End <= o.End && o.Span != h.Span
	})
}

// read is note for a text in which the wording matters.
func (c *context) read(z zone, text string, hits []hit) {
	const opening = 40 // bytes
	c.note(z, hits)
	firstSentence, _, _ := strings.Cut(text[min(len(text), len("Table 10. ")):], ". ")
	for _, h := range hits {
		if c.counts[h.name][z] > 0 && c.beside[h.name] == nil {
			f := &features{}
			before, after := neighbours(text, h.Span)
			f.is("in "+zoneNames[z]+" after the word", before)
			f.is("in "+zoneNames[z]+" before the word", after)
			f.bag("near the words", contentWords(text[max(0, h.Start-opening):h.Start], opening))
			f.count("place in "+zoneNames[z], h.Start/opening)
			f.when(h.Start < len(firstSentence)+len("Table 10. "), "opens "+zoneNames[z])
			f.when(isInside(h, hits), "inside a longer name")
			c.beside[h.name] = f
		}
	}
}

func (p *Paper) contextOf(table int) *context {
	t := p.Tables[table]
	c := &context{counts: map[*name]*[zones]int{}, beside: map[*name]*features{}}
	c.read(inCaption, t.Caption, p.find(t.Caption))
	c.note(inSubcaption, p.find(t.Subcaption))
	references := p.references[t.Number]
	for _, i := range references[:min(len(references), maxReferences)] {
		s := p.sentences[i]
		c.references = append(c.references, s)
		c.read(inReference, s.text, s.hits)
	}
	p.noteSurroundings(c, t, references[:len(c.references)])
	p.noteNumbers(c, table)
	for _, column := range t.Columns {
		c.note(inLabels, p.findOnce(column.Head()))
		c.together.add(p, fromHeads, p.findOnce(column.Head()))
	}
	for _, row := range t.Rows {
		hits := p.namesIn(row)
		c.note(inLabels, hits)
		c.together.add(p, fromRows, hits)
	}
	c.together.add(p, fromCaption, p.findOnce(t.Caption))
	if table > 0 {
		c.note(inLastCaption, p.findOnce(p.Tables[table-1].Caption))
	}
	return c
}

func (p *Paper) namesIn(row grid.Row) []hit {
	hits := slices.Clone(p.findOnce(row.Group.Text))
	for _, c := range row.Cells {
		if c.Kind == grid.Text {
			hits = append(hits, p.findOnce(c.Text)...)
		}
	}
	return hits
}

// noteSurroundings reads the text around the sentences that refer to a table. Those near its page count, if there are any.
func (p *Paper) noteSurroundings(c *context, t Table, references []int) {
	isNear := func(i int) bool { return t.Page-2 <= p.sentences[i].page && p.sentences[i].page <= t.Page+1 }
	if slices.ContainsFunc(references, isNear) {
		references = slices.DeleteFunc(slices.Clone(references), func(i int) bool { return !isNear(i) })
	}
	sections, paragraphs := map[int]bool{}, map[int]bool{}
	for _, i := range references {
		sections[p.sentences[i].section], paragraphs[p.sentences[i].paragraph] = true, true
	}
	headings := p.withParents(sections)
	c.anchor = max(0, slices.IndexFunc(p.sentences, func(s sentence) bool { return t.Page > 0 && s.page >= t.Page }))
	if len(references) > 0 {
		c.anchor = references[0]
	}
	for i, s := range p.sentences {
		switch {
		case s.heading && headings[s.section]:
			c.headings = append(c.headings, s.text)
			c.note(inHeading, s.hits)
		case s.heading:
			c.note(inOtherHeading, s.hits)
		case paragraphs[s.paragraph]:
			c.note(inParagraph, s.hits)
		case sections[s.section], len(references) == 0 && t.Page > 0 && s.page == t.Page:
			c.note(inSection, s.hits)
		case i < c.anchor && i >= c.anchor-earlierSentences:
			c.note(inEarlierText, s.hits)
		}
	}
}

// withParents adds to some sections those that they are parts of, by their numbers.
func (p *Paper) withParents(sections map[int]bool) map[int]bool {
	all := map[int]bool{}
	for i := range sections {
		if all[i] = true; i == doc.None {
			continue
		}
		for j, s := range p.doc.Sections[:i] {
			if s.Number != "" && strings.HasPrefix(p.doc.Sections[i].Number, strings.TrimSuffix(s.Number, ".")+".") {
				all[j] = true
			}
		}
	}
	return all
}

// noteNumbers follows a table's numbers to the sentences and the other tables that print them too.
func (p *Paper) noteNumbers(c *context, table int) {
	const mostCells = 40 // they show what more would
	var twins []cell
	var quotations []int
	for _, row := range p.Tables[table].Rows {
		for _, content := range row.Cells {
			twins = append(twins, p.twinsOf(table, content)...)
			for _, v := range content.Values {
				quotations = append(quotations, p.quoted[v.Printed]...)
			}
		}
	}
	for _, at := range twins[:min(len(twins), mostCells)] {
		other := p.Tables[at.table]
		c.note(inTwin, slices.Concat(p.findOnce(other.Columns[at.column].Head()), p.namesIn(other.Rows[at.row]), p.findOnce(other.Caption)))
	}
	slices.Sort(quotations)
	for _, i := range slices.Compact(quotations) {
		c.note(inQuotation, p.sentences[i].hits)
	}
}

// twinsOf returns the cells of other tables that print the number of a cell.
func (p *Paper) twinsOf(table int, content grid.Cell) (twins []cell) {
	if len(content.Values) == 0 || len(p.printed[content.Values[0].Printed]) > maxTwins {
		return nil
	}
	for _, at := range p.printed[content.Values[0].Printed] {
		if at.table != table {
			twins = append(twins, at)
		}
	}
	return twins
}

// surroundings describes where a name stands around a table.
func (f *features) surroundings(c *context, n *name) {
	kind, hasKind := n.kind()
	if at, _ := slices.BinarySearch(n.sentences, c.anchor+1); at > 0 {
		f.count("sentences since", (c.anchor-n.sentences[at-1]+3)/4)
	}
	if n.partner != nil && c.counts[n.partner] != nil {
		f.when(c.counts[n.partner][inCaption] > 0, "other form in caption")
	}
	f.cooccurrence(&c.together, n)
	if c.counts[n] == nil {
		return
	}
	for z, count := range c.counts[n] {
		if f.some("in "+zoneNames[z], count); count > 0 && hasKind {
			f.count("rivals in "+zoneNames[z], min(c.rivals[z][kind], 4))
		}
	}
	if beside := c.beside[n]; beside != nil {
		*f = append(*f, *beside...)
	}
}
