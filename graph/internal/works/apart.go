package works

import (
	"fmt"
	"slices"

	"github.com/markergraph/markergraph/graph/internal/corrections"
	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/biblio/shelf"
)

// togetherShare is the share of the less cited title's bibliographies that must also hold the other, for the two to be two works.
// Fewer cite one paper twice by mistake.
const togetherShare = 0.2

// shownApart reports whether the trees of two variants are two works, however like their titles are:
// the user says so, one is a loaded paper that cites the other, or bibliographies list both.
func shownApart(a, b *variant) bool {
	x, y := a.root(), b.root()
	return x.alone || y.alone || cites(x, y) || cites(y, x) || citedTogether(a, b) || citedTogether(x, y)
}

// cites takes two roots. A reference with the paper's very title does not count: it is a running head, or the paper's own preprint.
func cites(citing, cited *variant) bool {
	return slices.ContainsFunc(citing.files, func(f *File) bool {
		return slices.ContainsFunc(f.cited, func(c citation) bool {
			return c.variant != nil && c.variant.key != f.own.key && !c.variant.untitled() && c.variant.root() == cited
		})
	})
}

func citedTogether(a, b *variant) bool {
	if len(a.citers) > len(b.citers) {
		a, b = b, a
	}
	both := 0
	for _, file := range a.citers {
		if _, found := slices.BinarySearch(b.citers, file); found {
			both++
		}
	}
	return both > 0 && a.key != b.key && !a.untitled() && !b.untitled() && tally.AtLeast(both, togetherShare, len(a.citers))
}

// split applies a line "split paper:".
func (c *Catalog) split(line *corrections.Line) error {
	if err := c.keepApart(line.Name); err != nil || line.Target == "" {
		return err
	}
	return c.keepApart(line.Target)
}

// keepApart keeps a title from being joined with any other, and a file even from the other files of its title.
func (c *Catalog) keepApart(paper string) error {
	found, name := false, shelf.ParseName(paper)
	for _, v := range c.variants {
		if name.Fits(shelf.Paper{TitleKey: v.key}) {
			v.alone, found = true, true
		}
	}
	for _, f := range c.files {
		if h := f.Header; name.Fits(shelf.Paper{Files: []string{h.File}, DOI: string(h.DOI), ArXiv: string(h.ArXiv)}) {
			c.part(f)
			found = true
		}
	}
	if !found {
		return fmt.Errorf("no paper has the title or the file %q", paper)
	}
	return nil
}

// part makes a file a work of its own. References to its title stay with the other files that have it, if there are any.
func (c *Catalog) part(f *File) {
	shared := slices.ContainsFunc(c.files, func(other *File) bool { return other != f && other.own.key == f.own.key })
	if shared {
		f.own.files = slices.DeleteFunc(f.own.files, func(other *File) bool { return other == f })
		c.addOwn(f, untitledMark+f.Header.Hash)
	}
	f.own.alone = true
}
