package names

import (
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/internal/text/token"
)

// Definition is where a text spells an abbreviation out.
type Definition struct{ Short, Long token.Span }

const (
	// maxShort is the bytes of the longest abbreviation, with room for a variant such as "ConvLSTM-large".
	maxShort = 16
	// A long form may have spareWords more words than its abbreviation has letters, for "of" and its like.
	spareWords = 2
	// A long form is at least minSaving bytes longer than its abbreviation; otherwise it is only another spelling.
	minSaving = 4
)

// Definitions finds "long form (SHORT)" and "SHORT (long form)" in a text.
func Definitions(text string) []Definition {
	var found []Definition
	for at := range len(text) {
		if text[at] != '(' {
			continue
		}
		if d, defines := definitionAt(text, at); defines {
			found = append(found, d)
		}
	}
	return found
}

// definitionAt reads the words on both sides of an opening bracket.
func definitionAt(text string, bracket int) (d Definition, defines bool) {
	length := strings.IndexAny(text[bracket+1:min(len(text), bracket+MaxLength)], "();,[\n")
	if length < minLength {
		return Definition{}, false
	}
	inside := trimmed(text, token.Span{Start: bracket + 1, End: bracket + 1 + length})
	before := clauseBefore(text, bracket)
	if Short(inside.Of(text)) {
		start := expansion(inside.Of(text), before.Of(text))
		before.Start += start
		return Definition{Short: inside, Long: before}, start >= 0
	}
	before.Start += strings.LastIndexByte(before.Of(text), ' ') + 1
	return Definition{Short: before, Long: inside}, Short(before.Of(text)) && expansion(before.Of(text), inside.Of(text)) == 0
}

// clauseBefore returns the words from the last punctuation up to a bracket. It passes over a citation directly before the bracket.
func clauseBefore(text string, bracket int) token.Span {
	clause := trimmed(text, token.Span{Start: max(0, bracket-MaxLength), End: bracket})
	if strings.HasSuffix(clause.Of(text), "]") {
		clause.End = clause.Start + max(0, strings.LastIndexByte(clause.Of(text), '['))
		clause = trimmed(text, clause)
	}
	clause.Start += strings.LastIndexAny(clause.Of(text), "\n.,;:()[]") + 1
	return clause
}

func trimmed(text string, s token.Span) token.Span {
	s.End = s.Start + len(strings.TrimRight(s.Of(text), " "))
	s.Start = s.End - len(strings.TrimLeft(s.Of(text), " "))
	return s
}

// Short reports whether s has the shape of an abbreviation.
func Short(s string) bool {
	if len(s) < minLength || len(s) > maxShort {
		return false
	}
	return token.Alnum(s) && !strings.ContainsAny(s, " =") && strings.ContainsFunc(s[1:], unicode.IsUpper)
}

// expansion returns where in phrase the long form of short begins, or -1. The long form ends
// with the phrase. Initials are tried first, then the letters in order (Schwartz and Hearst, 2003).
func expansion(short, phrase string) int {
	letters := Fold(strings.TrimSuffix(short, "s"))
	if len(letters) < minLength {
		return -1
	}
	for _, initialsOnly := range []bool{true, false} {
		if start := findLetters(letters, phrase, initialsOnly); start >= 0 && canExpand(short, letters, phrase[start:]) {
			return start
		}
	}
	return -1
}

// findLetters looks for the letters in phrase, from the last backwards, and returns where the first stands, or -1.
// The first must begin a word. With initialsOnly each other one must too, or else follow a hyphen.
func findLetters(letters, phrase string, initialsOnly bool) int {
	const lowerCase = 0x20 // the bit that tells the cases apart in ASCII
	next := len(letters) - 1
	for at := len(phrase) - 1; at >= 0; at-- {
		if phrase[at]|lowerCase != letters[next]|lowerCase {
			continue
		}
		beginsWord := at == 0 || phrase[at-1] == ' '
		switch {
		case next == 0 && beginsWord:
			return at
		case next > 0 && (beginsWord || phrase[at-1] == '-' || !initialsOnly):
			next--
		}
	}
	return -1
}

// canExpand refuses a long form that holds the letters only by chance.
func canExpand(short, letters, long string) bool {
	if words := strings.Count(long, " ") + 1; words > len(letters)+spareWords || len(long) < len(short)+minSaving {
		return false
	}
	firstWord, _, _ := strings.Cut(long, " ")
	return !strings.Contains(long, short) && !connective[firstWord]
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
