package extract

import (
	"cmp"
	"regexp"

	"github.com/markergraph/markergraph/extract/internal/country"
	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/mention"
	"github.com/markergraph/markergraph/internal/biblio/ident"
	"github.com/markergraph/markergraph/internal/biblio/venue"
	"github.com/markergraph/markergraph/internal/text/names"
)

var unpublished = regexp.MustCompile(`(?i)under review|submitted|submission|extended version|preliminary|earlier version`)

func header(d *doc.Document) *Paper {
	p := &Paper{
		Format: Format, Title: d.Title, Authors: []string{}, DOI: Optional(d.DOI),
		Header:   Header{Year(d.Year), Optional(venue.Find(d.Venue)), Optional(d.ArXiv)},
		Sections: []Section{}, References: []Reference{}, Mentions: []Mention{}, Definitions: []Definition{}, Sentences: []string{},
	}
	for _, note := range d.Notes {
		if p.Header.Venue != "" || len(note) > 300 || ident.Year(note) == 0 || unpublished.MatchString(note) {
			continue
		}
		if name := venue.Find(note); name != "" {
			p.Header.Venue, p.Header.Year = Optional(name), Year(ident.Year(note))
		}
	}
	for _, a := range d.Authors {
		if a.Name != "" {
			p.Authors = append(p.Authors, a.Name)
		}
	}
	all, first := country.Of(d)
	p.Countries, p.FirstCountry = all, Optional(first)
	for _, r := range d.References {
		p.References = append(p.References, Reference{r.Title, Year(r.Year), r.Authors, r.Venue, r.DOI, r.ArXiv})
	}
	return p
}

// Rename sets File, and the year, venue and arXiv id that follow from it and from the header.
func (p *Paper) Rename(file string) {
	f := ident.FromFile(file)
	p.File = file
	p.ArXiv = cmp.Or(Optional(f.ArXiv), p.Header.ArXiv)
	p.Year = cmp.Or(Year(f.Year), p.Header.Year, Year(ident.ArXivYear(string(p.ArXiv))))
	p.Venue = cmp.Or(Optional(venue.Find(f.Venue)), p.Header.Venue)
}

func (p *Paper) addMentions(mentions []mention.Mention, definitions [][2]string) {
	index, named := map[string]int{}, map[string]bool{}
	for _, m := range mentions {
		at, seen := index[m.Sentence]
		if !seen {
			at = len(p.Sentences)
			p.Sentences, index[m.Sentence] = append(p.Sentences, m.Sentence), at
		}
		named[names.Fold(m.Text)] = true
		p.Mentions = append(p.Mentions, Mention{
			Kind: m.Kind.String(), Text: m.Text, Chapter: m.Chapter.String(), Cites: append([]int{}, m.Cites...), Credits: m.Credits,
			Sentence: at, Place: m.Place, Table: m.Table, Role: m.Role,
		})
	}
	for _, d := range definitions {
		if named[names.Fold(d[0])] || named[names.Fold(d[1])] {
			p.Definitions = append(p.Definitions, Definition{d[0], d[1]})
		}
	}
}
