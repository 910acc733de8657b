package names

import (
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/internal/text/token"
)

// Definition is where a text spells an abbreviation out.
type Definition struct{ Short, Long token.Span }

// Definitions finds "long form (SHORT)" and "SHORT (long form)" in a text.
func Definitions(text string) []Definition {
	var found []Definition
	for at := range len(text) {
		if text[at] != '(' {
			continue
		}
		length := strings.IndexAny(text[at+1:min(len(text), at+MaxLength)], "();,[\n")
		if length < 2 {
			continue
		}
		inside := trimmed(text, token.Span{Start: at + 1, End: at + 1 + length})
		before := trimmed(text, token.Span{Start: max(0, at-MaxLength), End: at})
		if strings.HasSuffix(before.Of(text), "]") { // a citation may stand between the two
			before.End = before.Start + max(0, strings.LastIndexByte(before.Of(text), '['))
			before = trimmed(text, before)
		}
		before.Start += strings.LastIndexAny(before.Of(text), "\n.,;:()[]") + 1
		if Short(inside.Of(text)) {
			if start := expansion(inside.Of(text), before.Of(text)); start >= 0 {
				found = append(found, Definition{inside, token.Span{Start: before.Start + start, End: before.End}})
			}
			continue
		}
		before.Start += strings.LastIndexByte(before.Of(text), ' ') + 1
		if Short(before.Of(text)) && expansion(before.Of(text), inside.Of(text)) == 0 {
			found = append(found, Definition{before, inside})
		}
	}
	return found
}

func trimmed(text string, s token.Span) token.Span {
	s.End = s.Start + len(strings.TrimRight(s.Of(text), " "))
	s.Start = s.End - len(strings.TrimLeft(s.Of(text), " "))
	return s
}

// Short reports whether s has the shape of an abbreviation.
func Short(s string) bool {
	return len(s) >= 2 && len(s) <= 16 && token.Alnum(s) && !strings.ContainsAny(s, " =") && strings.ContainsFunc(s[1:], unicode.IsUpper)
}

// expansion returns where in phrase the long form of short begins, or -1. The long form ends
// with the phrase. Initials are tried first, then the letters in order (Schwartz and Hearst, 2003).
func expansion(short, phrase string) int {
	letters := Fold(strings.TrimSuffix(short, "s"))
	if len(letters) < 2 {
		return -1
	}
	for _, initials := range []bool{true, false} {
		at, next := len(phrase), len(letters)-1
		for next >= 0 && at > 0 {
			at--
			begins := at == 0 || phrase[at-1] == ' ' || next > 0 && phrase[at-1] == '-'
			if phrase[at]|0x20 == letters[next]|0x20 && (begins || next > 0 && !initials) {
				next--
			}
		}
		long := phrase[at:]
		words := strings.Count(long, " ") + 1
		if next < 0 && words <= len(letters)+2 && len(long) > len(short)+3 && !strings.Contains(long, short) && !connective[strings.SplitN(long, " ", 2)[0]] {
			return at
		}
	}
	return -1
}

var connective = token.Set("a an the and of in on for to with by as is are we our that this from")

// Initials returns the first letters of a phrase's words, leaving out "of" and its like; a word in capitals counts whole.
func Initials(phrase string) string {
	var b strings.Builder
	for word := range strings.FieldsFuncSeq(phrase, func(r rune) bool { return r == ' ' || r == '-' }) {
		folded := Fold(word)
		switch {
		case folded == "" || connective[folded]:
		case word == strings.ToUpper(word):
			b.WriteString(folded)
		default:
			b.WriteRune([]rune(folded)[0])
		}
	}
	return b.String()
}
