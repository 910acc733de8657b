package pdf

import (
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// secondPaper returns the number of the page on which the file begins anew, or 0. After an abstract and a reference list,
// that page has another abstract, with an introduction close behind. A supplement, which may repeat both, says above them what it is.
func secondPaper(pages []layout.Page) int {
	abstract, ended := false, false
	for i, page := range pages {
		at := slices.IndexFunc(page.Lines, opensAbstract)
		if at >= 0 && ended && !slices.ContainsFunc(page.Lines[:at], namesAnAnnex) && introduces(pages[i:min(i+2, len(pages))]) {
			return page.Number
		}
		if abstract = abstract || at >= 0; abstract {
			ended = ended || slices.ContainsFunc(page.Lines[max(at, 0):], headed("references", "bibliography"))
		}
	}
	return 0
}

// opensAbstract is true of a heading, also of one that runs into its paragraph.
func opensAbstract(l layout.Line) bool {
	rest, found := strings.CutPrefix(strings.ToLower(l.Text), "abstract")
	runsIn := found && strings.IndexAny(strings.TrimSpace(rest), ".:—–") == 0 && l.Text[0] == 'A'
	return runsIn && !l.InFigure || headed("abstract")(l)
}

func introduces(pages []layout.Page) bool {
	introduction := headed("introduction", "iintroduction")
	return slices.ContainsFunc(pages, func(p layout.Page) bool { return slices.ContainsFunc(p.Lines, introduction) })
}

func namesAnAnnex(l layout.Line) bool {
	text := strings.ToLower(l.Text)
	return strings.Contains(text, "supplement") || strings.Contains(text, "appendi")
}

// headed returns the test of whether a line's letters are just one of some names. A Roman number counts among the letters.
func headed(names ...string) func(layout.Line) bool {
	const longest = 30 // bytes of such a heading, with its number and letter spacing
	return func(l layout.Line) bool {
		if len(l.Text) > longest || l.InFigure {
			return false
		}
		letters := strings.Join(strings.FieldsFunc(l.Text, func(r rune) bool { return !unicode.IsLetter(r) }), "")
		return slices.Contains(names, strings.ToLower(letters))
	}
}
