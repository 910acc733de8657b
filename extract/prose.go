package extract

import (
	"context"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/mention"
	"github.com/markergraph/markergraph/extract/internal/tei"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/ml/chapter"
)

// Prose is a paper as the tagger sees it. It serves training.
type Prose struct {
	Text     string              // a line for each paragraph, heading and caption
	Chapters map[string][]string // by chapter, the paragraphs of the sections whose headings settle their chapter
	Nameless []Span              // the formulas and example prompts in Text, in order
}

// Span is some bytes of a text, from Start up to End.
type Span struct{ Start, End int }

// Prose returns the prose of a PDF or a TEI file.
func (e *Extractor) Prose(ctx context.Context, name string, data []byte) (Prose, error) {
	d, _, err := e.document(ctx, name, data)
	if err != nil {
		return Prose{}, err
	}
	return layProse(d), nil
}

// Text returns the Text and the Chapters of a TEI file's Prose. It needs no Extractor.
func Text(data []byte) (prose string, chapters map[string][]string, err error) {
	d, err := tei.Read(data)
	if err != nil {
		return "", nil, err
	}
	p := layProse(d)
	return p.Text, p.Chapters, nil
}

func layProse(d *doc.Document) Prose {
	page := mention.Lay(d, make([]marker.Chapter, len(d.Sections)))
	p := Prose{Text: page.Text, Chapters: map[string][]string{}}
	chapter.Settled(mention.Sections(d), func(c marker.Chapter, paragraphs []string) {
		p.Chapters[c.String()] = append(p.Chapters[c.String()], paragraphs...)
	})
	for _, s := range page.Nameless() {
		p.Nameless = append(p.Nameless, Span(s))
	}
	return p
}
