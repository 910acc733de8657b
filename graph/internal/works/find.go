package works

import (
	"github.com/markergraph/markergraph/internal/biblio/shelf"
)

// anyWork words the errors of look-ups.
const anyWork = "loaded or cited"

// Find returns the one work that a user names, as shelf.Name describes.
func Find(all []*Work, name string) (*Work, error) {
	return shelf.Only(shelf.ParseName(name), anyWork, func(yield func(*Work, shelf.Paper) bool) {
		for _, w := range all {
			p := shelf.Paper{ID: w.ID, Title: w.Title, DOI: w.DOI, ArXiv: w.ArXiv}
			for _, v := range w.Versions {
				p.Files = append(p.Files, v.File)
			}
			if !yield(w, p) || w.CitedTitle != "" && !yield(w, shelf.Paper{ID: w.ID, Title: w.CitedTitle}) {
				return
			}
		}
	})
}
