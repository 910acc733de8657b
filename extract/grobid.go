package extract

import (
	"context"
	"errors"
	"slices"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf"
	"github.com/markergraph/markergraph/extract/internal/tei"
	"github.com/markergraph/markergraph/internal/biblio/title"
)

// byGrobid reads a PDF with GROBID, but takes its tables from the built-in reader: GROBID loses many, and garbles others.
// If that reader cannot open the file, GROBID's tables stay.
func (e *Extractor) byGrobid(ctx context.Context, data []byte) (*doc.Document, error) {
	answer, err := e.grobid.TEI(ctx, data)
	if err != nil {
		return nil, err
	}
	d, err := tei.Read(answer)
	if err != nil {
		return nil, err
	}
	own, err := e.pdf.Read(ctx, data)
	if err == nil {
		takeTables(d, own)
	} else if errors.Is(err, pdf.ErrEngine) || ctx.Err() != nil {
		return nil, err
	}
	return d, nil
}

// takeTables gives a document the tables of another reading of its paper. Their citations are led to its own references, by title.
func takeTables(d, from *doc.Document) {
	byTitle := map[string]int{}
	for i, r := range d.References {
		byTitle[title.Key(r.Title)] = i
	}
	delete(byTitle, "")
	relink := func(t doc.Text) {
		for i, c := range t.Cites {
			t.Cites[i].Reference = doc.None
			if c.Reference == doc.None {
				continue
			}
			if same, found := byTitle[title.Key(from.References[c.Reference].Title)]; found {
				t.Cites[i].Reference = same
			}
		}
	}
	d.Figures = slices.DeleteFunc(d.Figures, func(f doc.Figure) bool { return f.Table })
	for _, f := range from.Figures {
		if !f.Table {
			continue
		}
		f.Section = doc.None
		for _, t := range append(slices.Concat(f.Texts()...), f.Caption) {
			relink(t)
		}
		d.Figures = append(d.Figures, f)
	}
}
