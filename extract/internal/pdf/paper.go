package pdf

import (
	"errors"
	"unicode"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/body"
	"github.com/markergraph/markergraph/extract/internal/pdf/header"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/extract/internal/pdf/references"
)

// A PDF with fewer letters than these is a scan: they allow for a cover, and for a stamp on each page.
const (
	leastLetters       = 100
	leastLettersOnPage = 20
)

// widestSheet is a little more than A3 on its side, in points, which holds two pages of a paper.
const widestSheet = 1250

// readPaper finds the parts of a paper on its pages.
func readPaper(pages *layout.Document) (*doc.Document, error) {
	letters, spaceless := 0, 0
	for _, l := range pages.Lines() {
		letters += layout.Letters(l.Text)
		spaceless += spacelessLetters(l.Text)
	}
	if letters < leastLetters+leastLettersOnPage*len(pages.Pages) {
		return nil, errors.New("the PDF has no text: it is a scan; run OCR on it first")
	}
	d := &doc.Document{
		Pages: len(pages.Pages), Landscape: landscape(pages.Pages), Poster: pages.Pages[0].Width > widestSheet, Spaceless: spaceless,
	}
	if d.SecondPaper = secondPaper(pages.Pages); d.SecondPaper > 0 {
		pages.Pages = pages.Pages[:d.SecondPaper-1]
	}
	rest := header.Read(pages, d)
	list := references.Read(pages, rest)
	d.References = list.References
	d.Addresses = readAddresses(pages, max(d.TitlePage, 1), referenceLines(rest, list))
	body.Read(pages, body.Parts{Main: list.Before, Annex: list.After, Text: list.Text}, d)
	return d, nil
}

func spacelessLetters(text string) (n int) {
	for _, r := range text {
		if r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai) {
			n++
		}
	}
	return n
}

func landscape(pages []layout.Page) bool {
	wide := 0
	for _, p := range pages {
		if p.Width > p.Height {
			wide++
		}
	}
	return 2*wide > len(pages)
}
