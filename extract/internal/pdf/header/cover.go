package header

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

const (
	mostCovers     = 3  // a repository's, a publisher's and a page of highlights
	mostCoverProse = 12 // lines, on a cover that neither repeats the title nor says what it is
	shortestTitle  = 12 // letters; a shorter one can stand on the page before by chance
)

// coverPhrases are what repositories and publishers write on the page that they put before a paper, folded.
var coverPhrases = []string{
	"tocitethis", "howtocite", "recommendedcitation", "citationforpublishedversion", "pleasecitethis", "seediscussionsstats", "halid",
	"takedownpolicy", "generalrights", "repository", "deposited", "downloadedfrom", "termsofuse", "journalpreproof", "acceptedmanuscript",
}

// countCovers returns how many pages stand before the paper's own title page.
func countCovers(pages *layout.Document) (covers int) {
	first := &pages.Pages[0]
	signed := isSigned(first, findTitle(pages, first))
	for n := 1; n <= mostCovers && n < len(pages.Pages); n++ {
		if signed && beginsText(pages, &pages.Pages[n-1]) {
			break
		}
		page := &pages.Pages[n]
		title := findTitle(pages, page)
		if !opensPaper(pages, page, title) {
			continue
		}
		abstractFollows := hasAbstract(page.Lines[title.end:])
		complete := abstractFollows && isSigned(page, title)
		begun := slices.ContainsFunc(pages.Pages[covers:n], func(p layout.Page) bool { return beginsText(pages, &p) })
		if complete && !signed || !begun && isCover(&pages.Pages[covers], title.text, abstractFollows) {
			covers, signed = n, isSigned(page, title)
		}
	}
	return covers
}

// isSigned reports whether a page has a title with authors under it.
func isSigned(page *layout.Page, t title) bool {
	return t.text != "" && namesFollow(page.Lines[t.end:])
}

// beginsText reports whether the paper's first section begins on a page.
func beginsText(pages *layout.Document, page *layout.Page) bool {
	return slices.ContainsFunc(firstLines(page), func(l layout.Line) bool { return startsBody(pages, l) })
}

func hasAbstract(lines []layout.Line) bool {
	return slices.ContainsFunc(lines[:min(len(lines), mostLines)], isAbstractLabel)
}

// opensPaper reports whether a page has a title with authors or an abstract under it, and no running text above.
func opensPaper(pages *layout.Document, page *layout.Page, t title) bool {
	if t.text == "" || page.Lines[t.start].Largest < pages.Body.Size+sameSize && !page.Lines[t.start].Bold {
		return false
	}
	const mostProseAbove = 3 // lines of a publisher's notice
	above := slices.DeleteFunc(slices.Clone(page.Lines[:t.start]), func(l layout.Line) bool { return l.Top > page.Lines[t.start].Top })
	below := page.Lines[t.end:]
	return countProse(above) <= mostProseAbove && (hasAbstract(below) || namesFollow(below))
}

// isCover reports whether a page is a mere cover for a later one, which has this title.
func isCover(page *layout.Page, title string, abstractFollows bool) bool {
	var all strings.Builder
	for _, l := range firstLines(page) {
		all.WriteString(fold(plain(l.Text)))
	}
	text := all.String()
	switch {
	case len(fold(title)) >= shortestTitle && strings.Contains(text, fold(title)):
		return true
	case hasAbstract(page.Lines):
		return abstractFollows && hasAny(text, coverPhrases...)
	}
	return hasAny(text, coverPhrases...) || countProse(firstLines(page)) <= mostCoverProse && (abstractFollows || !hasByline(page))
}

func hasByline(page *layout.Page) bool {
	return slices.ContainsFunc(firstLines(page), func(l layout.Line) bool { return strings.Contains(l.Text, "@") || len(namesIn(l)) > 1 })
}

func countProse(lines []layout.Line) (n int) {
	for _, l := range lines {
		if isProse(l.Text) {
			n++
		}
	}
	return n
}
