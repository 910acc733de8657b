package works

import (
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/title"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// minSentence is the fewest bytes before a full stop that can be a title. Fewer are an abbreviation or a number, as in "Dr. Zorb".
const minSentence = 14

// furtherPart matches what tells the parts of a series apart after their common title.
var furtherPart = pattern.MustCompile(`^(?:(?i:part|vol)\b|[IVXivx]+\b|\d\b)`)

// firstSentence returns a title up to its first full stop. What follows is mostly a venue that was misread as a part of it.
func firstSentence(title string) string {
	sentence, rest, _ := strings.Cut(title, ". ")
	if len(sentence) < minSentence || furtherPart.MatchString(rest) || strings.HasSuffix(strings.ToLower(sentence), " vs") {
		return title
	}
	return sentence
}

func sentenceAndAuthor(v *variant) string {
	if len(v.surnames) == 0 || v.untitled() {
		return ""
	}
	return title.Key(firstSentence(v.firstTitle())) + " " + v.surnames[0]
}

// plainTitle returns the first sentence of a work's title if some references give only that, and otherwise the title.
func plainTitle(whole string, variants []*variant) string {
	sentence := firstSentence(whole)
	if sentence == whole {
		return whole
	}
	for _, v := range variants {
		if v.key == title.Key(sentence) {
			return sentence
		}
	}
	return whole
}
