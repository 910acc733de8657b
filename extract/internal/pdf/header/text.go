package header

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

const (
	sameSize      = 0.6 // points by which type of one size may differ
	smallerBy     = 0.4 // points below the running text, from which type is small print
	longestLine   = 400 // bytes; patterns are not tried on more
	proseWords    = 6   // in a line of a narrow column, at least
	headingLength = 70  // bytes, at most
)

// plain returns a text without superscripts and marks.
func plain(text string) string { return doc.Clean(layout.Plain(text)) }

// joined makes one plain text of lines.
func joined(pages *layout.Document, lines []layout.Line) string {
	text, _ := pages.Join(lines)
	return plain(text)
}

// fold keeps the letters and digits of a text, in lower case.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

// opening returns as much of a text as a label or a heading needs.
func opening(text string) string { return text[:min(len(text), headingLength)] }

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func startsLower(text string) bool { return unicode.IsLower(firstRune(text)) }

func hasAny(text string, parts ...string) bool {
	for _, part := range parts {
		if strings.Contains(text, part) {
			return true
		}
	}
	return false
}

func near(a, b float64) bool { return math.Abs(a-b) < sameSize }

// flows is true of a line that is read with the page: upright, and in no figure.
func flows(l layout.Line) bool { return l.Turn == layout.Upright && !l.InFigure }

// isProse reports whether a text reads like part of a sentence: most of its words are in lower case.
func isProse(text string) bool {
	words := strings.Fields(text)
	lower := 0
	for _, w := range words {
		if startsLower(w) && !strings.ContainsAny(w, "@/") {
			lower++
		}
	}
	return len(words) >= proseWords && 2*lower > len(words) && !strings.Contains(text, "@")
}

var (
	firstSection = pattern.MustCompile(`^(?i:(?:[1I]\W{0,3})?(?:introduction|background|motivation|overview|main|(?:table of )?contents)\W*)$`)
	sectionOne   = pattern.MustCompile(`^(?:1\.?|I\.)(?: \|)? \p{Lu}[^,@]+$`)
	caption      = pattern.MustCompile(`^(?i:table|tab\.|figure|fig\.) ?(?:\d+|[IVX]+)\b`)
)

// startsBody reports whether a line is the heading of a paper's first section.
func startsBody(pages *layout.Document, l layout.Line) bool {
	if len(l.Text) > headingLength || !flows(l) {
		return false
	}
	text := plain(l.Text)
	if firstSection.MatchString(text) {
		return !startsLower(text)
	}
	stressed := l.Bold || l.Largest > pages.Body.Size+sameSize || text == strings.ToUpper(text)
	return stressed && sectionOne.MatchString(text) && !hasOrganisationWord(text)
}

func isCaption(l layout.Line) bool { return caption.MatchString(opening(l.Text)) }
