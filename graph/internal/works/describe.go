package works

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/biblio/ident"
	"github.com/markergraph/markergraph/internal/biblio/venue"
)

// The sources of a year or a venue.
const (
	fromMetadata = "metadata"
	fromName     = "file name"
	fromHeader   = "header"
	fromCiting   = "citing papers"
	fromArXiv    = "arXiv id"
)

const (
	// A paper appears from a year before its preprint to three years after. Any other year belongs to another paper, or is misread.
	maxYearsBeforePreprint = 1
	maxYearsAfterPreprint  = 3
	// venueShare is the fewest of a work's references that must name a venue. Fewer are strays.
	venueShare = 0.05
	// likeOwnTitle is how near a file's own title must be to the cited one, for its spelling to be preferred.
	likeOwnTitle = 0.95
)

// describe takes a work as newWork and chooseVersions left it, and settles its countries, year, venue, title and authors.
func (w *Work) describe() {
	posted := 0 // the year of its preprint
	for _, h := range w.Versions {
		if h.ArXiv != "" && posted == 0 {
			w.ArXiv = string(h.ArXiv)
			posted = ident.ArXivYear(w.ArXiv)
		}
		if len(w.Countries) == 0 {
			w.Countries, w.FirstCountry = h.Countries, string(h.FirstCountry)
		}
	}
	w.date(posted)
	w.citedAs = nil
	if w.Source == nil {
		w.Title = cmp.Or(w.Title, w.DOI, "arXiv:"+w.ArXiv)
	} else {
		w.preferOwnHeader()
	}
}

// date offers the work each source of a year and a venue, the best first. It prefers the year of publication to that of a preprint.
func (w *Work) date(posted int) {
	for _, h := range w.Versions {
		id := ident.FromFile(h.File)
		w.offer(fromName, imprint{venue: venue.Find(id.Venue), year: id.Year})
	}
	for _, h := range w.Versions {
		if h.Header.Venue != "" && fitsPreprint(int(h.Header.Year), posted) {
			w.offer(fromHeader, imprint{venue: string(h.Header.Venue), year: int(h.Header.Year)})
		}
	}
	w.offer(fromCiting, w.usualImprint(posted))
	w.offer(fromArXiv, imprint{year: posted})
	for _, h := range w.Versions {
		w.offer(fromHeader, imprint{venue: string(h.Header.Venue), year: int(h.Header.Year)})
	}
	w.offer(fromCiting, imprint{year: w.usualYear(posted, func(imprint) bool { return true })})
	w.offer(fromArXiv, imprint{year: ident.ArXivYear(w.ArXiv)})
}

// offer fills in the year and the venue, each if it is still unknown.
func (w *Work) offer(source string, found imprint) {
	if w.Year == 0 && found.year != 0 {
		w.Year, w.YearSource = found.year, source
	}
	if w.Venue == "" && found.venue != "" {
		w.Venue, w.VenueSource = found.venue, source
	}
}

func fitsPreprint(year, posted int) bool {
	return posted == 0 || posted-maxYearsBeforePreprint <= year && year <= posted+maxYearsAfterPreprint
}

// usualImprint returns the venue that references name most, and the year that they give with it.
func (w *Work) usualImprint(posted int) imprint {
	var venues tally.Of[string]
	references := 0
	for _, c := range w.citedAs {
		references += c.N
		if c.Value.venue != "" && (c.Value.year == 0 || fitsPreprint(c.Value.year, posted)) {
			venues.Add(c.Value.venue, c.N)
		}
	}
	usual := tally.Top(venues)
	if usual.N == 0 || tally.Under(usual.N, venueShare, references) {
		return imprint{}
	}
	return imprint{venue: usual.Value, year: w.usualYear(posted, func(i imprint) bool { return i.venue == usual.Value })}
}

// usualYear returns the year that the chosen references give most, or 0.
func (w *Work) usualYear(posted int, chosen func(imprint) bool) int {
	var years tally.Of[int]
	for _, c := range w.citedAs {
		if c.Value.year != 0 && fitsPreprint(c.Value.year, posted) && chosen(c.Value) {
			years.Add(c.Value.year, c.N)
		}
	}
	return tally.Top(years).Value
}

// preferOwnHeader takes the title and the authors as the file prints them, where references show that they were read well.
func (w *Work) preferOwnHeader() {
	own := w.Source.Header
	if own.Title != "" {
		allCapitals := own.Title == strings.ToUpper(own.Title)
		if !allCapitals && TitleLikeness(own.Title, w.Title) > likeOwnTitle {
			w.Title = own.Title
		}
		if len(own.Authors) > 0 && shareAuthor(w.Source.own.surnames, w.surnames) {
			w.Authors = own.Authors
		}
	}
	w.Title = cmp.Or(w.Title, filepath.Base(own.File))
}
