package affiliation

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/internal/text/token"
)

// longestUnlisted is in words. What is longer is a sentence, or several names that run together.
const longestUnlisted = 9

// mayBeName reports whether a part is neither a place, a street, a department nor a sentence.
func (a address) mayBeName(p part) bool {
	words := a.words[p.start:p.end]
	hasNumber := slices.ContainsFunc(words, func(word string) bool { return unicode.IsDigit(rune(word[0])) && len(word) > 2 })
	isDepartment := unitWord.has(words[:1]) || unitWord.has(words[len(words)-1:]) && generalWord.has(words)
	isPerson := strings.Index(p.text, ". ") == 1 // it opens with an initial
	return len(words) <= longestUnlisted && !hasNumber && !isDepartment && !isPerson &&
		!isLocation(words) && !EndsAddress(p.text) && !strings.ContainsAny(p.text, "@{}:?")
}

// unlisted takes a part as it is printed, if its words show it to be a university or a company.
func (a address) unlisted(p part) (mention, bool) {
	words, name := a.words[p.start:p.end], p.text
	if next := p.end; next < len(a.words) && legalWord.has(a.words[next:next+1]) && len(a.words[next]) > 2 { // "Kite, Inc."
		name += " " + a.words[next]
	}
	sector := SectorOf(name)
	if !a.mayBeName(p) || !hasOwnWord(words) || sector != Industry && !IsUniversity(name) {
		return mention{}, false
	}
	return mention{Institution: a.printed(p, sector), part: p, standsAlone: true}, true
}

// printed returns a part as an institution.
func (a address) printed(p part, sector string) Institution {
	name := p.text
	if sector == Industry {
		name = WithoutLegalForm(name)
	}
	after := InText(strings.Join(a.words[p.end:], " "))
	return Institution{Name: name, Country: cmp.Or(cmp.Or(after...), a.country), Sector: sector}
}

// candidates returns the parts that may name an institution.
func (a address) candidates() []part {
	return slices.DeleteFunc(slices.Clone(a.parts), func(p part) bool {
		words := a.words[p.start:p.end]
		return !a.mayBeName(p) || !hasOwnWord(words) && !publicWord.has(words[:1])
	})
}

// unrecognised reads an address that has no name that we know. It takes the part that the e-mail address names too or, unless
// we know whose that address is, the first whose words tell a sector.
func (a address) unrecognised() []Institution {
	candidates := a.candidates()
	if at := slices.IndexFunc(candidates, a.isInDomain); at >= 0 {
		p := candidates[at]
		sector := SectorOf(p.text)
		if isCommercial(hostOf(a.email)) && sector != Other || sector == "" && a.isFirm(p) {
			sector = Industry
		}
		return []Institution{a.printed(p, sector)}
	}
	if at := slices.IndexFunc(candidates, func(p part) bool { return SectorOf(p.text) != "" }); at >= 0 && ownerOf(a.email) == nil {
		return []Institution{a.printed(candidates[at], SectorOf(candidates[at].text))}
	}
	return nil
}

// guess takes the first part for the institution, where nothing else tells one. GROBID takes too much for an affiliation for that.
func (a address) guess() []Institution {
	candidates := a.candidates()
	if !a.own || len(candidates) == 0 {
		return nil
	}
	if a.isFirm(candidates[0]) {
		return []Institution{a.printed(candidates[0], Industry)}
	}
	return []Institution{a.printed(candidates[0], "")}
}

// isInDomain reports whether a part begins with a name that the author's e-mail address has too: Kite AI, at kite.ai.
func (a address) isInDomain(p part) bool {
	const shortest = 3 // letters; fewer stand in many domains by chance
	host := strings.NewReplacer("-", "", ".", "").Replace(hostOf(a.email))
	return strings.HasPrefix(host, strings.Join(a.words[p.start:p.end], "")) ||
		slices.ContainsFunc(a.words[p.start:p.end], func(word string) bool {
			return len(word) >= shortest && classes[word] == 0 && city(word) == "" && strings.HasPrefix(host, word)
		})
}

// isFirm reports whether a part is written as companies write themselves: a name that opens the address, in a word or two of its own.
// An abbreviation in capitals is as often a laboratory's.
func (a address) isFirm(p part) bool {
	const mostWords = 3
	words := a.words[p.start:p.end]
	isAcademic := SectorOf(p.text) != "" || slices.Contains(words, "laboratory") && !slices.Contains(words, "ai")
	return p.start == 0 && len(words) <= mostWords && !isAcademic && p.text != strings.ToUpper(p.text)
}

var commercialSuffixes = token.Set("com ai io co tech")

// isCommercial reports whether a host's ending is one that companies use, such as .com or .co.jp.
func isCommercial(host string) bool {
	labels := strings.Split(host, ".")
	return slices.ContainsFunc(labels[max(1, len(labels)-2):], func(label string) bool { return commercialSuffixes[label] })
}
