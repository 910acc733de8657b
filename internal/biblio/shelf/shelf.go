// Package shelf finds the papers that a user means: one by its name (name.go) or a part of it (find.go), those of a folder
// (shelf.go), or those about a subject (subject.go). It knows no database.
package shelf

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/title"
	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/files/input"
)

// Paper is a paper, with all that names it.
type Paper struct {
	ID, Title, DOI, ArXiv string
	Hashes                []string // of its versions
	Files                 []string // the paths of its versions, and of their copies
	TitleKey              string   // may be given in place of the title
}

func (p Paper) titleKey() string {
	if p.TitleKey != "" {
		return p.TitleKey
	}
	return title.Key(p.Title)
}

// Shelf is all loaded papers.
type Shelf []Paper

// In returns the papers that have a file in a folder or an archive, at any depth.
// A folder is given by its path or, if no paper lies there, by the last parts of its path.
func (s Shelf) In(folder string) (Shelf, error) {
	path, _ := filepath.Abs(disk.Path(folder))
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		target = path
	}
	path, target = disk.Name(path), disk.Name(target)
	part := "/" + filepath.ToSlash(filepath.Clean(disk.Name(folder))) + "/"
	found := s.withFile(func(file string) bool { return input.Within(file, path) || input.Within(file, target) })
	if len(found) == 0 {
		found = s.withFile(func(file string) bool { return strings.Contains("/"+filepath.ToSlash(file), part) })
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("no loaded paper is in the folder %q; `markergraph papers --format csv` lists their files", folder)
	}
	return found, nil
}

func (s Shelf) where(fits func(Paper) bool) (found Shelf) {
	for _, p := range s {
		if fits(p) {
			found = append(found, p)
		}
	}
	return found
}

func (s Shelf) withFile(fits func(file string) bool) Shelf {
	return s.where(func(p Paper) bool { return slices.ContainsFunc(p.Files, fits) })
}
