package works

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/biblio/ident"
	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/biblio/title"
	"github.com/markergraph/markergraph/internal/biblio/venue"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// Summary is all that a Catalog needs of one file. It depends on that file alone, so it can be stored.
type Summary struct {
	Header     *extract.Paper // as in File
	References []Reference
}

// Reference is an entry of a bibliography, with what tells its variant.
type Reference struct {
	extract.Reference
	Variant string // the variant's id; empty if the entry has neither a title nor an identifier
}

// Summarise takes a file's facts.
func Summarise(facts *extract.Paper) Summary {
	h := *facts
	h.Sections, h.References, h.Mentions, h.Definitions, h.Sentences = nil, nil, nil, nil, nil
	h.Abstract, h.Tables, h.Results = "", nil, nil
	h.Authors = append([]string{}, person.Clean(h.Authors)...) // older facts hold more than authors
	s := Summary{Header: &h, References: make([]Reference, len(facts.References))}
	for i, r := range facts.References {
		s.References[i] = identify(r)
	}
	return s
}

// Identifies reports whether a reference has a title or an identifier.
func (s Summary) Identifies(reference int) bool { return s.References[reference].Variant != "" }

func identify(r extract.Reference) Reference {
	r.Title, r.Authors, r.ArXiv = withoutStrayAuthors(r.Title), person.Clean(r.Authors), cmp.Or(r.ArXiv, ident.ArXiv(r.DOI))
	if len(r.Authors) > 0 && onlyAuthors(r.Title) {
		r.Title, r.Venue = titleInVenue(r.Venue)
	}
	if !ident.MayBeOwnDOI(r.DOI) {
		r.DOI = ""
	}
	key := title.Key(r.Title)
	if len(key) < minTitle {
		if r.ArXiv == "" && r.DOI == "" {
			return Reference{}
		}
		key = untitledMark + cmp.Or(r.ArXiv, r.DOI)
	}
	return Reference{Reference: r, Variant: variantID(key, r.Authors)}
}

func variantID(key string, authors []string) string {
	if len(authors) == 0 {
		return key + " "
	}
	return key + " " + person.Surname(authors[0])
}

// strayAuthors matches a title that opens with the last authors, and perhaps the year, as references are often misread.
var strayAuthors = pattern.MustCompile(`^(?:\p{Lu}[^ ,:]*(?: [^ ,:]+){0,3}, )+and \p{Lu}[^,:]{2,30}?\pL{2}\. (?:\d{4}\w?\. ?)?(.{10,}|$)`)

// lastAuthors matches the end of a list of authors, each of several words.
var lastAuthors = pattern.MustCompile(`^(?:\p{Lu}[^ ,:]*(?: [^ ,:]+){1,3}, )+and \p{Lu}[^ ,:]*(?: [^ ,:]+){1,3}$`)

// onlyAuthors reports whether a title is nothing but the last authors. Such references would be a work that takes votes from the true one.
func onlyAuthors(title string) bool {
	if !strings.Contains(title, ", and ") || !lastAuthors.MatchString(title) {
		return false
	}
	return !slices.ContainsFunc(strings.Fields(title), func(word string) bool {
		return word != "and" && word == strings.ToLower(word) && !person.IsParticle(word)
	})
}

// titleInVenue returns the title that was then read as the venue, and what is left for the venue. The title may be lost.
func titleInVenue(text string) (title, rest string) {
	title, rest, _ = strings.Cut(text, ". ")
	if venue.Find(title) != "" || venue.Plausible(title) && rest == "" {
		return "", text
	}
	return title, rest
}

func withoutStrayAuthors(title string) string { return strayAuthors.ReplaceAllString(title, "$1") }
