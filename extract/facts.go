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

// maxVenueNote is the bytes of the longest note that can state the venue. A longer one is prose, which may name any conference.
const maxVenueNote = 300

// unpublished tells a note that names a venue where this paper did not appear.
var unpublished = regexp.MustCompile(`(?i)under review|submitted|submission|extended version|preliminary|earlier version`)

// newPaper returns the facts that need no model. Its lists are not nil, so that they are [] in JSON.
func newPaper(d *doc.Document) *Paper {
	countries, firstCountry := country.Of(d)
	p := &Paper{
		Format:       Format,
		Title:        d.Title,
		Authors:      []string{},
		DOI:          Optional(d.DOI),
		Countries:    countries,
		FirstCountry: Optional(firstCountry),
		Header:       headerOf(d),
		Sections:     []Section{},
		References:   []Reference{},
		Mentions:     []Mention{},
		Definitions:  []Definition{},
		Sentences:    []string{},
		Tables:       tablesOf(d),
	}
	for _, a := range d.Authors {
		if a.Name != "" {
			p.Authors = append(p.Authors, a.Name)
		}
	}
	for _, r := range d.References {
		reference := Reference{Title: r.Title, Year: Year(r.Year), Authors: r.Authors, Venue: r.Venue, DOI: r.DOI, ArXiv: r.ArXiv}
		p.References = append(p.References, reference)
	}
	return p
}

// headerOf takes venue and year from the header's fields or, if they name no venue, from the first note that states both.
func headerOf(d *doc.Document) Header {
	h := Header{Year: Year(d.Year), Venue: Optional(venue.Find(d.Venue)), ArXiv: Optional(d.ArXiv)}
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

// addMentions stores each sentence once, however many mentions it holds.
func (p *Paper) addMentions(mentions []mention.Mention) {
	index := map[string]int{}
	for _, m := range mentions {
		if _, seen := index[m.Sentence]; !seen {
			index[m.Sentence] = len(p.Sentences)
			p.Sentences = append(p.Sentences, m.Sentence)
		}
		p.Mentions = append(p.Mentions, Mention{
			Kind:     m.Kind.String(),
			Text:     m.Text,
			Chapter:  m.Chapter.String(),
			Cites:    append([]int{}, m.Cites...),
			Credits:  m.Credits,
			Sentence: index[m.Sentence],
			Place:    m.Place,
			Table:    m.Table,
			Page:     Page(m.Page),
			Role:     m.Role,
		})
	}
}

// addDefinitions keeps those of which either form is among the paper's mentions.
func (p *Paper) addDefinitions(definitions []mention.Definition) {
	mentioned := map[string]bool{}
	for _, m := range p.Mentions {
		mentioned[names.Fold(m.Text)] = true
	}
	for _, d := range definitions {
		if mentioned[names.Fold(d.Short)] || mentioned[names.Fold(d.Long)] {
			p.Definitions = append(p.Definitions, Definition{Short: d.Short, Long: d.Long})
		}
	}
}
