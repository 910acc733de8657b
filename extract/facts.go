package extract

import (
	"cmp"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/affiliation"
	"github.com/markergraph/markergraph/extract/internal/code"
	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/mention"
	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/text/names"
)

// newPaper returns the facts that need no tagging. Its lists are not nil, so that they are [] in JSON.
func newPaper(d *doc.Document) *Paper {
	countries, firstCountry := affiliation.Countries(d)
	p := &Paper{
		Format:       Format,
		Title:        cmp.Or(d.PrintedTitle, d.Title),
		Authors:      []string{},
		DOI:          Optional(d.DOI),
		Countries:    countries,
		FirstCountry: Optional(firstCountry),
		Header:       headerOf(d),
		Abstract:     abstractOf(d),
		Code:         code.Own(d),
		Institutions: institutionsOf(d),
		Sections:     []Section{},
		References:   []Reference{},
		Mentions:     []Mention{},
		Definitions:  []Definition{},
		Sentences:    []string{},
		Tables:       tablesOf(d),
		Results:      []Result{},
	}
	var authors []string
	for _, a := range d.Authors {
		authors = append(authors, a.Name)
	}
	p.Authors = append(p.Authors, person.Clean(authors)...)
	for _, r := range d.References {
		reference := Reference{Title: r.Title, Year: Year(r.Year), Authors: r.Authors, EtAl: r.EtAl, Venue: r.Venue, DOI: r.DOI, ArXiv: r.ArXiv}
		p.References = append(p.References, reference)
	}
	return p
}

// rorAddress begins the ids of the Research Organization Registry.
const rorAddress = "https://ror.org/"

func institutionsOf(d *doc.Document) []Institution {
	found, firstIsKnown := affiliation.Institutions(d)
	all := make([]Institution, len(found))
	for i, one := range found {
		all[i] = Institution{Name: one.Name, Country: Optional(one.Country), Sector: Optional(one.Sector), First: i == 0 && firstIsKnown}
		if one.ROR != "" {
			all[i].ROR = Optional(rorAddress + one.ROR)
		}
	}
	return all
}

// longestAbstract is in characters. What is longer has swallowed the text after it.
const longestAbstract = 4000

func abstractOf(d *doc.Document) Optional {
	paragraphs := make([]string, len(d.Abstract))
	for i, paragraph := range d.Abstract {
		paragraphs[i] = paragraph.Text
	}
	return Optional(table.Shorten(strings.TrimSpace(strings.Join(paragraphs, " ")), longestAbstract))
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
			General:  m.General,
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
