// Package mention reads what a paper says around each name: where it stands, what is cited
// for it, and whether the paper proposes it or compares with it.
package mention

import (
	"sort"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

// Mention is one occurrence of a name.
type Mention struct {
	Kind     marker.Kind
	Text     string
	Sentence string // or its part near the name, if it is long
	Chapter  marker.Chapter
	Cites    []int  // the references cited directly after it: its votes
	Credits  []int  // the references that the sentence says proposed it
	Place    string // marker.InTitle and the like; empty in a paragraph
	Role     string // marker.Proposed, marker.Compared or empty
	Page     int    // from 1; 0 if unknown
	Table    int    // the place of its table among the document's figures, from 1; else 0
	General  bool   // a class or a description; package judge says so
}

// Definition is an abbreviation and what it stands for.
type Definition struct{ Short, Long string }

// Page is a paper's prose as one text, with a line for each paragraph, heading and caption.
type Page struct {
	Text   string
	doc    *doc.Document
	blocks []block
	cites  []doc.Cite
}

// block is a line of a Page.
type block struct {
	start, end int // offsets of the line, and of the next
	content    doc.Text
	chapter    marker.Chapter
	place      string
	table      int
}

// Lay joins the prose of a document whose sections have the given chapters.
func Lay(d *doc.Document, chapters []marker.Chapter) *Page {
	p := &Page{doc: d}
	var text strings.Builder
	add := func(t doc.Text, b block) {
		for _, c := range t.Cites {
			p.cites = append(p.cites, c.Shift(text.Len()))
		}
		if t.Text != "" {
			b.start, b.content = text.Len(), t
			text.WriteString(t.Text + "\n")
			b.end = text.Len()
			p.blocks = append(p.blocks, b)
		}
	}
	add(doc.OnPage(d.Title, d.TitlePage), block{place: marker.InTitle})
	for _, t := range d.Abstract {
		add(t, block{place: marker.InAbstract})
	}
	for i, s := range d.Sections {
		add(doc.OnPage(s.Heading, s.Page), block{chapter: chapters[i], place: marker.InHeading})
		for _, t := range s.Paragraphs {
			add(t, block{chapter: chapters[i]})
		}
	}
	for i, f := range d.Figures {
		b := block{chapter: marker.Other, place: marker.InCaption}
		if f.Table {
			b.chapter, b.table = marker.Experiment, i+1
		} else if f.Section != doc.None {
			b.chapter = chapters[f.Section]
		}
		add(f.Caption, b)
	}
	for _, a := range d.Asides {
		if b, read := asideBlock(a, chapters); read {
			add(a.Content, b)
		}
	}
	p.Text = text.String()
	return p
}

// asideBlock says how an aside is read, if at all. Formulas and the labels in figures have no grammar for the tagger to go by.
// What a listing or an example names is not what the paper uses, so those stand in no chapter.
func asideBlock(a doc.Aside, chapters []marker.Chapter) (b block, read bool) {
	switch a.Kind {
	case doc.Algorithm:
		return block{chapter: marker.Other, place: marker.InAlgorithm}, true
	case doc.Example:
		return block{chapter: marker.Other, place: marker.InExample}, true
	case doc.Footnote:
		b = block{chapter: marker.Other, place: marker.InFootnote}
		if a.Section != doc.None {
			b.chapter = chapters[a.Section]
		}
		return b, true
	}
	return b, false
}

// Read describes the names that the tagger found in the page's text, and adds those in tables.
func (p *Page) Read(tagged []marker.Mention) []Mention {
	var found []Mention
	cites := p.cites
	for _, span := range token.Sentences(p.Text) {
		b := p.blockAt(span.Start)
		s := sentence{text: span.Of(p.Text), offset: span.Start - b.start}
		for ; len(cites) > 0 && cites[0].Start < span.End; cites = cites[1:] {
			if c := cites[0]; c.Start >= span.Start {
				c.End = min(c.End, span.End)
				s.cites = append(s.cites, c.Shift(-span.Start))
			}
		}
		for ; len(tagged) > 0 && tagged[0].Start < span.End; tagged = tagged[1:] {
			if m := tagged[0]; m.Start >= span.Start && m.End <= span.End && !b.inFormula(m) {
				s.names = append(s.names, shift(m, -span.Start))
			}
		}
		found = s.read(found, b)
	}
	return append(found, tables(p.doc.Figures, found)...)
}

// inFormula reports whether what the tagger took for a name is a symbol, as the "Sd" of a formula is.
func (b block) inFormula(m marker.Mention) bool {
	return b.content.InFormula(doc.Span{Start: m.Start - b.start, End: m.End - b.start})
}

// Nameless returns the formulas and examples in the page's text, in order.
func (p *Page) Nameless() []doc.Span {
	var spans []doc.Span
	for _, b := range p.blocks {
		if b.place == marker.InExample {
			spans = append(spans, doc.Span{Start: b.start, End: b.end})
			continue
		}
		for _, f := range b.content.Formulas {
			spans = append(spans, doc.Span{Start: b.start + f.Start, End: b.start + f.End})
		}
	}
	return spans
}

func (p *Page) blockAt(offset int) block {
	return p.blocks[sort.Search(len(p.blocks), func(i int) bool { return p.blocks[i].end > offset })]
}

func shift(m marker.Mention, by int) marker.Mention {
	m.Start += by
	m.End += by
	return m
}

// Definitions returns the abbreviations that the page defines, once each.
func (p *Page) Definitions() []Definition {
	var all []Definition
	seen := map[Definition]bool{}
	for _, at := range names.Definitions(p.Text) {
		d := Definition{Short: at.Short.Of(p.Text), Long: at.Long.Of(p.Text)}
		if !seen[d] {
			seen[d] = true
			all = append(all, d)
		}
	}
	return all
}
