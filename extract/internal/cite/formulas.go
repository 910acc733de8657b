package cite

import (
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/internal/text/token"
)

// formulasIn returns the bytes of a line's Text that are set as mathematics.
func formulasIn(l layout.Line) (formulas []doc.Span) {
	if !hasMathematics(l.Words) {
		return nil
	}
	places := placesOf(l)
	for start, end := 0, 1; start < len(places); start, end = end, end+1 {
		for end < len(places) && l.Words[end].Glued {
			end++
		}
		if first, last, found := mathematicalPart(l.Words[start:end]); found {
			formulas = append(formulas, doc.Span{Start: places[start+first].Start, End: places[start+last].End})
		}
	}
	return formulas
}

func hasMathematics(words []layout.Word) bool {
	for i := range words {
		if words[i].Math || words[i].Raised || words[i].Lowered {
			return true
		}
	}
	return false
}

// placesOf finds a line's words in its text.
func placesOf(l layout.Line) []doc.Span {
	places := make([]doc.Span, 0, len(l.Words))
	done := 0
	for i := range l.Words {
		at := strings.Index(l.Text[done:], l.Words[i].Text)
		if at < 0 {
			return nil
		}
		start := done + at
		done = start + len(l.Words[i].Text)
		places = append(places, doc.Span{Start: start, End: done})
	}
	return places
}

// mathematicalPart takes words that no space parts. A formula starts at a math font, or at a single letter that bears a script.
func mathematicalPart(words []layout.Word) (first, last int, found bool) {
	for i := range words {
		w := &words[i]
		script := w.Raised || w.Lowered
		switch {
		case found && (w.Math || script && last == i-1):
			last = i
		case found:
		case w.Math && !script && w.Text != "•":
			first, last, found = i, i, true
		case script && i > 0 && isSymbol(words[i-1]):
			first, last, found = i-1, i, true
		}
	}
	return first, last, found && !isName(words)
}

func isSymbol(w layout.Word) bool {
	letter, size := utf8.DecodeRuneInString(w.Text)
	return size == len(w.Text) && unicode.IsLetter(letter) && !w.Raised && !w.Lowered
}

var scriptedNames = token.Set("F1 F2 F0.5 Fβ R2 AP50 AP75")

// shortestName is the least letters in a row that spell a name, and no product of variables: "AUC", "mAP".
const shortestName = 3

// isName knows the names that authors set in math mode.
func isName(words []layout.Word) bool {
	var all, level strings.Builder
	for i := range words {
		all.WriteString(words[i].Text)
		if !words[i].Raised && !words[i].Lowered {
			level.WriteString(words[i].Text)
		}
	}
	const punctuation = "(),.;:"
	whole, _, _ := strings.Cut(strings.Trim(doc.Clean(all.String()), punctuation), "-")
	if scriptedNames[whole] || strings.Contains(whole, "@") {
		return true
	}
	base := strings.Trim(doc.Clean(level.String()), punctuation)
	spelled := strings.IndexFunc(base, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) }) < 0
	return spelled && layout.Letters(base) >= shortestName && base != strings.ToLower(base)
}

// longestJoint is the most bytes of digits and signs, which TeX sets in the text's font, between two parts of a formula.
const longestJoint = 12

func joinFormulas(text string, parts []doc.Span) (formulas []doc.Span) {
	for _, part := range parts {
		if last := len(formulas) - 1; last >= 0 && isJoint(text[min(formulas[last].End, part.Start):part.Start]) {
			formulas[last].End = part.End
		} else {
			formulas = append(formulas, part)
		}
	}
	return formulas
}

func isJoint(between string) bool {
	cited := strings.Contains(between, "[") && strings.Contains(between, "]")
	return len(between) <= longestJoint && layout.Letters(between) == 0 && !cited && !strings.Contains(between, ". ")
}

func overlapsFormula(formulas []doc.Span, s doc.Span) bool {
	at := sort.Search(len(formulas), func(i int) bool { return formulas[i].End > s.Start })
	return at < len(formulas) && formulas[at].Start < s.End
}
