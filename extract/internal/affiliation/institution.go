package affiliation

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// The sectors. Public research institutes count as academia; hospitals, agencies and foundations as other.
const (
	Academia = "academia"
	Industry = "industry"
	Other    = "other"
)

// Institution is a university, a company or another body that stands by itself. Only its name is always known.
type Institution struct{ Name, ROR, Country, Sector string }

// Institutions returns those of all authors, in their order, and whether the first of them is the first author's.
// If the first author has no address, they share the others' institution where there is only one.
func Institutions(d *doc.Document) (all []Institution, firstIsKnown bool) {
	for i, a := range d.Authors {
		for _, found := range institutionsOf(a) {
			firstIsKnown = firstIsKnown || i == 0
			if !slices.ContainsFunc(all, func(listed Institution) bool { return Key(listed.Name) == Key(found.Name) }) {
				all = append(all, found)
			}
		}
	}
	return all, firstIsKnown || len(all) == 1 && len(d.Authors[0].Affiliations) == 0
}

// UsualName returns the name that Institutions would give to an affiliation that is only this name, or "".
func UsualName(name string) string {
	if found := readAddress(name, doc.Affiliation{}, "").institutions(); len(found) == 1 {
		return found[0].Name
	}
	return ""
}

// institutionsOf reads an author's affiliations or, if those name nothing, the e-mail address.
func institutionsOf(a doc.Author) (found []Institution) {
	var guessed []Institution
	for _, affiliation := range a.Affiliations {
		for text := range strings.SplitSeq(affiliation.Text, ";") {
			address := readAddress(text, affiliation, a.Email)
			found, guessed = append(found, address.institutions()...), append(guessed, address.guess()...)
		}
	}
	owner := ownerOf(a.Email)
	for i, named := range found {
		if owner != nil && named.ROR == "" && named.Sector == Academia && strings.Contains(Key(owner.Name), Key(named.Name)) {
			found[i] = owner.Institution // the address has only a piece of its name, such as "University of California"
		}
	}
	switch {
	case len(found) > 0:
		return found
	case owner != nil:
		return []Institution{owner.Institution}
	case len(guessed) > 0:
		return guessed[:1]
	}
	if e := places().known[Key(a.Name)]; e != nil { // "Google Brain" can be read as an author
		return []Institution{e.Institution}
	}
	return nil
}

// An address is one affiliation, in its parts between commas.
type address struct {
	parts   []part
	words   []string
	country string // where it says that it is or, failing that, where the e-mail address is
	email   string
	own     bool // as in doc.Affiliation
}

// A part is a stretch of an address's words.
type part struct {
	text       string
	start, end int
}

func endsPart(r rune) bool {
	return strings.ContainsRune(",()|*†‡§¶", r) || unicode.Is(unicode.So, r)
}

func readAddress(text string, affiliation doc.Affiliation, email string) address {
	a := address{email: email, own: affiliation.Own}
	// A footnote's sign parts two names as well, and GROBID may give it as a question mark.
	for text := range strings.FieldsFuncSeq(strings.ReplaceAll(text, " ? ", ","), endsPart) {
		if words := Words(text); len(words) > 0 && len(a.words)+len(words) <= maxWords {
			a.parts = append(a.parts, part{text: strings.Trim(text, " .?"), start: len(a.words), end: len(a.words) + len(words)})
			a.words = append(a.words, words...)
		}
	}
	stated := slices.Concat(inAddress(text), []string{affiliation.Country})
	a.country = cmp.Or(cmp.Or(stated...), ofEmail(email), cmp.Or(match(a.words, city)...))
	return a
}

// A mention is an institution at a place in an address.
type mention struct {
	Institution
	part
	standsAlone bool // it is no laboratory or centre, which may belong to another institution of the address
}

