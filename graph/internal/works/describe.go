package works

import (
	"cmp"
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/biblio/ident"
	"github.com/markergraph/markergraph/internal/biblio/title"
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
	// venueShare is the fewest of a work's references that must name a venue. Fewer are strays.
	venueShare = 0.05
	// untitledDigits of its hash tell a paper without a title from others.
	untitledDigits = 8
)

// describe takes the works as newWork and chooseVersions left them, and settles all that the papers say of them.
func describe(all []*Work) {
	for _, w := range all {
		w.date()
	}
	assignIdentifiers(all)
	for _, w := range all {
		w.offer(fromArXiv, imprint{year: ident.ArXivYear(w.ArXiv)})
		if w.Source == nil {
			w.Title = cmp.Or(w.Title, tally.Top(w.claims.doi).Value, "arXiv:"+tally.Top(w.claims.arxiv).Value)
		} else {
			w.preferOwnHeader()
		}
		w.testimony = nil
	}
	affiliate(all)
}

// date offers the work each source of a year and a venue, the best first. It prefers the year of publication to that of a preprint.
func (w *Work) date() {
	posted := 0 // the year of its preprint
	for _, h := range w.Versions {
		posted = cmp.Or(posted, ident.ArXivYear(string(h.ArXiv)))
	}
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
		if w.VenueSource == fromCiting && w.Venue == string(h.Header.Venue) {
			w.VenueSource = fromHeader // it would be known without them, which decides whether it counts in rates
		}
	}
	w.offer(fromCiting, imprint{year: w.usualYear(posted, func(imprint) bool { return true })})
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
	return posted == 0 || year != 0 && ident.FitsYear(posted, year)
}

// usualImprint returns the venue that references name most, and the year that they give with it.
func (w *Work) usualImprint(posted int) imprint {
	var venues tally.Of[string]
	references, printed := 0, tally.Top(w.claims.doi)
	for _, c := range w.citedAs {
		references += c.N
		otherEdition := printed.N >= firstPageWeight && !venue.MayHaveDOI(c.Value.venue, printed.Value)
		if c.Value.venue != "" && ident.FitsYear(posted, c.Value.year) && !otherEdition {
			venues.Add(c.Value.venue, c.N)
		}
	}
	usual := tally.Top(venues)
	if usual.N == 0 || tally.Under(usual.N, venueShare, references) {
		return imprint{}
	}
	return imprint{venue: usual.Value, year: w.usualYear(posted, func(i imprint) bool { return i.venue == usual.Value })}
}

// usualYear returns the year that the chosen references give most, or 0. Of equals it takes the latest, as misreadings are earlier.
func (w *Work) usualYear(posted int, chosen func(imprint) bool) int {
	var years tally.Of[int]
	for _, c := range w.citedAs {
		if c.N > 0 && c.Value.year != 0 && ident.FitsYear(posted, c.Value.year) && chosen(c.Value) {
			years.Add(-c.Value.year, c.N)
		}
	}
	return -tally.Top(years).Value
}

// preferOwnHeader takes the title, the authors and the countries from the file in use: its first page outranks references to it.
func (w *Work) preferOwnHeader() {
	own := w.Source.Header
	if own.Title != "" && !w.misreadTitle(own) {
		w.CitedTitle, w.Title, w.Head = w.Title, own.Title, cmp.Or(w.Head, titleHead(own.Title))
	}
	if len(own.Authors) > 0 && (shareAuthor(surnamesOf(own.Authors), w.surnames) || len(w.surnames) == 0) {
		w.Authors = own.Authors
	}
	w.Title = cmp.Or(w.Title, "Untitled "+own.Hash[:min(len(own.Hash), untitledDigits)]) // a file's name is private
	for _, h := range w.Versions {
		if len(w.Countries) == 0 {
			w.Countries, w.FirstCountry = h.Countries, string(h.FirstCountry)
		}
	}
}

// misreadTitle reports whether references spell a file's title better: it is printed in capitals, or GROBID has lost a letter of it,
// has cut it, or has let it run on into the text around it. A title that the user merged the paper into stays too.
func (w *Work) misreadTitle(own *extract.Paper) bool {
	read, cited := title.Key(own.Title), title.Key(w.Title)
	switch {
	case read == cited:
		return own.Title == strings.ToUpper(own.Title)
	case w.renamed:
		return true
	case own.Reader != extract.ByGrobid || cited == "":
		return false
	case len(w.surnames) > 0 && len(own.Authors) > 0 && !shareAuthor(surnamesOf(own.Authors), w.surnames):
		return true // the whole header is another text
	case strings.Contains(strings.TrimRight(own.Title, "?"), "?"):
		return !strings.Contains(w.Title, "?")
	case distance(len(strings.Fields(own.Title)), len(strings.Fields(w.Title))) < minStrayWords:
		return false
	}
	_, afterName, _ := strings.Cut(own.Title, ": ")
	return strings.Contains(read, cited) && title.Key(afterName) != cited || strings.Contains(cited, read) && firstSentence(w.Title) == w.Title
}
