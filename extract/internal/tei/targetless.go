package tei

import "github.com/markergraph/markergraph/extract/internal/doc"

// linkTargetless links the citations that GROBID left without a target, where it gave the same citation one elsewhere.
func (r *reader) linkTargetless(d *doc.Document) {
	for _, section := range d.Sections {
		for _, p := range section.Paragraphs {
			for i, c := range p.Cites {
				if reference, known := r.labels[label(p.Text[c.Start:c.End])]; known && c.Reference == doc.None && c.Start < c.End {
					p.Cites[i].Reference = reference
				}
			}
		}
	}
}
