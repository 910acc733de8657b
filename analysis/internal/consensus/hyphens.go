package consensus

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// A line's end takes the hyphen from a word in small letters, and leaves one before a capital or in a name. So a spelling
// that it cannot have made counts for several that it can.
const (
	slipWeight   = 1 // "documentlevel", "Zor-bNet", "ZOR-BA"
	nameFactor   = 3 // for the sources that agree with a marker's name, as papers write it in their text
	hyphenWeight = 2 // more for each hyphen before small letters, and half that before a capital: "document-level", "Zorb-Net"
	wholeWeight  = 4 // "ZorbNet", "ZORBA"
)

var (
	// unbrokenName matches capitals with no hyphen before them.
	unbrokenName = pattern.MustCompile(`\pL\p{Lu}`)
	// brokenName matches a hyphen within the small letters of a name.
	brokenName = pattern.MustCompile(`-\p{Ll}+(\p{Lu}|\p{Ll}\d)`)
)

func spellingWeight(word string) int {
	hyphens := strings.Count(word, "-")
	switch {
	case hyphens == 0 && unbrokenName.MatchString(word):
		return wholeWeight
	case hyphens == 0 || brokenName.MatchString(word) || word == strings.ToUpper(word):
		return slipWeight
	}
	weight := slipWeight
	for _, part := range strings.Split(word, "-")[1:] {
		weight += hyphenWeight - oneIf(part != strings.ToLower(part))
	}
	return weight
}

// withAgreedHyphens gives each word of a title the hyphens that its first page has or, failing that, the weight of its spellings.
func (e Evidence) withAgreedHyphens(title string, spellings counter[string]) string {
	differs := func(spelling string) bool { return !strings.EqualFold(spelling, title) }
	if !slices.ContainsFunc(slices.Collect(maps.Keys(spellings)), differs) {
		return title // as for most works
	}
	fields, own := strings.Fields(title), tidyTitle(cmp.Or(e.Own, &bib.Entry{}).Title)
	for i, field := range fields {
		word := bareWord(field)
		if !strings.ContainsFunc(word, unicode.IsLetter) {
			continue
		}
		if agreed := e.agreedHyphens(word, own, spellings); agreed != "" && !strings.EqualFold(agreed, word) {
			if !hasInnerCapital(agreed) && word[0] != agreed[0] && strings.EqualFold(word[:1], agreed[:1]) {
				agreed = word[:1] + agreed[1:]
			}
			fields[i] = strings.Replace(field, word, agreed, 1)
		}
	}
	return strings.Join(fields, " ")
}

// agreedHyphens returns the best of the spellings of a word that differ in their hyphens. Own is the title on the first page.
func (e Evidence) agreedHyphens(word, own string, spellings counter[string]) string {
	weights, forms := counter[string]{}, counter[string]{} // by the word in lower case, and as it is
	for spelling, n := range spellings {
		form := formIn(spelling, word)
		if form == "" || allCapitals(spelling) {
			continue
		}
		if spelling == own {
			return form
		}
		weights[strings.ToLower(form)] += n * spellingWeight(form)
		forms[form] += n
	}
	for lower := range weights {
		if slices.ContainsFunc(e.Names, func(name string) bool { return strings.EqualFold(name, lower) }) {
			weights[lower] *= nameFactor
		}
	}
	agreed := weights.best(func(lower string) int { return 2*weights[lower] + oneIf(!strings.Contains(lower, "-")) })
	if printed := strings.ToLower(formIn(own, word)); weights[printed] > 0 && !strings.Contains(printed, "-") {
		agreed = printed // a title in capitals may have gained a hyphen, but has lost none
	}
	return forms.best(func(form string) int {
		return 2*oneIf(strings.EqualFold(form, agreed)) + oneIf(unbrokenName.MatchString(form))
	})
}

// formIn returns the first word of a title that differs from a given one in case and hyphens at most, or "".
func formIn(title, word string) string {
	letters := strings.ReplaceAll(word, "-", "")
	for field := range strings.FieldsSeq(title) {
		if len(field) >= len(letters) && strings.EqualFold(strings.ReplaceAll(bareWord(field), "-", ""), letters) {
			return bareWord(field)
		}
	}
	return ""
}
