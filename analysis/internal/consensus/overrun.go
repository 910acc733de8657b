package consensus

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/biblio/title"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

var (
	// otherText shows that a reference's title has taken in authors, a publisher or a site's name, or was cut short:
	// a second sentence, the end of a list of authors, a small word at either end, or quotation marks that were lost.
	otherText = pattern.MustCompile(`[\p{Ll})]{3}\. \pL| \| |\bet al\b|^[^:]{1,40}, and \p{Lu}\pL+ \p{Lu}\pL+$|^an? |` +
		` (of|for|and|the|with|via)$|\? \p{Ll}[^?]{1,25}\? \p{Ll}`)
	// tightColon has lost the space after it.
	tightColon = pattern.MustCompile(`(\pL):(\pL{3}|[aA] )`)
	// pageText shows that a first page's title has taken in a label, a formula, a footnote's mark, spaced letters or a heading in capitals.
	pageText = pattern.MustCompile(`^Title |=| \*|( \pL){4} |\p{Lu}{4},? \p{Lu}{4}`)
)

const (
	// longestTitle is the length in bytes that few titles pass. Most longer ones have taken in the labels of the figure below them.
	longestTitle = 125
	// fewestTitleWords are more than a list of authors has before a full stop, and fewestBeforeAuthors are a title without them.
	fewestTitleWords    = 6
	fewestBeforeAuthors = 4
)

// foundedTitle returns a title without the text that it has run into, or "" if its end or a word of it is in doubt.
func (c *Collection) foundedTitle(text string, e Evidence) string {
	cites := func(r bib.Entry) bool { return title.Key(r.Title) == title.Key(text) }
	switch {
	case e.Own == nil:
		if text = firstSentence(e.withRest(text)); otherText.MatchString(text) {
			return ""
		}
	case !e.ByGrobid || e.states("title"):
		return text
	case slices.ContainsFunc(e.References, cites):
		return c.titles.rejoin(text)
	default:
		if text = c.beforeAuthors(text); len(text) > longestTitle || pageText.MatchString(text) {
			return ""
		}
	}
	text = c.titles.Respell(tightColon.ReplaceAllString(text, "$1: $2"))
	if e.Own == nil && len(e.References) < corroborating && c.hasFusedWord(text, e.Names) {
		return ""
	}
	return text
}

// hasFusedWord leaves aside a title's name and the names of markers, which may run any words together.
func (c *Collection) hasFusedWord(text string, markers []string) bool {
	if _, afterName, found := strings.Cut(text, ": "); found {
		text = afterName
	}
	return slices.ContainsFunc(titleWord.FindAllString(text, -1), func(word string) bool {
		isName := hasInnerCapital(word) || slices.ContainsFunc(markers, func(name string) bool { return strings.EqualFold(name, word) })
		return !isName && c.titles.compounds.mayBeFused(strings.ToLower(word))
	})
}

// withRest returns the whole of a title that one reference has parted at a comma, and whose rest it gives as the venue.
func (e Evidence) withRest(text string) string {
	whole := counter[string]{}
	for _, parted := range e.References {
		if parted.Venue == "" || parted.Venue != strings.ToLower(parted.Venue) || isVenue(parted.Venue) {
			continue
		}
		for _, r := range e.References {
			if strings.EqualFold(r.Title, text+", "+parted.Venue) {
				whole.add(text + ", " + parted.Venue)
			}
		}
	}
	return cmp.Or(whole.mostCommon(), text)
}

// firstSentence cuts off the journal or the publisher after a title's full stop.
func firstSentence(text string) string {
	first, rest, found := strings.Cut(text, ". ")
	if found && len(strings.Fields(first)) >= fewestTitleWords && otherText.MatchString(text) && rest != strings.ToLower(rest) {
		return first
	}
	return text
}

// beforeAuthors cuts a title at two words that are a known person's name, and that hardly any other title has.
func (c *Collection) beforeAuthors(text string) string {
	words := strings.Fields(text)
	for at := fewestBeforeAuthors; at+1 < len(words); at++ {
		name := names.Fold(words[at] + words[at+1])
		if c.people.cited[name]+c.people.loaded[name] > 0 && c.titles.count(strings.ToLower(words[at])) < commonTitles {
			return strings.Join(words[:at], " ")
		}
	}
	return text
}
