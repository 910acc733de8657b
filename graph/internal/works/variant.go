package works

import (
	"cmp"
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/biblio/ident"
	"github.com/markergraph/markergraph/internal/biblio/metadata"
	"github.com/markergraph/markergraph/internal/biblio/person"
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
	// firstArXivYear is when arXiv began.
	firstArXivYear = 1991
)

// variant is the references, and files, that agree in title and first author. Variants of one work are joined into a tree.
type variant struct {
	id         string // its key and its first author's surname
	key        string // of its title
	authors    string // the fullest list, a line each, up to maxAuthors
	further    string // the rest of it
	surnames   []string
	titles     tally.Of[string]
	claims     claims  // of its references
	citers     []int32 // the places of the files that cite it, in order
	files      []*File // its own or, at a root, those of the whole tree
	doi, arxiv string  // of its first file that has one
	alone      bool    // the user keeps it from other titles
	year       int     // the first that was given
	count      int     // of references and files
	inCorpus   bool
	parent     *variant
	work       *Work
}

// imprint is where and when a reference says that a work appeared. Either may be unknown.
type imprint struct {
	venue string
	year  int
}

// citation is one reference of a file. It is kept small, as there are millions.
type citation struct {
	variant    *variant // nil if it identifies nothing
	venue      *string
	year       int16
	predatesID bool // its year is too early for its own arXiv id
}

func (c citation) imprint() imprint {
	if c.variant == nil {
		return imprint{}
	}
	return imprint{venue: *c.venue, year: int(c.year)}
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

// addOwn counts a file towards the variant of a key.
func (c *Catalog) addOwn(f *File, key string) {
	p := f.Header
	v := c.count(variantID(key, p.Authors), extract.Reference{Title: p.Title, Year: p.Year, Authors: p.Authors})
	v.inCorpus, v.files, f.own = true, append(v.files, f), v
	v.doi, v.arxiv = cmp.Or(v.doi, ownDOI(p)), cmp.Or(v.arxiv, string(p.ArXiv))
}

// addCited counts a reference of the file that is being added towards its variant.
func (c *Catalog) addCited(r Reference, reader string) citation {
	if r.Variant == "" {
		return citation{}
	}
	v := c.count(r.Variant, r.Reference)
	v.citers = append(v.citers, int32(len(c.files)))
	arxivWeight := referenceWeight
	if r.ArXiv != "" && reader == extract.ByGrobid && r.Venue != "" && !(metadata.Row{Venue: r.Venue}).Preprint() {
		arxivWeight = doubtfulWeight
	}
	v.claims.add(r.DOI, r.ArXiv, referenceWeight, arxivWeight)
	posted, year := ident.ArXivYear(r.ArXiv), min(max(int(r.Year), 0), lastYear)
	if year < firstArXivYear && (strings.Contains(r.Title+r.Venue, "CoRR") || strings.Contains(r.Venue, "arXiv")) {
		year = 0 // it is the start of an id, as in "CoRR, abs/1906.11455"
	}
	return citation{variant: v, venue: c.venueNamed(r.Venue), year: int16(year), predatesID: year < posted && !ident.FitsYear(posted, year)}
}

func (c *Catalog) venueNamed(text string) *string {
	name := c.venues[text]
	if name == nil {
		name = new(venue.Find(text))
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
