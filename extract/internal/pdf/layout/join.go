package layout

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

func lastWord(s string) string  { return s[len(strings.TrimRightFunc(s, unicode.IsLetter)):] }
func firstWord(s string) string { return s[:len(s)-len(strings.TrimLeftFunc(s, unicode.IsLetter))] }

func (d *Document) noteSpellings(l Line) {
	for i := 1; i < len(l.Words)-1; i++ { // the first and the last may be halves
		d.Words[strings.ToLower(firstWord(l.Words[i].Text))] = true
	}
	for before, after, found := strings.Cut(l.Text, "-"); found; before, after, found = strings.Cut(after, "-") {
		if first, second := lastWord(before), firstWord(after); first != "" && second != "" {
			d.Compounds[strings.ToLower(first+"-"+second)] = true
		}
	}
}

// Join makes one text of lines, marks included. It also returns where each line starts in it.
func (d *Document) Join(lines []Line) (text string, starts []int) {
	var all strings.Builder
	for i, l := range lines {
		starts = append(starts, all.Len())
		before, broken := strings.CutSuffix(strings.ReplaceAll(l.Text, "‐", "-"), "-")
		switch {
		case i+1 == len(lines):
			all.WriteString(l.Text)
		case !broken || strings.HasSuffix(before, " "):
			all.WriteString(l.Text + " ")
		case d.keepsHyphen(lastWord(before), firstWord(lines[i+1].Text)):
			all.WriteString(before + "-")
		default:
			all.WriteString(before)
		}
	}
	return all.String(), starts
}

// keepsHyphen tells a compound that was broken at its hyphen from a word that was broken between syllables.
func (d *Document) keepsHyphen(first, second string) bool {
	lower := func(s string) bool { return s == strings.ToLower(s) }
	acronym := len(first) > 2 && first == strings.ToUpper(first)
	switch {
	case first == "" || second == "" || d.Compounds[strings.ToLower(first+"-"+second)]:
		return true
	case acronym && lower(second) || lower(first) && !lower(second):
		return true
	case d.Words[strings.ToLower(first+second)]:
		return false
	case !lower(second): // "Few-Shot", but not "LEARN-ING" or "RM-SProp"
		return capitalised(first) && capitalised(second)
	case min(len(first), len(second)) < leastHalf:
		return false
	}
	adverb := len(first) >= leastAdverb && strings.HasSuffix(first, "ly")
	return adverb || d.Words[strings.ToLower(first)] && d.Words[second]
}

// capitalised reports whether only the first letter of a word is a capital.
func capitalised(word string) bool {
	first, size := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first) && word[size:] == strings.ToLower(word[size:])
}

const (
	leastHalf   = 5 // letters; shorter words are also syllables, as in "over-come" and "frame-work"
	leastAdverb = 6 // letters; "poly-" and "analy-" are no adverbs
)
