package doc

import "slices"

// Text is a run of prose with the citations in it.
type Text struct {
	Text     string
	Cites    []Cite
	Pages    []PageStart // in order; empty where the source has no pages
	Formulas []Span      // the parts that are set as mathematics, in order
}

// Cite is the bytes of one citation. Reference is None if it leads nowhere.
type Cite struct{ Start, End, Reference int }

// Shift returns the citation as it stands once its text is moved by some bytes.
func (c Cite) Shift(by int) Cite {
	c.Start += by
	c.End += by
	return c
}

// Span is some bytes of a text.
type Span struct{ Start, End int }

// PageStart is the byte from which a text stands on a page. Pages count from 1.
type PageStart struct{ Offset, Page int }

// OnPage returns a text that stands on one page, or on no known page if that is 0.
func OnPage(text string, page int) Text {
	if page == 0 {
		return Text{Text: text}
	}
	return Text{Text: text, Pages: []PageStart{{Page: page}}}
}

// PageAt returns the page of a byte, or 0.
func (t Text) PageAt(offset int) (page int) {
	for _, start := range t.Pages {
		if start.Offset <= offset {
			page = start.Page
		}
	}
	return page
}

// InFormula reports whether all of a span is set as mathematics.
func (t Text) InFormula(s Span) bool {
	return slices.ContainsFunc(t.Formulas, func(f Span) bool { return f.Start <= s.Start && s.End <= f.End })
}

// Join continues t with more, after a space.
func (t Text) Join(more Text) Text {
	shift := len(t.Text) + 1
	for _, c := range more.Cites {
		t.Cites = append(t.Cites, c.Shift(shift))
	}
	for _, start := range more.Pages {
		t.Pages = append(t.Pages, PageStart{Offset: start.Offset + shift, Page: start.Page})
	}
	for _, f := range more.Formulas {
		t.Formulas = append(t.Formulas, Span{Start: f.Start + shift, End: f.End + shift})
	}
	t.Text += " " + more.Text
	return t
}