// institutions returns those that an address names. Laboratories and centres count only if it names nothing that they could belong to.
func (a address) institutions() (found []Institution) {
	mentions := a.listed()
	for _, p := range a.parts {
		overlaps := slices.ContainsFunc(mentions, func(m mention) bool { return m.standsAlone && m.start < p.end && p.start < m.end })
		if m, is := a.unlisted(p); is && !overlaps {
			mentions = append(mentions, m)
		}
	}
	slices.SortStableFunc(mentions, func(a, b mention) int { return a.start - b.start })
	for _, m := range mentions {
		if m.standsAlone {
			found = append(found, m.Institution)
		}
	}
	switch {
	case len(found) > 0:
		return found
	case len(mentions) > 0:
		return []Institution{mentions[len(mentions)-1].Institution} // an address goes from the part to the whole
	}
	return a.unrecognised()
}

// maxNameWords bounds the look-ups. Few names of institutions are longer.
const maxNameWords = 12

// listed finds the names of the gazetteer from left to right, the longest first. A name may hold a comma, or go on in the next line.
func (a address) listed() (found []mention) {
	for start := 0; start < len(a.words); start++ {
		for end := min(len(a.words), start+maxNameWords); end > start; end-- {
			if e := a.lookUp(start, end); e != nil {
				alone := e.known || e.Sector == Industry || IsUniversity(e.Name) && !isUnitName(a.words[start:end])
				found = append(found, mention{Institution: e.Institution, part: part{start: start, end: end}, standsAlone: alone})
				start = end - 1
				break
			}
		}
	}
	return found
}

// lookUp returns the organisation that some of the words name, or nil.
func (a address) lookUp(start, end int) *entry {
	words := a.words[start:end]
	key := strings.Join(words, "")
	known, ambiguous, namesakes := places().known[key], places().ambiguous[key], places().registered[key]
	if known == nil && ambiguous == nil && len(namesakes) == 0 || a.goesOn(end) {
		return nil
	}
	whole := a.isWhole(start, end)
	if ambiguous != nil && whole && (a.country == "" || a.country == ambiguous.Country || ambiguous.Sector == Industry) {
		return ambiguous
	}
	if known != nil {
		return known
	}
	if len(namesakes) == 0 {
		return nil
	}
	e := a.among(namesakes)
	if parent := places().known[words[0]]; parent != nil && parent.Sector == Industry && e.Sector == Industry {
		return parent // a subsidiary that bears its name
	}
	// A name that any body may bear needs its own part of the address, and the right country.
	sure := whole && hasOwnWord(words) && !isLocation(words) && (e.Country == a.country || a.country == "" && len(words) > 1)
	if isUnitName(words) && e.Country != a.country {
		return nil
	}
	if sure || distinctive(words) && (IsUniversity(e.Name) || a.country == "" || e.Country == a.country) {
		return e
	}
	return nil
}

// goesOn reports whether a name that ends before a word is only the beginning of another: Nanjing University of the Arts.
func (a address) goesOn(end int) bool {
	return end < len(a.words) && linkingWord.has(a.words[end:end+1]) && universityWord.has(a.words[end-1:end])
}

// isWhole reports whether some words are all of a part, but for what a company's name goes on with.
func (a address) isWhole(start, end int) bool {
	return slices.ContainsFunc(a.parts, func(p part) bool {
		return p.start == start && end <= p.end &&
			!slices.ContainsFunc(a.words[end:p.end], func(word string) bool { return classes[word]&(legalWord|tradeWord) == 0 })
	})
}

// among chooses between organisations of one name, by the e-mail address or the country. If neither tells, only the name is known.
func (a address) among(namesakes []*entry) *entry {
	if owner := ownerOf(a.email); slices.Contains(namesakes, owner) {
		return owner
	}
	if at := slices.IndexFunc(namesakes, func(e *entry) bool { return e.Country == a.country }); at >= 0 {
		return namesakes[at]
	}
	first := namesakes[0]
	if slices.ContainsFunc(namesakes, func(e *entry) bool { return e.Country != first.Country }) {
		return &entry{Institution: Institution{Name: first.Name, Sector: first.Sector}}
	}
	return first
}

func isLocation(words []string) bool {
	phrase := strings.Join(words, " ")
	return countryName(phrase) != "" || city(phrase) != ""
}
