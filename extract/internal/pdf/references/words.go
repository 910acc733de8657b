package references

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/text/token"
)

// word is a word of an entry, with any full stop. A comma, semicolon or colon is a word of its own.
type word struct {
	text  string
	start int
}

// words is an entry. Beyond its end it has empty words.
type words []word

func (w words) at(i int) string {
	if i < 0 || i >= len(w) {
		return ""
	}
	return w[i].text
}

func (w words) join(from, to int) string {
	parts := make([]string, 0, to-from)
	for _, each := range w[from:to] {
		parts = append(parts, each.text)
	}
	return strings.Join(parts, " ")
}

func splitWords(text string) (all words) {
	start := 0
	end := func(at int) {
		if at > start {
			all = append(all, word{text: text[start:at], start: start})
		}
		start = at
	}
	for i, r := range text {
		switch {
		case r == ' ':
			end(i)
			start++
		case r == ',' || r == ';' || r == ':':
			end(i)
			end(i + 1)
		case r == '“' || r == '(', r == '.' && i > start && text[i-1] == '.':
			end(i)
		case r == '.' && startsCapitalised(text[i+1:]): // "J.Doe"
			end(i + 1)
		}
	}
	end(len(text))
	return all
}

func startsCapitalised(s string) bool {
	first, size := utf8.DecodeRuneInString(s)
	second, _ := utf8.DecodeRuneInString(s[size:])
	return unicode.IsUpper(first) && unicode.IsLower(second)
}

const mostInitials = 4

// isInitials fits "J.", "J.-P.", "W.-t.", "JP" and "J-P.".
func isInitials(w string) bool {
	letters := 0
	last := ' '
	for _, r := range w {
		switch {
		case unicode.IsUpper(r), unicode.IsLower(r) && (last == '-' || last == '.'):
			letters++
		case r != '.' && r != '-':
			return false
		}
		last = r
	}
	return letters > 0 && letters <= mostInitials
}

// isDottedInitials leaves out "AI." and its like, where the full stop ends a name.
func isDottedInitials(w string) bool {
	if !strings.HasSuffix(w, ".") {
		return strings.Contains(w, ".") && isInitials(w)
	}
	return shortenedNames[w] || isInitials(w) && (utf8.RuneCountInString(w) == 2 || strings.ContainsAny(w[:len(w)-1], ".-"))
}

// isSmallInitial fits the "d." of "Doe, J. d. S.".
func isSmallInitial(w string) bool { return len(w) == 2 && w[1] == '.' && unicode.IsLower(rune(w[0])) }

var (
	shortenedNames = token.Set("Md. Mohd. St. Th. Ch. Chr. Ph. Dr. Prof.")
	functionWords  = token.Set("a an the of for in on with to from by is are via and at as et using")
)

// isSpelled reports whether a word has only what names have, and any full stop at its end.
func isSpelled(w string) bool {
	w = strings.TrimSuffix(w, ".")
	first, _ := utf8.DecodeRuneInString(w)
	return (unicode.IsLetter(first) || first == '’') && strings.IndexFunc(w, func(r rune) bool {
		if r > unicode.MaxASCII { // a letter, an accent that came loose, or a wrongly encoded one
			return strings.ContainsRune("“”–—", r)
		}
		return !unicode.IsLetter(r) && !strings.ContainsRune("-'`.*@", r)
	}) < 0
}

func isNameWord(w string) bool { return isSpelled(w) && strings.IndexFunc(w, unicode.IsUpper) >= 0 }

func isAnd(w string) bool { return w == "and" || w == "&" || w == "AND" }

func isSeparator(w string) bool { return w == "," || w == ";" || isAnd(w) }

// isSuffix leaves out the initials "JR" and "SR".
func isSuffix(w string) bool { return person.IsSuffix(w) && !strings.Contains(w, "R") }
