package extract

import (
	"cmp"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/biblio/ident"
	"github.com/markergraph/markergraph/internal/biblio/venue"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// maxVenueNote is the bytes of the longest note that can state the venue. A longer one is prose, which may name any conference.
const maxVenueNote = 300

// unpublished tells a note that names a venue where this paper did not appear.
var unpublished = pattern.MustCompile(`(?i)under review|submitted|submission|extended version|preliminary|earlier version`)

// headerOf takes venue and year from the header's fields or, if they name no venue, from the first note that states both.
func headerOf(d *doc.Document) Header {
	h := Header{Year: Year(d.Year), Venue: Optional(cmp.Or(venue.Stated(d.Imprint), venue.Find(d.Venue))), ArXiv: Optional(d.ArXiv)}
	h.ArXivVersion, h.Supplement = d.ArXivVersion, d.IsSupplement()
	if h.Venue != "" {
		return h
	}
	for _, note := range d.Notes {
		if len(note) > maxVenueNote || ident.Year(note) == 0 || unpublished.MatchString(note) {
			continue
		}
		if name := venue.Find(note); name != "" {
			h.Venue, h.Year = Optional(name), Year(ident.Year(note))
			break
		}
	}
	return h
}

// Rename sets File, and the year, venue and arXiv id that follow from it and from the header.
func (p *Paper) Rename(file string) {
	f := ident.FromFile(file)
	p.File = file
	p.ArXiv = cmp.Or(Optional(f.ArXiv), p.Header.ArXiv)
	p.Year = cmp.Or(Year(f.Year), p.Header.Year, Year(ident.ArXivYear(string(p.ArXiv))))
	p.Venue = cmp.Or(Optional(venue.Find(f.Venue)), p.Header.Venue)
}
