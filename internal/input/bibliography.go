package input

import (
	"path/filepath"
	"strings"

	"github.com/markergraph/markergraph/internal/metadata"
)

// isBibliography is true of a file whose entries may name attached papers.
func isBibliography(path string) bool {
	return strings.EqualFold(filepath.Ext(path), ".bib")
}

// attachments lists the files that a BibTeX file's entries name.
func (l *Listing) attachments(bibliography string, seen map[string]bool) error {
	f, err := metadata.Read(bibliography)
	if err != nil {
		return err
	}
	l.Metadata = append(l.Metadata, f)
	for _, row := range f.Rows {
		for _, file := range row.Files {
			if !filepath.IsAbs(file) {
				file = filepath.Join(filepath.Dir(bibliography), strings.ReplaceAll(file, `\`, "/"))
			}
			l.visit(file, true, seen)
		}
	}
	return nil
}
