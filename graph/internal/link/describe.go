package link

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/internal/ident"
	"github.com/markergraph/markergraph/internal/metadata"
	"github.com/markergraph/markergraph/internal/venue"
)

// The sources of a year or a venue.
const (
	fromMetadata = "metadata"
	fromName     = "file name"
	fromHeader   = "header"
	fromCiting   = "citing papers"
	fromArXiv    = "arXiv id"
)

// describe settles each work's title, year, venue and countries. It returns the rows that match no paper.
func describe(works []*Work, papers []*paper, rows []metadata.Row) (unmatched []metadata.Row) {
	for _, w := range works {
		w.describe()
	}
	index := map[string][]*paper{}
	for _, p := range papers {
		for _, key := range []string{"file " + metadata.Stem(p.header.File), "doi " + p.work().DOI, "title " + titleKey(p.header.Title), "title " + titleKey(p.work().Title)} {
			index[key] = append(index[key], p)
		}
	}
	for _, row := range rows {
		var found []*paper
		for _, file := range row.Files {
			found = append(found, nearest(index["file "+metadata.Stem(file)], file)...)
		}
		if len(found) == 0 && row.DOI != "" {
			found = index["doi "+row.DOI]
		}
		if key := titleKey(row.Title); len(found) == 0 && key != "" {
			found = index["title "+key]
		}
		if len(found) == 0 || len(row.Files) < 2 && slices.ContainsFunc(found, func(p *paper) bool { return p.work() != found[0].work() }) {
			unmatched = append(unmatched, row)
			continue
		}
		for _, p := range found {
			p.work().take(row)
		}
	}
	return unmatched
}

// nearest tells files of one name apart by their folders, if the row gives any.
func nearest(papers []*paper, file string) []*paper {
	file = "/" + strings.TrimLeft(strings.ReplaceAll(file, `\`, "/"), "./")
	exact := slices.DeleteFunc(slices.Clone(papers), func(p *paper) bool { return !strings.HasSuffix(filepath.ToSlash(p.header.File), file) })
	if len(exact) > 0 {
		return exact
	}
	return papers
}

func (w *Work) take(row metadata.Row) {
	if row.Year != 0 {
		w.Year, w.YearSource = row.Year, fromMetadata
	}
	if row.Venue != "" {
		w.Venue, w.VenueSource = cmp.Or(venue.Find(row.Venue), row.Venue), fromMetadata
	}
	if len(row.Countries) > 0 {
		w.Countries, w.FirstCountry = row.Countries, row.Countries[0]
	}
	w.DOI, w.Title = cmp.Or(row.DOI, w.DOI), cmp.Or(row.Title, w.Title)
}

func (w *Work) offer(source string, year int, name string) {
	if w.Year == 0 && year != 0 {
		w.Year, w.YearSource = year, source
	}
	if w.Venue == "" && name != "" {
		w.Venue, w.VenueSource = name, source
	}
}

// describe prefers the year of publication to that of a preprint.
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
