package works

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/biblio/title"
)

// Find returns the one work that a user names by its title, DOI, arXiv id, id or file.
func Find(all []*Work, name string) (*Work, error) {
	var found []*Work
	key := title.Key(name)
	for _, w := range all {
		if w.hasIdentifier(name) || title.Key(w.Title) == key || w.CitedTitle != "" && title.Key(w.CitedTitle) == key ||
			slices.ContainsFunc(w.Versions, calledBy(name)) {
			found = append(found, w)
		}
	}
	return onlyOne(found, name)
}

func (w *Work) hasIdentifier(name string) bool {
	return w.ID == name || w.ArXiv == name || strings.EqualFold(w.DOI, name)
}

// calledBy returns the test for a file's path, or its last parts.
func calledBy(name string) func(*extract.Paper) bool {
	name = "/" + strings.TrimPrefix(filepath.ToSlash(name), "/")
	return func(h *extract.Paper) bool { return strings.HasSuffix("/"+filepath.ToSlash(h.File), name) }
}

func onlyOne(found []*Work, name string) (*Work, error) {
	switch len(found) {
	case 0:
		return nil, fmt.Errorf("no loaded or cited paper has the title, DOI, arXiv id, id or file %q", name)
	case 1:
		return found[0], nil
	}
	return nil, fmt.Errorf("%d papers have this title; give an id instead, such as %s or %s", len(found), found[0].ID, found[1].ID)
}
