package works

import (
	"cmp"
	"slices"

	"github.com/markergraph/markergraph/graph/internal/corrections"
	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/biblio/shelf"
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

// find is Find for works that do not yet have their titles, identifiers and files.
func (m merger) find(name string) (*Work, error) {
	return shelf.Only(shelf.ParseName(name), anyWork, func(yield func(*Work, shelf.Paper) bool) {
		more := true
		for _, v := range m.variants {
			more = more && yield(v.work, shelf.Paper{ID: v.work.ID, TitleKey: v.key})
		}
		for id, owner := range m.owners {
			more = more && (owner.work == nil || yield(owner.work, shelf.Paper{ID: owner.work.ID, DOI: id, ArXiv: id}))
		}
		for _, f := range m.files {
			more = more && yield(f.own.work, shelf.Paper{ID: f.own.work.ID, Files: []string{f.Header.File}})
		}
	})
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
