package works

import (
	"slices"

	"github.com/markergraph/markergraph/extract"
)

// Many bibliographies end each entry with the pages that cite it: "In CVPR, 2017. 2, 5". GROBID then reads the year 2005.
// In the corpus that gives half of all years from 2002 to 2008, but only one in fifty in a bibliography that shows no other such error.
const (
	firstPageYear = 2001
	lastPageYear  = 2009
	// A year is shown to be wrong if two references date the work at least three years later.
	laterReferences = 2
	laterYears      = 3
)

func mayBePage(year int) bool { return firstPageYear <= year && year <= lastPageYear }

// countImprints gives each work the venues and years that its references name, without the years that may be pages.
func countImprints(files []*File) {
	for _, f := range files {
		for _, c := range f.cited {
			if c.variant != nil {
				c.variant.work.citedAs.Add(c.imprint(), 1)
			}
		}
	}
	misread := slices.DeleteFunc(slices.Clone(files), func(f *File) bool {
		return f.Header.Reader != extract.ByGrobid || !slices.ContainsFunc(f.cited, citation.misdated)
	})
	for _, f := range misread {
		for _, c := range f.cited {
			if dated := c.imprint(); c.variant != nil && mayBePage(dated.year) {
				c.variant.work.citedAs.Add(dated, -1)
				c.variant.work.citedAs.Add(imprint{venue: dated.venue}, 1)
			}
		}
	}
}

// misdated reports whether a reference's year may be a page, and its own arXiv id or other references show that it is wrong.
func (c citation) misdated() bool {
	if c.variant == nil || !mayBePage(int(c.year)) {
		return false
	}
	later := 0
	for _, other := range c.variant.work.citedAs {
		if !mayBePage(other.Value.year) && other.Value.year >= int(c.year)+laterYears {
			later += other.N
		}
	}
	return c.predatesID || later >= laterReferences && later*2 > c.variant.work.citedAs.Total()
}
