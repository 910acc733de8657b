// Package names knows how the names of markers are spelled: which spellings are plainly one,
// which phrases name nothing, and how papers define abbreviations.
package names

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/token"
)

// MaxLength is the longest name, in bytes.
const MaxLength = 120

var (
	heads = token.Set("the a an our its their proposed vanilla standard original popular well-known pretrained pre-trained")
	bound = map[string]bool{"inception score": true, "open images": true, "tiny images": true, "meta-dataset": true} // without their last word, these name something else
	tails = [marker.Kinds]map[string]bool{
		marker.Method: token.Set("model models method methods algorithm algorithms approach approaches framework frameworks architecture " +
			"architectures baseline baselines optimizer optimizers optimiser solver backbone backbones technique techniques system systems based like style"),
		marker.Dataset: token.Set("dataset datasets data set sets benchmark benchmarks corpus corpora database databases challenge " +
			"test testing train training val validation dev development split splits trainval minival images"),
		marker.Metric: token.Set("score scores metric metrics value values"),
		marker.Task:   token.Set("task tasks problem problems"),
	}
)

// Trim cuts the words that describe a name off it: "the ResNet model" is ResNet. A plain phrase
// keeps its last word where the rest would not stand alone, as in "language model".
func Trim(kind marker.Kind, name string) string {
	name = strings.Trim(name, " ,;:.-'\"“”‘’*†‡?")
	for {
		first, rest, found := strings.Cut(name, " ")
		if !found || !heads[strings.ToLower(first)] || first == "A" {
			break
		}
		name = rest
	}
	if rest, glued := strings.CutSuffix(name, "based"); glued && Coined(rest[strings.LastIndexByte(rest, ' ')+1:]) { // a hyphen lost at a line's end
		name = strings.TrimSuffix(rest, "-")
	}
	for {
		at := strings.LastIndexAny(name, " -")
		if at <= 0 || !tails[kind][strings.ToLower(name[at+1:])] {
			return name
		}
		rest := strings.TrimRight(name[:at], " -")
		if bound[strings.ToLower(name)] || kind == marker.Method && strings.HasPrefix(strings.ToLower(name[at+1:]), "model") && !Coined(rest[strings.LastIndexByte(rest, ' ')+1:]) &&
			(strings.Contains(rest, " ") || rest == strings.ToLower(rest) || name[at+1] == 'M') {
			return name
		}
		name = rest
	}
}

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
	for field := range strings.FieldsFuncSeq(s, func(r rune) bool { return r == ' ' || r == '-' || r == '/' || r == ':' || r == '_' }) {
		if word := Fold(field); word != "" {
			words = append(words, word)
		}
	}
	return words
}

// Surname returns the folded last word of a person's name.
func Surname(person string) string { return Fold(person[strings.LastIndexByte(person, ' ')+1:]) }
