package consensus

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// A line's end takes the hyphen from a word in small letters, and leaves one before a capital or in a name. So a spelling
// that it cannot have made counts for several that it can.
const (
	slipWeight   = 1 // "documentlevel", "Zor-bNet", "ZOR-BA"
	nameWeight   = 2 // of a marker's name, which only helps the sources that agree with it
	hyphenWeight = 2 // more for each hyphen before small letters, and half that before a capital: "document-level", "Zorb-Net"
	wholeWeight  = 4 // "ZorbNet", "ZORBA"
)

var (
	// unbrokenName matches capitals with no hyphen before them.
	unbrokenName = regexp.MustCompile(`\pL\p{Lu}`)
	// brokenName matches a hyphen within the small letters of a name.
	brokenName = regexp.MustCompile(`-\p{Ll}{2,}[\d\p{Lu}]`)
)

func spellingWeight(word string) int {
	if brokenName.MatchString(word) || strings.Contains(word, "-") && word == strings.ToUpper(word) {
		return slipWeight
	}
	weight := slipWeight
	if unbrokenName.MatchString(word) {
		weight = wholeWeight
	}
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
	fields := strings.Fields(title)
	for i, field := range fields {
		word := bareWord(field)
		if !strings.ContainsFunc(word, unicode.IsLetter) {
			continue
		}
		if agreed := e.agreedHyphens(word, spellings); agreed != "" && !strings.EqualFold(agreed, word) {
			if !hasInnerCapital(agreed) && word[0] != agreed[0] && strings.EqualFold(word[:1], agreed[:1]) {
				agreed = word[:1] + agreed[1:]
			}
			fields[i] = strings.Replace(field, word, agreed, 1)
		}
	}
	return strings.Join(fields, " ")
}

// agreedHyphens returns the best of the spellings of a word that differ in their hyphens.
func (e Evidence) agreedHyphens(word string, spellings counter[string]) string {
	weights, forms := counter[string]{}, counter[string]{} // by the word in lower case, and as it is
	for spelling, n := range spellings {
		form := formIn(spelling, word)
		if form == "" || allCapitals(spelling) {
			continue
		}
		if e.Own != nil && spelling == tidyTitle(e.Own.Title) {
			return form
		}
		weights[strings.ToLower(form)] += n * spellingWeight(form)
		forms[form] += n
	}
	for lower := range weights {
		weights[lower] += nameWeight * oneIf(slices.ContainsFunc(e.Names, func(name string) bool { return strings.EqualFold(name, lower) }))
	}
	agreed := weights.best(func(lower string) int { return 2*weights[lower] + oneIf(!strings.Contains(lower, "-")) })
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
