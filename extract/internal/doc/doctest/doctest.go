// Package doctest checks documents, for the tests of the readers.
package doctest

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// Check returns an error unless every index, offset and page of a document leads somewhere, so that later steps can follow it.
func Check(d *doc.Document) error {
	texts := slices.Clone(d.Abstract)
	for _, s := range d.Sections {
		texts = append(texts, s.Paragraphs...)
	}
	sections := []int{doc.None}
	for _, f := range d.Figures {
		texts, sections = append(append(texts, f.Caption), slices.Concat(f.Texts()...)...), append(sections, f.Section)
	}
	for _, a := range d.Asides {
		texts, sections = append(texts, a.Content), append(sections, a.Section)
	}
	if slices.Min(sections) < doc.None || slices.Max(sections) >= len(d.Sections) {
		return fmt.Errorf("the sections %v of %d", sections, len(d.Sections))
	}
	for _, text := range texts {
		astray := func(c doc.Cite) bool {
			return c.Start < 0 || c.Start > c.End || c.End > len(text.Text) || c.Reference < doc.None || c.Reference >= len(d.References)
		}
		pastTheEnd := d.Pages > 0 && text.PageAt(len(text.Text)) > d.Pages
		if !utf8.ValidString(text.Text) || slices.ContainsFunc(text.Cites, astray) || pastTheEnd {
			return fmt.Errorf("%+v, with %d references and %d pages", text, len(d.References), d.Pages)
		}
	}
	return nil
}
