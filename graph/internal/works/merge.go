package works

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/corrections"
	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/biblio/title"
)

// Correct notes the user's corrections, of which Resolve applies those that merge or part papers.
func (c *Catalog) Correct(text string) { c.fixes = corrections.Parse(text) }

// merger joins works before they are described. All names are looked up among the works as they were before any merge.
type merger struct {
	files    []*File
	variants []*variant // each with its work
	into     map[*Work]*Work
	owners   contest // of the identifiers
}

// applyMerges gives the variants of each merged work the work that it was merged into, whose title and id they then go by.
func applyMerges(fixes corrections.File, files []*File, variants []*variant) {
	if !slices.ContainsFunc(fixes, func(line *corrections.Line) bool { return line.Verb == corrections.MergePapers }) {
		return
	}
	m := merger{files: files, variants: variants, into: map[*Work]*Work{}, owners: contest{}}
	for _, v := range variants {
		if v.parent == nil {
			m.owners.enter(v.work, tally.Top(v.work.claims.doi))
			m.owners.enter(v.work, tally.Top(v.work.claims.arxiv))
		}
	}
	fixes.Apply(m.merge, corrections.MergePapers)
	for _, v := range variants {
		v.work = m.final(v.work)
	}
}

func (m merger) merge(line *corrections.Line) error {
	from, fromErr := m.find(line.Name)
	into, intoErr := m.find(line.Target)
	if err := cmp.Or(fromErr, intoErr); err != nil {
		return err
	}
	if from, into = m.final(from), m.final(into); from != into {
		m.into[from] = into
		into.absorb(from)
	}
	return nil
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
		if v.key == key || v.work.ID == name {
			add(v.work)
		}
	}
	if owner := m.owners[strings.ToLower(name)].work; owner != nil {
		add(owner)
	}
	for _, f := range m.files {
		if isFile(f.Header) {
			add(f.own.work)
		}
	}
	return onlyOne(found, name)
}

// absorb takes the identifiers of another work, and the authors if this one lacks them.
func (w *Work) absorb(other *Work) {
	w.claims.addAll(other.claims)
	w.renamed = true
	if len(w.Authors) == 0 {
		w.Authors, w.surnames = other.Authors, other.surnames
	}
}

// aboutPapers keeps the lines that this package applies.
func aboutPapers(fixes corrections.File) corrections.File {
	return slices.DeleteFunc(fixes, func(line *corrections.Line) bool {
		return line.Verb != corrections.MergePapers && line.Verb != corrections.SplitPaper
	})
}
