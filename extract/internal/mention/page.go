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
	Kind           marker.Kind
	Text, Sentence string
	Chapter        marker.Chapter
	Cites, Credits []int
	Place, Role    string
	Table          int
}

// Page is a paper's prose as one text, with a line for each paragraph, heading and caption.
type Page struct {
	Text   string
	doc    *doc.Document
	blocks []block
	cites  []doc.Cite
}

type block struct {
	end     int
	chapter marker.Chapter
	place   string
	table   int
}

// Lay joins the prose of a document whose sections have the given chapters.
func Lay(d *doc.Document, chapters []marker.Chapter) *Page {
	p := &Page{doc: d}
	var text strings.Builder
	add := func(t doc.Text, b block) {
		for _, c := range t.Cites {
			p.cites = append(p.cites, doc.Cite{Start: c.Start + text.Len(), End: c.End + text.Len(), Reference: c.Reference})
		}
		if t.Text != "" {
			text.WriteString(t.Text + "\n")
			b.end = text.Len()
			p.blocks = append(p.blocks, b)
		}
	}
	add(doc.Text{Text: d.Title}, block{place: marker.InTitle})
	for _, t := range d.Abstract {
		add(t, block{place: marker.InAbstract})
	}
	for i, s := range d.Sections {
		add(doc.Text{Text: s.Heading}, block{chapter: chapters[i], place: marker.InHeading})
		for _, t := range s.Paragraphs {
			add(t, block{chapter: chapters[i]})
		}
	}
	for i, f := range d.Figures {
		b := block{chapter: marker.Other, place: marker.InCaption}
		if f.Table {
			b.chapter, b.table = marker.Experiment, i+1
		} else if f.Section >= 0 {
			b.chapter = chapters[f.Section]
		}
		add(f.Caption, b)
	}
	p.Text = text.String()
	return p
}

// Read describes the names that the tagger found in the page's text, and adds those in tables.
func (p *Page) Read(tagged []marker.Mention) []Mention {
	var found []Mention
	cites := p.cites
	for _, span := range token.Sentences(p.Text) {
		s := sentence{text: span.Of(p.Text)}
		for ; len(cites) > 0 && cites[0].Start < span.End; cites = cites[1:] {
			if c := cites[0]; c.Start >= span.Start {
				s.cites = append(s.cites, doc.Cite{Start: c.Start - span.Start, End: min(c.End, span.End) - span.Start, Reference: c.Reference})
			}
		}
		for ; len(tagged) > 0 && tagged[0].Start < span.End; tagged = tagged[1:] {
			if m := tagged[0]; m.Start >= span.Start && m.End <= span.End {
				s.names = append(s.names, marker.Mention{Start: m.Start - span.Start, End: m.End - span.Start, Kind: m.Kind})
			}
		}
		b := p.blocks[sort.Search(len(p.blocks), func(i int) bool { return p.blocks[i].end > span.Start })]
		found = s.read(found, b)
	}
	return append(found, tables(p.doc.Figures, found)...)
}

// Definitions returns the short and long forms that the page defines, once each.
func (p *Page) Definitions() [][2]string {
	var all [][2]string
	seen := map[[2]string]bool{}
	for _, d := range names.Definitions(p.Text) {
		if pair := [2]string{d.Short.Of(p.Text), d.Long.Of(p.Text)}; !seen[pair] {
			all, seen[pair] = append(all, pair), true
		}
	}
	return all
}
