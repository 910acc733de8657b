package mention

import (
	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/ml/chapter"
)

// Sections returns a document's sections as the chapter classifier takes them. Lay needs its answer.
func Sections(d *doc.Document) []chapter.Section {
	all := make([]chapter.Section, len(d.Sections))
	for i, s := range d.Sections {
		all[i] = chapter.Section{Number: s.Number, Heading: s.Heading, Level: s.Level, Annex: s.Annex}
		for _, t := range s.Paragraphs {
			all[i].Paragraphs = append(all[i].Paragraphs, t.Text)
		}
	}
	return all
}
