// Package token cuts text into sentences and tokens, by byte offsets and in linear time.
package token

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Span is the bytes from Start up to End.
type Span struct{ Start, End int }

// Of returns the span's part of text.
func (s Span) Of(text string) string { return text[s.Start:s.End] }

type class uint8

const (
	space class = iota
	letter
	digit
	sign
)

func classOf(r rune) class {
	switch {
	case 'a' <= r && r <= 'z', 'A' <= r && r <= 'Z':
		return letter
	case '0' <= r && r <= '9':
		return digit
	case r <= ' ' || unicode.IsSpace(r):
		return space
	case r >= utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsMark(r)):
		return letter
	}
	return sign
}

// Append adds the tokens of a span of text to dst. A token is a run of letters, a run of
// digits or one other sign, so "VGG16" and "VGG 16" have the same tokens.
func Append(dst []Span, text string, within Span) []Span {
	last := space
	for at := within.Start; at < within.End; {
		r, size := rune(text[at]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRuneInString(text[at:])
		}
		c := classOf(r)
		switch {
		case c == space:
		case c == last && c != sign:
			dst[len(dst)-1].End = at + size
		default:
			dst = append(dst, Span{Start: at, End: at + size})
		}
		last, at = c, at+size
	}
	return dst
}

// Split returns the tokens of text.
func Split(text string) []Span { return Append(nil, text, Span{End: len(text)}) }

// Alnum reports whether s begins with a letter or a digit.
func Alnum(s string) bool {
	r, _ := utf8.DecodeRuneInString(s)
	c := classOf(r)
	return c == letter || c == digit
}

// Glued reports whether the neighbouring tokens a and b are parts of one word, as in "word2vec".
func Glued(text string, a, b Span) bool {
	return a.End == b.Start && Alnum(text[a.Start:]) && Alnum(text[b.Start:])
}

// The full stop after one of these ends no sentence.
var abbreviations = Set("al e.g i.e eg ie vs v.s cf fig figs eq eqs eqn sec sect tab ref refs no resp approx dr prof st")

// Set returns the words of a space-separated list.
func Set(list string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}

// Sentences splits text at line ends, and where a capital follows a full stop.
func Sentences(text string) []Span {
	var spans []Span
	start, word := 0, 0 // where the current sentence and the current word begin
	cut := func(end int) {
		if strings.TrimSpace(text[start:end]) != "" {
			spans = append(spans, Span{Start: start, End: end})
		}
		start = end + 1
	}
	for at := range len(text) {
		switch text[at] {
		case '\n':
			cut(at)
			word = at + 1
		case ' ':
			if at+1 < len(text) && 'A' <= text[at+1] && text[at+1] <= 'Z' && endsSentence(text[word:at]) {
				cut(at)
			}
			word = at + 1
		}
	}
	cut(len(text))
	return spans
}

func endsSentence(word string) bool {
	stem, found := strings.CutSuffix(word, ".")
	if !found {
		return strings.HasSuffix(word, "?") || strings.HasSuffix(word, "!")
	}
	return !abbreviations[strings.ToLower(strings.TrimLeft(stem, "(["))]
}

// Shape writes "ResNet-50" as "^aa^aa-00": capitals, small letters and digits by their class, and no class thrice in a row.
func Shape(text string) string {
	var classes []rune
	for _, r := range text {
		switch {
		case 'A' <= r && r <= 'Z':
			r = '^'
		case 'a' <= r && r <= 'z':
			r = 'a'
		case '0' <= r && r <= '9':
			r = '0'
		}
		if n := len(classes); n < 2 || classes[n-1] != r || classes[n-2] != r {
			classes = append(classes, r)
		}
	}
	return string(classes)
}
