package extract

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"regexp"

	"github.com/markergraph/markergraph/extract/internal/country"
	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/mention"
	"github.com/markergraph/markergraph/extract/internal/tei"
	"github.com/markergraph/markergraph/internal/chapter"
	"github.com/markergraph/markergraph/internal/ident"
	"github.com/markergraph/markergraph/internal/label"
	"github.com/markergraph/markergraph/internal/names"
	"github.com/markergraph/markergraph/internal/tagger"
	"github.com/markergraph/markergraph/internal/venue"
)

// revision rises with every change to what the same file and model yield, so that papers are read again.
const revision = "1"

// ErrUnavailable marks a failure that is not the file's fault, such as a GROBID server that is down.
var ErrUnavailable = errors.New("cannot read papers")

// Options choose how papers are read.
type Options struct {
	Model string // a model file; empty for the built-in model
}

// Extractor reads papers with one model. It is safe for concurrent use.
type Extractor struct {
	model *tagger.Tagger
}

// New returns an Extractor.
func New(o Options) (*Extractor, error) {
	return &Extractor{model: &tagger.Tagger{}}, nil
}

// ID names the code and the model.
func (e *Extractor) ID() string { return revision + "-patterns" }

// Current reports whether a paper that the given extractor and reader made needs no new reading.
func (e *Extractor) Current(extractor, reader string) bool { return extractor == e.ID() }

// Read returns the facts of one file's content. The name may tell its year and venue.
func (e *Extractor) Read(ctx context.Context, name string, data []byte) (*Paper, error) {
	d, err := tei.Read(data)
	if err != nil {
		return nil, err
	}
	p := header(d)
	p.Hash, p.Extractor, p.Reader = hash(data), e.ID(), "grobid"
	p.Rename(name)
	chapters := chapter.Classify(sections(d), nil)
	for i, s := range d.Sections {
		p.Sections = append(p.Sections, Section{s.Heading, chapters[i].String()})
	}
	page := mention.Lay(d, chapters)
	p.addMentions(page.Read(e.model.Tag(page.Text)), page.Definitions())
	return p, nil
}

// Text returns the prose of a TEI file as the tagger sees it: a line for each paragraph, heading and caption.
// It also returns, by chapter, the paragraphs of the sections whose headings settle their chapter. Both serve training.
func Text(data []byte) (prose string, chapters map[string][]string, err error) {
	d, err := tei.Read(data)
	if err != nil {
		return "", nil, err
	}
	chapters = map[string][]string{}
	chapter.Settled(sections(d), func(c label.Chapter, paragraphs []string) {
		chapters[c.String()] = append(chapters[c.String()], paragraphs...)
	})
	return mention.Lay(d, make([]label.Chapter, len(d.Sections))).Text, chapters, nil
}

func hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func sections(d *doc.Document) []chapter.Section {
	all := make([]chapter.Section, len(d.Sections))
	for i, s := range d.Sections {
		all[i] = chapter.Section{Number: s.Number, Heading: s.Heading, Annex: s.Annex}
		for _, t := range s.Paragraphs {
			all[i].Paragraphs = append(all[i].Paragraphs, t.Text)
		}
	}
	return all
}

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
