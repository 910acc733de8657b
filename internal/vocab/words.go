package vocab

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/markergraph/markergraph/internal/text/token"
)

// word is a run of letters, a number, or one of the signs that tell names apart: "@", "+" and "×".
type word struct {
	token.Span
	key string // in lower case and without accents
}

func (w word) isNumber() bool { return w.key != "" && isDigit(w.key[0]) }

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// wordsOf splits a text into words: "mAP@.5 (val2017)" has map, @, 0.5, val and 2017.
func wordsOf(text string) (words []word) {
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		end, key := at+size, ""
		switch {
		case isDigit(text[at]):
			end = endOfNumber(text, at)
			key = text[at:end]
		case r == '.' && end < len(text) && isDigit(text[end]) && (len(words) == 0 || !endsAlnum(words[len(words)-1], at)):
			end = endOfNumber(text, end)
			key = "0" + text[at:end]
		case unicode.IsLetter(r):
			end = len(text) - len(strings.TrimLeftFunc(text[at:], unicode.IsLetter))
			key = normalise(text[at:end])
		case r == '×':
			key = "x"
		case r == '@' || r == '+' || unicode.IsNumber(r):
			key = normalise(text[at:end])
		}
		if key != "" {
			words = append(words, word{Span: token.Span{Start: at, End: end}, key: key})
		}
		at = end
	}
	return words
}

func endsAlnum(w word, at int) bool { return w.End == at && !w.isSign() }

func (w word) isSign() bool { return w.key == "@" || w.key == "+" }

func endOfNumber(text string, at int) int {
	for at < len(text) && (isDigit(text[at]) || text[at] == '.' && at+1 < len(text) && isDigit(text[at+1])) {
		at++
	}
	return at
}

func normalise(text string) string {
	if utf8.RuneCountInString(text) == len(text) {
		return strings.ToLower(text)
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsMark(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
}

// Key is the same for spellings that differ only in case, spaces and punctuation. It keeps "@", "+" and decimal points.
func Key(text string) string { return keyOf(wordsOf(text)) }

func keyOf(words []word) string {
	if len(words) == 1 {
		return words[0].key
	}
	var key strings.Builder
	for _, w := range words {
		key.WriteString(w.key)
	}
	return key.String()
}

func spanOf(words []word) token.Span {
	return token.Span{Start: words[0].Start, End: words[len(words)-1].End}
}

// glued reports whether a word runs on from the one before it, as the 50 of "AP50" does.
func glued(words []word, at int) bool {
	return at > 0 && at < len(words) && endsAlnum(words[at-1], words[at].Start) && !words[at].isSign()
}

// textOf returns some words of a text as they are written, with a space where others were left out.
func textOf(text string, words []word) string {
	var b strings.Builder
	for i, w := range words {
		if i > 0 {
			gap := text[words[i-1].End:w.Start]
			if token.Alnum(gap) || strings.ContainsAny(gap, "()[]") {
				gap = " "
			}
			b.WriteString(gap)
		}
		b.WriteString(w.Of(text))
		if strings.HasPrefix(text[w.End:], "%") && i == len(words)-1 && w.isNumber() {
			b.WriteByte('%')
		}
	}
	return b.String()
}

func without(words []word, set map[string]bool) []word {
	return slices.DeleteFunc(slices.Clone(words), func(w word) bool { return set[w.key] })
}
