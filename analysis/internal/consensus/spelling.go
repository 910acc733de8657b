package consensus

import (
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/internal/biblio/title"
)

// Dictionary counts how the titles of many works spell each word, to mend what a line's end or a ligature did to one title.
// It holds them in lower case. Its zero value is empty.
type Dictionary struct {
	spellings map[string]counter[string] // by the word without its hyphens
	compounds compounds
}

// Learn takes the title of one work.
func (d *Dictionary) Learn(text string) {
	if d.spellings == nil {
		*d = Dictionary{spellings: map[string]counter[string]{}, compounds: newCompounds()}
	}
	for field := range strings.FieldsSeq(strings.ToLower(text)) {
		word := bareWord(field)
		key := strings.ReplaceAll(word, "-", "")
		if d.spellings[key] == nil {
			d.spellings[key] = counter[string]{}
		}
		d.spellings[key].add(word)
		d.compounds.learn(word)
	}
}

func bareWord(field string) string {
	return strings.TrimFunc(field, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func (d *Dictionary) count(word string) int {
	return d.spellings[strings.ReplaceAll(word, "-", "")][word]
}

// usualLead is how many times as many titles must spell a word otherwise as share its rare spelling.
// "Multimodal" and "multi-modal" are both right, while a line's end takes the hyphen from about one word in twenty.
const usualLead = 8

// minUsual is how many must do so, if no other title has the rare spelling.
const minUsual = 2

// Respell returns a title with the usual hyphens where it has rare ones, as in "endto-end", and with the ligatures that it has lost.
func (d *Dictionary) Respell(text string) string {
	var mended []string
	for field := range strings.FieldsSeq(text) {
		word := bareWord(field)
		spelled := d.compounds.rejoin(d.hyphenate(word))
		if isName := len(mended) == 0 && strings.HasSuffix(field, ":"); !isName { // a name may run any words together
			spelled = d.compounds.part(spelled)
		}
		field = strings.Replace(field, word, spelled, 1)
		if last := len(mended) - 1; last >= 0 {
			if lost := d.ligatureBetween(mended[last], field); lost != "" {
				mended[last] += lost + field
				continue
			}
		}
		mended = append(mended, field)
	}
	return strings.Join(mended, " ")
}

// rejoin only takes out the hyphens that a line's end has left.
func (d *Dictionary) rejoin(text string) string {
	return hyphenated.ReplaceAllStringFunc(text, d.compounds.rejoin)
}

// hyphenate keeps the word's capitals.
func (d *Dictionary) hyphenate(word string) string {
	lower, letters := strings.ToLower(word), []rune(strings.ReplaceAll(word, "-", ""))
	usual := d.spellings[strings.ReplaceAll(lower, "-", "")].mostCommon()
	needed := max(minUsual, usualLead*(d.count(lower)-1)) // the title itself is one of them
	if opening, _, _ := strings.Cut(usual, "-"); d.compounds.isPrefix(opening) {
		needed = max(needed, usualLead)
	}
	if d.count(usual) < needed || strings.Count(usual, "-") <= strings.Count(word, "-") || hasInnerCapital(word) ||
		!strings.ContainsFunc(word, unicode.IsLetter) {
		return word
	}
	spelled := []rune(usual)
	for i, r := range spelled {
		if r != '-' && len(letters) > 0 {
			spelled[i], letters = letters[0], letters[1:]
		}
	}
	return string(spelled)
}

// ligatures are those that some fonts print as a glyph with no text.
var ligatures = []string{"fi", "ff", "ffi", "fl", "ft", "tt"}

// ligatureBetween returns the one that makes a word of two pieces, if that word is more usual than a piece: "ma ing" is "matting".
func (d *Dictionary) ligatureBetween(first, second string) string {
	first, second = strings.ToLower(first), bareWord(second)
	for _, l := range ligatures {
		if d.count(first+l+second) > max(corroborating, min(d.count(first), d.count(second))) {
			return l
		}
	}
	return ""
}

// legible reports whether a text can stand as a title: it has lost no character, holds no TeX, and is more than the initials
// that are left of small capitals.
func legible(text string) bool {
	const lettersPerWord = 2
	return !Damaged(text) && !strings.Contains(text, `\`) && len(title.Key(text)) >= lettersPerWord*len(strings.Fields(text))
}
