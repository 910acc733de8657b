package tei

import (
	"strings"

	"github.com/beevik/etree"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/text/token"
)

// text flattens a paragraph and notes where its citations stand.
func (r *reader) text(e *etree.Element) doc.Text {
	var b textBuilder
	r.flatten(e, &b)
	if len(b.pages) == 0 { // its sentences have no coordinates
		b.pages = pagesOf(e, doc.Span{End: b.Len()})
	}
	return doc.Text{Text: b.String(), Cites: b.cites, Pages: b.pages}
}

func (r *reader) flatten(e *etree.Element, b *textBuilder) {
	for _, child := range e.Child {
		switch c := child.(type) {
		case *etree.CharData:
			b.add(c.Data)
		case *etree.Element:
			switch c.Tag {
			case "ref":
				r.ref(c, b)
			case "hi":
				r.flatten(c, b)
			case "formula", "note", "figure":
				b.space = true
			default:
				b.space = true
				start := b.Len()
				r.flatten(c, b)
				if c.Tag == "s" {
					b.pages = append(b.pages, pagesOf(c, doc.Span{Start: start, End: b.Len()})...)
				}
				b.space = true
			}
		}
	}
}

// ref writes a pointer to a reference, a figure or the like, and notes where it leads. A footnote's mark is left out.
func (r *reader) ref(e *etree.Element, b *textBuilder) {
	kind := e.SelectAttrValue("type", "")
	if kind == "foot" {
		return
	}
	target := strings.TrimPrefix(e.SelectAttrValue("target", ""), "#")
	text := content(e)
	b.addRef(text)
	if kind == "bibr" {
		b.cites = append(b.cites, doc.Cite{Start: b.Len() - len(text), End: b.Len(), Reference: r.resolve(target, text)})
		return
	}
	if _, seen := r.figures[target]; !seen && target != "" && r.section != doc.None {
		r.figures[target] = r.section
	}
}

// resolve returns the reference that a citation points to, and remembers how it is printed.
func (r *reader) resolve(target, printed string) int {
	reference, known := r.references[target]
	if !known || target == "" {
		return doc.None
	}
	if _, seen := r.labels[label(printed)]; !seen {
		r.labels[label(printed)] = reference
	}
	return reference
}

const whiteSpace = " \t\r\n\u00a0"

// textBuilder joins the pieces of a paragraph with single spaces.
type textBuilder struct {
	strings.Builder
	cites    []doc.Cite
	pages    []doc.PageStart
	space    bool // one is due before the next piece
	afterRef bool
}

func (b *textBuilder) add(raw string) {
	text := doc.Clean(raw)
	b.space = b.space || raw != strings.TrimLeft(raw, whiteSpace)
	if text == "" {
		return
	}
	if b.Len() > 0 && (b.space || b.afterRef && token.Alnum(text)) {
		b.WriteByte(' ')
	}
	b.WriteString(text)
	b.space = raw != strings.TrimRight(raw, whiteSpace)
	b.afterRef = false
}

// addRef parts a ref from the words on both sides, since old versions of GROBID write no space there.
func (b *textBuilder) addRef(text string) {
	if text != "" && b.Len() > 0 && token.Alnum(b.String()[b.Len()-1:]) {
		b.space = true
	}
	b.add(text)
	b.afterRef = true
}
