package shelf

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/internal/text/names"
)

// Subject is words that a text must all have, in any order.
//
// Case, accents, hyphens and plurals do not matter. Other endings do, since "generative" is not "general", unless a word ends in *.
// Words in double quotes must stand together, and a bar parts alternatives: "chain of thought"|CoT retriev*
type Subject [][]term // all of these, each in any of its alternatives

// term is a word, or words that stand together.
type term struct {
	joined string // its words, folded and without spaces
	open   bool   // it may go on with any ending
}

// ParseSubject reads what the user typed.
func ParseSubject(text string) (s Subject, err error) {
	for _, field := range splitOutsideQuotes(barsTogether(text), unicode.IsSpace) {
		var alternatives []term
		for _, typed := range splitOutsideQuotes(field, func(r rune) bool { return r == '|' }) {
			if joined := names.Fold(typed); joined != "" {
				alternatives = append(alternatives, term{joined: joined, open: strings.HasSuffix(strings.TrimRightFunc(typed, isQuote), "*")})
			}
		}
		if len(alternatives) > 0 {
			s = append(s, alternatives)
		}
	}
	if len(s) == 0 {
		return nil, fmt.Errorf("%q has no word to look for", text)
	}
	return s, nil
}

// barsTogether takes out the spaces around each bar.
func barsTogether(text string) string {
	parts := strings.Split(text, "|")
	for i := range parts {
		parts[i] = strings.TrimSpace(parts[i])
	}
	return strings.Join(parts, "|")
}

func isQuote(r rune) bool { return r == '"' || r == '“' || r == '”' }

func splitOutsideQuotes(text string, parts func(rune) bool) (fields []string) {
	quoted, start := false, 0
	for i, r := range text {
		if isQuote(r) {
			quoted = !quoted
		} else if !quoted && parts(r) {
			fields, start = append(fields, text[start:i]), i+len(string(r))
		}
	}
	return append(fields, text[start:])
}

// Fits reports whether a text is about the subject.
func (s Subject) Fits(text string) bool {
	folded := foldText(text)
	return !slices.ContainsFunc(s, func(alternatives []term) bool { return !slices.ContainsFunc(alternatives, folded.has) })
}

// unsearchable stands for a text that every subject must be tried on.
const unsearchable = "???"

// SearchText returns a paper's title and abstract for an index of substrings. If the paper fits a subject, this holds one of its Stems.
// So it does for a paper without an abstract, which a question counts.
func SearchText(title, abstract string) string {
	const longest = 8000 // bytes; an index refuses long values
	if joined := foldText(title + " " + abstract).joined; abstract != "" && len(joined) <= longest {
		return joined
	}
	return unsearchable
}

// Stems returns what SearchText is searched for: the beginnings that the forms of a word share, for the word that is likely the rarest.
func (s Subject) Stems() (best []string) {
	shortest := func(stems []string) int {
		return len(slices.MinFunc(stems, func(a, b string) int { return len(a) - len(b) }))
	}
	for _, alternatives := range s {
		var stems []string
		for _, t := range alternatives {
			stem := t.joined
			for slices.ContainsFunc(t.forms(), func(form string) bool { return !strings.HasPrefix(form, stem) }) {
				stem = stem[:len(stem)-1] // endings are ASCII
			}
			stems = append(stems, stem)
		}
		if best == nil || shortest(stems) > shortest(best) {
			best = stems
		}
	}
	return append(best, unsearchable)
}

// foldedText is a text's letters and digits, folded, with the places at which its words part.
type foldedText struct {
	joined string
	parts  []bool // for each byte, and for the end
}

func foldText(text string) foldedText {
	joined, parts := make([]byte, 0, len(text)), make([]bool, len(text)+1)
	mark := func() {
		for len(parts) <= len(joined) { // folding may lengthen a text
			parts = append(parts, false)
		}
		parts[len(joined)] = true
	}
	mark()
	for _, r := range text {
		switch {
		case 'a' <= r && r <= 'z', '0' <= r && r <= '9', r == '+':
			joined = append(joined, byte(r))
		case 'A' <= r && r <= 'Z':
			joined = append(joined, byte(r)+'a'-'A')
		case r > unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsMark(r) || unicode.IsNumber(r)):
			joined = append(joined, names.Fold(string(r))...)
		default:
			mark()
		}
	}
	mark()
	return foldedText{joined: string(joined), parts: parts}
}

func (f foldedText) has(t term) bool {
	for _, form := range t.forms() {
		for from := 0; ; from++ {
			at := strings.Index(f.joined[from:], form)
			if at < 0 {
				break
			}
			if from += at; f.parts[from] && (t.open || f.parts[from+len(form)]) && !f.byChance(from, from+len(form)) {
				return true
			}
		}
	}
	return false
}

// shortWord is in letters. A word no longer than this is often spelled by its neighbours, as "GAN" is by "e.g. an".
const shortWord = 4

// byChance reports whether a short word is made up of others. A name may part before its number, as "GPT-4" does.
func (f foldedText) byChance(from, to int) bool {
	return to-from <= shortWord && slices.Contains(f.parts[from+1:to], true) && !strings.ContainsAny(f.joined[from:to], "0123456789")
}

// shortestStem is in letters. It keeps "its" from matching "it".
const shortestStem = 3

// forms returns the term in the singular and the plural.
func (t term) forms() []string {
	forms := []string{t.joined}
	if t.open {
		return forms
	}
	for _, number := range []struct{ one, many string }{{"", "s"}, {"y", "ies"}, {"s", "ses"}, {"x", "xes"}, {"h", "hes"}, {"is", "es"}} {
		if stem, found := strings.CutSuffix(t.joined, number.one); found {
			forms = append(forms, stem+number.many)
		}
		if stem, found := strings.CutSuffix(t.joined, number.many); found && len(stem+number.one) >= shortestStem {
			forms = append(forms, stem+number.one)
		}
	}
	return forms
}
