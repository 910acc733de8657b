package body

import (
	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	"github.com/markergraph/markergraph/extract/internal/pdf/heading"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

var asideKinds = map[flow.Role]doc.AsideKind{
	flow.Formula:   doc.Formula,
	flow.Algorithm: doc.Algorithm,
	flow.Example:   doc.Example,
	flow.Label:     doc.FigureText,
	flow.Footnote:  doc.Footnote,
}

// assembly is the paragraph and the aside that are being gathered. A paragraph goes on past floats and asides.
type assembly struct {
	*reader
	paragraph, aside []*flow.Line
	afterFormula     bool
}

// assemble makes sections, paragraphs and asides of the lines, which all have their roles by now.
func (r *reader) assemble(headings []heading.Heading) {
	a := &assembly{reader: r}
	for _, l := range r.Lines {
		if len(a.aside) > 0 && !a.asideGoesOn(l) {
			a.endAside()
		}
		if figure, begins := r.captions[l]; begins {
			r.doc.Figures[figure].Section = len(r.doc.Sections) - 1
		}
		switch _, isAside := asideKinds[l.Role]; {
		case len(headings) > 0 && headings[0].Lines[0] == l:
			a.endParagraph()
			h := headings[0]
			r.doc.Sections = append(r.doc.Sections, doc.Section{Number: h.Number, Heading: h.Words, Level: h.Level, Page: l.Page, Annex: l.Annex})
			headings = headings[1:]
		case l.Role == flow.Prose:
			if len(a.paragraph) > 0 && a.beginsParagraph(l) {
				a.endParagraph()
			}
			a.paragraph, a.afterFormula = append(a.paragraph, l), false
		case isAside:
			a.aside = append(a.aside, l)
			a.afterFormula = a.afterFormula || l.Role == flow.Formula
		}
	}
	a.endAside()
	a.endParagraph()
}

func (a *assembly) asideGoesOn(l *flow.Line) bool {
	last := a.aside[len(a.aside)-1]
	nextNote := l.Role == flow.Footnote && l.Words[0].Raised
	return l.Role == last.Role && l.Page == last.Page && !nextNote
}

func (a *assembly) endAside() {
	if len(a.aside) == 0 {
		return
	}
	aside := doc.Aside{Kind: asideKinds[a.aside[0].Role], Section: len(a.doc.Sections) - 1}
	lines := flow.Bare(a.aside)
	if words := lines[0].Words; aside.Kind == doc.Footnote && len(words) > 1 && words[0].Raised { // its mark is no citation
		lines[0] = layout.NewLine(words[1:], lines[0].Page)
	}
	if aside.Kind == doc.Formula || aside.Kind == doc.FigureText {
		aside.Content = a.bareText(lines)
	} else {
		aside.Content = a.text(lines)
	}
	if aside.Content.Text != "" {
		a.doc.Asides = append(a.doc.Asides, aside)
	}
	a.aside = nil
}

func (a *assembly) endParagraph() {
	if len(a.paragraph) == 0 {
		return
	}
	annex := a.paragraph[0].Annex
	if n := len(a.doc.Sections); n == 0 || a.doc.Sections[n-1].Annex != annex {
		a.doc.Sections = append(a.doc.Sections, doc.Section{Annex: annex})
	}
	if text := a.text(flow.Bare(a.paragraph)); text.Text != "" {
		s := &a.doc.Sections[len(a.doc.Sections)-1]
		s.Paragraphs = append(s.Paragraphs, text)
	}
	a.paragraph = nil
}

const (
	leastIndent  = 0.6 // ems
	lastLine     = 0.9 // of the line before it, or of the column: a shorter line that ends a sentence ends its paragraph
	paragraphGap = 0.2 // ems beyond the leading
)

// beginsParagraph reports whether a line of prose is no part of the paragraph so far.
func (a *assembly) beginsParagraph(l *flow.Line) bool {
	last := a.paragraph[len(a.paragraph)-1]
	step := (l.Baseline - last.Baseline) / l.Size
	under := l.Page == last.Page && step > besideShift && l.OverlapX(last.Box) > 0
	spaced := under && step > a.Leading+paragraphGap
	switch {
	case l.Annex != last.Annex || isItem(l):
		return true
	case a.afterFormula:
		return !flow.StartsLower(l.Text)
	case !last.EndsSentence():
		return !flow.StartsLower(l.Text) && spaced && last.Width() < shortLine*a.Pages.Column
	}
	width := a.Pages.Column
	if n := len(a.paragraph); n > 1 {
		width = min(width, a.paragraph[n-2].Width())
	}
	indented := under && l.Left > last.Left+leastIndent*l.Size && len(a.paragraph) > 1
	return !flow.StartsLower(l.Text) && (spaced || indented || last.Width() < lastLine*width || l.Words[0].Bold && !last.Bold)
}
