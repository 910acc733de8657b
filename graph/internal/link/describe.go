package link

import (
	"cmp"
	"path/filepath"
	"strconv"
	"strings"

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

func (w *Work) offer(source string, year int, name string) {
	if w.Year == 0 && year != 0 {
		w.Year, w.YearSource = year, source
	}
	if w.Venue == "" && name != "" {
		w.Venue, w.VenueSource = name, source
	}
}

// describe settles the title, year, venue and countries from the papers. It prefers the year of publication to that of a preprint.
func (w *Work) describe() {
	posted := 0
	for _, h := range w.Versions {
		if h.ArXiv != "" && posted == 0 {
			w.ArXiv, posted = string(h.ArXiv), ident.ArXivYear(string(h.ArXiv))
		}
		if len(w.Countries) == 0 {
			w.Countries, w.FirstCountry = h.Countries, string(h.FirstCountry)
		}
		f := ident.FromFile(h.File)
		w.offer(fromName, f.Year, venue.Find(f.Venue))
	}
	fits := func(year int) bool { return posted == 0 || posted-1 <= year && year <= posted+3 }
	for _, h := range w.Versions {
		if h.Header.Venue != "" && fits(int(h.Header.Year)) {
			w.offer(fromHeader, int(h.Header.Year), string(h.Header.Venue))
		}
	}
	published, name, anyYear := w.asCited(fits)
	w.offer(fromCiting, published, name)
	w.offer(fromArXiv, posted, "")
	for _, h := range w.Versions {
		w.offer(fromHeader, int(h.Header.Year), string(h.Header.Venue))
	}
	w.offer(fromCiting, anyYear, "")
	w.offer(fromArXiv, ident.ArXivYear(w.ArXiv), "")
	if w.cited = nil; w.source == nil {
		w.Title = cmp.Or(w.Title, w.DOI, "arXiv:"+w.ArXiv)
		return
	}
	own := w.source.header
	if own.Title != "" && (own.Title != strings.ToUpper(own.Title) || w.Title == "") && dice(titleKey(own.Title), titleKey(w.Title)) > 0.95 {
		w.Title = own.Title
	}
	if w.Title = cmp.Or(w.Title, filepath.Base(own.File)); len(own.Authors) > 0 && own.Title != "" && shareAuthor(w.source.self.surnames, w.surnames) {
		w.Authors = own.Authors
	}
}

// asCited returns the venue that references name most, the year that they give with it, and the year that they give most.
func (w *Work) asCited(fits func(int) bool) (published int, name string, anyYear int) {
	var venues tally[string]
	var years, there tally[int]
	total := 0
	for _, c := range w.cited {
		year, _ := strconv.Atoi(c.value[:4])
		if total += c.n; year != 0 && fits(year) {
			years.add(year, c.n)
		}
		if c.value[4:] != "" && (year == 0 || fits(year)) {
			venues.add(c.value[4:], c.n)
		}
	}
	if name = venues.top(); name == "" || 20*venues[0].n < total { // a stray reference among many
		return 0, "", years.top()
	}
	for _, c := range w.cited {
		if year, _ := strconv.Atoi(c.value[:4]); c.value[4:] == name && year != 0 && fits(year) {
			there.add(year, c.n)
		}
	}
	return there.top(), name, years.top()
}
