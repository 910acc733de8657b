package works

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/markergraph/markergraph/internal/biblio/title"
)

// Merge is the user's word that two papers are one. Each is named as Find takes it, and the result goes by Into's title and id.
type Merge struct {
	Line       int // of the corrections
	From, Into string
}

// Merge notes papers that Resolve is to make one.
func (c *Catalog) Merge(merges []Merge) { c.merges = merges }

// merger joins works before they are described. All names are looked up among the works as they were before any merge.
type merger struct {
	files    []*File
	variants []*variant // each with its work
	into     map[*Work]*Work
}

// applyMerges gives the variants of each merged work the work that it was merged into. It returns what is wrong with the lines.
func applyMerges(merges []Merge, files []*File, variants []*variant) (problems []string) {
	if len(merges) == 0 {
		return nil
	}
	m := merger{files: files, variants: variants, into: map[*Work]*Work{}}
	for _, line := range merges {
		from, fromErr := m.find(line.From)
		into, intoErr := m.find(line.Into)
		if err := cmp.Or(fromErr, intoErr); err != nil {
			problems = append(problems, fmt.Sprintf("line %d: %v", line.Line, err))
		} else if from, into = m.final(from), m.final(into); from != into {
			m.into[from] = into
			into.absorb(from)
		}
	}
	for _, v := range variants {
		v.work = m.final(v.work)
	}
	return problems
}

func (m merger) final(w *Work) *Work {
	for m.into[w] != nil {
		w = m.into[w]
	}
	return w
}

func (m merger) find(name string) (*Work, error) {
	var found []*Work
	add := func(w *Work) {
		if !slices.Contains(found, w) {
			found = append(found, w)
		}
	}
	key, isFile := title.Key(name), calledBy(name)
	for _, v := range m.variants {
		if v.key == key || v.work.hasIdentifier(name) {
			add(v.work)
		}
	}
	for _, f := range m.files {
		if isFile(f.Header) || string(f.Header.ArXiv) == name {
			add(f.own.work)
		}
	}
	return onlyOne(found, name)
}

// absorb takes what references say of another work, and the identifiers and authors that this one lacks.
func (w *Work) absorb(other *Work) {
	w.citedAs.AddAll(other.citedAs)
	w.DOI, w.ArXiv = cmp.Or(w.DOI, other.DOI), cmp.Or(w.ArXiv, other.ArXiv)
	if len(w.Authors) == 0 {
		w.Authors, w.surnames = other.Authors, other.surnames
	}
}
