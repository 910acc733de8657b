// Package affiliation tells where a paper's authors work, by their affiliations and e-mail addresses: in which countries
// (country.go), and at which institutions (institution.go). Both look names up in one gazetteer.
package affiliation

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/biblio/region"
	"github.com/markergraph/markergraph/internal/text/token"
)

// Countries returns the countries of all authors, and the first author's. If the first author has no
// address of their own, they share the others' country where there is only one.
func Countries(d *doc.Document) (all []string, first string) {
	all = []string{}
	for i, a := range d.Authors {
		found := ofAuthor(a)
		if i == 0 && len(found) > 0 {
			first = found[0]
		}
		for _, code := range found {
			if !slices.Contains(all, code) {
				all = append(all, code)
			}
		}
	}
	if len(all) == 1 && !slices.ContainsFunc(d.Authors[0].Affiliations, isOwn) {
		first = all[0]
	}
	return all, first
}

func isOwn(a doc.Affiliation) bool { return a.Own }

// ofAuthor returns an author's countries. That of the e-mail address comes first, since it shows where they mainly work,
// unless their own first affiliation states its country.
func ofAuthor(a doc.Author) []string {
	var found []string
	for _, affiliation := range a.Affiliations {
		found = append(found, ofAffiliation(affiliation)...)
	}
	if len(found) > 0 && a.Affiliations[0].Own && len(inAddress(a.Affiliations[0].Text)) > 0 {
		return found
	}
	mail := ofEmail(a.Email)
	switch at := slices.Index(found, mail); {
	case at > 0:
		found[0], found[at] = mail, found[0]
	case at < 0 && mail != "":
		found = slices.Insert(found, 0, mail)
	}
	if len(found) > 0 {
		return found
	}
	if len(a.Affiliations) == 0 { // "Google Brain" can be read as an author
		if code := organisation(strings.Join(Words(a.Name), " ")); code != "" {
			return []string{code}
		}
	}
	return ofCompanyEmail(a.Email)
}

var (
	// GROBID takes these American states for countries.
	misreadStates = []string{"Georgia"}
	// In an affiliation these more often belong to a state or a person than to the country.
	ambiguous = token.Set("georgia jersey jordan chad")
	// These states and regions hold the name of another country.
	states = map[string]string{"new mexico": "US", "new england": "US", "new south wales": "AU"}
)

// ofAffiliation trusts the country that the reader found, if it found one.
func ofAffiliation(a doc.Affiliation) []string {
	misread := slices.ContainsFunc(misreadStates, func(state string) bool { return strings.Contains(a.Text, state) })
	if region.Name(a.Country) != "" && !misread {
		return []string{a.Country}
	}
	if stated := inAddress(a.Text); a.Own && len(stated) > 0 {
		return stated
	}
	return InText(a.Text)
}

// InText returns the countries that an affiliation names or, failing that, those of its organisations or cities.
func InText(affiliation string) []string {
	words := Words(affiliation)
	if found := match(words, countryName); len(found) > 0 {
		return found
	}
	if found := match(words, organisation); len(found) > 0 {
		return found
	}
	return match(words, city)
}

func countryName(phrase string) string {
	if ambiguous[phrase] {
		return ""
	}
	if code, isState := states[phrase]; isState {
		return code
	}
	return region.Named(phrase)
}

const (
	maxWords       = 200 // of an affiliation; more is body text that the reader took for one
	maxPhraseWords = 8   // of a name that is looked up; it bounds the look-ups, and few organisations' names are longer
)

// match looks phrases up from left to right, the longest first.
func match(words []string, find func(string) string) []string {
	var found []string
	words = words[:min(len(words), maxWords)]
	for start := 0; start < len(words); start++ {
		for end := min(len(words), start+maxPhraseWords); end > start; end-- {
			if code := find(strings.Join(words[start:end], " ")); code != "" {
				found = append(found, code)
				start = end - 1
				break
			}
		}
	}
	return found
}

var (
	// The domains of these countries are sold to the world.
	soldSuffixes = token.Set("ai io co me tv cc ml ly gg to fm sh so")
	// These hosts serve anyone, under the suffixes of many countries.
	publicHosts      = token.Set("yahoo hotmail outlook live")
	americanSuffixes = token.Set("edu gov mil")
)

// ofEmail returns the country of an address's institution or, failing that, of its suffix.
func ofEmail(address string) string {
	parts := strings.Split(hostOf(address), ".")
	if owner := ownerOf(address); owner != nil && owner.Sector != Industry && len(parts[len(parts)-1]) > 2 {
		return owner.Country
	}
	switch suffix := parts[len(parts)-1]; {
	case len(parts) < 2 || soldSuffixes[suffix] || publicHosts[parts[0]]:
		return ""
	case americanSuffixes[suffix]:
		return "US"
	case len(suffix) == 2: // a country's own
		return region.Code(suffix)
	}
	return ""
}

// ofCompanyEmail places an address in .com at the seat of the company that it names.
func ofCompanyEmail(address string) []string {
	if owner := ownerOf(address); owner != nil && strings.HasSuffix(hostOf(address), ".com") {
		return []string{owner.Country}
	}
	return nil
}
