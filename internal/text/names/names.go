// Package names knows how the names of markers are spelled: which spellings are plainly one,
// which phrases name nothing, and how papers define abbreviations.
package names

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/markergraph/markergraph/internal/marker"
)

// MaxLength is the longest name, in bytes. What is longer is a clause that was taken for one.
const MaxLength = 120

// Coined reports whether a word is visibly a name: it has a digit, or a capital past the start of one of its parts.
func Coined(word string) bool {
	inside := false
	for _, r := range word {
		if inside && (unicode.IsUpper(r) || unicode.IsDigit(r)) {
			return true
		}
		inside = unicode.IsLetter(r)
	}
	return false
}

// Fold keeps what tells names and titles apart: letters in lower case without accents, digits, and plus signs.
func Fold(s string) string {
	var room [64]byte
	folded := room[:0]
	for i := range len(s) {
		switch b := s[i]; {
		case 'a' <= b && b <= 'z', '0' <= b && b <= '9', b == '+':
			folded = append(folded, b)
		case 'A' <= b && b <= 'Z':
			folded = append(folded, b+'a'-'A')
		case b >= utf8.RuneSelf:
			return foldAny(s)
		}
	}
	if string(folded) == s {
		return s
	}
	return string(folded)
}

// foldAny is Fold for more than ASCII, and is several times slower.
func foldAny(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case 'a' <= r && r <= 'z', '0' <= r && r <= '9', r == '+':
			return r
		case unicode.IsLetter(r):
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(s))
}

// Key is the same for spellings that differ in case, spacing, punctuation and describing words.
func Key(kind marker.Kind, name string) string { return Fold(Trim(kind, name)) }

// Words returns the folded words of s.
func Words(s string) []string {
	var words []string
	for field := range strings.FieldsFuncSeq(s, partsWords) {
		if word := Fold(field); word != "" {
			words = append(words, word)
		}
	}
	return words
}

func partsWords(r rune) bool { return r == ' ' || r == '-' || r == '/' || r == ':' || r == '_' }
