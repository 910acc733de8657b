package works

import (
	"cmp"
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/biblio/title"
	"github.com/markergraph/markergraph/internal/biblio/venue"
)

const (
	// minTitle is the fewest letters that identify a work.
	minTitle = 3
	// untitledMark opens the key of a variant that is known by an identifier alone. No folded title holds it.
	untitledMark = "#"
	// settledAuthors is the number of references from which a longer list of authors is more likely misread than complete.
	settledAuthors = 5
	// lastYear bounds a misread year to four digits.
	lastYear = 9999
)

// variant is the references, and files, that agree in title and first author. Variants of one work are joined into a tree.
type variant struct {
	id         string // its key and its first author's surname
	key        string // of its title
	authors    string // the fullest list, a line each, up to maxAuthors
	further    string // the rest of it
	surnames   []string
	titles     tally.Of[string]
	citedAs    tally.Of[imprint]
	doi, arxiv tally.Of[string]
	year       int // the first that was given
	count      int // of references and files
	inCorpus   bool
	parent     *variant
	work       *Work
}

// imprint is where and when a reference says that a work appeared. Either may be unknown.
type imprint struct {
	venue string
	year  int
}

func (v *variant) untitled() bool { return strings.HasPrefix(v.key, untitledMark) }

// firstTitle is the title as the variant's first reference or file spells it.
func (v *variant) firstTitle() string { return v.titles[0].Value }

func (v *variant) root() *variant {
	for v.parent != nil {
		v = v.parent
	}
	return v
}

// moreCited puts the variants with a title first, then those with authors, then the more cited.
func moreCited(a, b *variant) int {
	return cmp.Or(trueFirst(!a.untitled(), !b.untitled()), trueFirst(len(a.surnames) > 0, len(b.surnames) > 0),
		b.count-a.count, cmp.Compare(a.id, b.id))
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// ownVariant counts a file towards its variant. A file without a title is a work of its own.
func (c *Catalog) ownVariant(p *extract.Paper) *variant {
	key := title.Key(p.Title)
	if len(key) < minTitle {
		key = untitledMark + p.Hash
	}
	own := extract.Reference{Title: p.Title, Year: p.Year, Authors: p.Authors, DOI: string(p.DOI), ArXiv: string(p.ArXiv)}
	v := c.count(variantID(key, p.Authors), own)
	v.inCorpus = true
	return v
}

// citedVariant counts a reference towards its variant. It returns nil for one that identifies nothing.
func (c *Catalog) citedVariant(r Reference) *variant {
	if r.Variant == "" {
		return nil
	}
	v := c.count(r.Variant, r.Reference)
	v.citedAs.Add(imprint{venue: c.venueNamed(r.Venue), year: min(max(int(r.Year), 0), lastYear)}, 1)
	return v
}

func (c *Catalog) venueNamed(text string) string {
	name, found := c.venues[text]
	if !found {
		name = venue.Find(text)
		c.venues[text] = name
	}
	return name
}

// count adds a reference to the variant of an id.
func (c *Catalog) count(id string, r extract.Reference) *variant {
	v := c.variants[id]
	if v == nil {
		v = &variant{id: id, key: id[:strings.LastIndexByte(id, ' ')]}
		c.variants[id] = v
	}
	v.offerAuthors(r.Authors, c.surnames)
	v.count++
	v.year = cmp.Or(v.year, int(r.Year))
	v.titles.Add(r.Title, 1)
	if r.DOI != "" {
		v.doi.Add(r.DOI, 1)
	}
	if r.ArXiv != "" {
		v.arxiv.Add(r.ArXiv, 1)
	}
	return v
}

// offerAuthors takes a list that is fuller than the variant's: in its first names or, until that is settled, in its length.
func (v *variant) offerAuthors(all []string, surnames tally.Pool) {
	authors := all[:min(len(all), maxAuthors)]
	joined := strings.Join(authors, "\n")
	if len(joined) > len(v.authors) && (v.count < settledAuthors || len(authors) == len(v.surnames)) {
		before := v.lastCompared()
		v.authors, v.surnames = joined, v.surnames[:0]
		for _, author := range authors {
			v.surnames = append(v.surnames, surnames.Keep(person.Surname(author)))
		}
		if v.lastCompared() != before {
			v.further = "" // it went on from another list
		}
	}
	if len(all) > maxAuthors && person.Surname(all[maxAuthors-1]) == v.lastCompared() {
		if further := strings.Join(all[maxAuthors:], "\n"); len(further) > len(v.further) {
			v.further = further
		}
	}
}

// lastCompared returns the surname after which the further authors stand, or "" if the list is shorter.
func (v *variant) lastCompared() string {
	if len(v.surnames) < maxAuthors {
		return ""
	}
	return v.surnames[maxAuthors-1]
}
