package chapter

import (
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
)

// guessLevels finds the subsections of a paper that numbers none. A methodology or experiment heading with no text
// of its own is a parent, and so is one in capitals. What follows belongs to it, up to the next heading of its rank.
func guessLevels(headings []heading, sections []Section) {
	parent := -1
	for i := range headings {
		h := &headings[i]
		governs := h.settles(marker.Methodology, marker.Experiment) && (len(sections[i].Paragraphs) == 0 || inCapitals(h.words))
		switch {
		case h.level > 0 || h.words == "":
		case parent >= 0 && h.under(headings[parent], governs, parent == i-1 && len(sections[parent].Paragraphs) == 0):
			h.level = 2
		case governs:
			parent = i
		default:
			parent = -1
		}
	}
}

// under reports whether a heading is a subsection of a parent. It may govern others itself, or be the first after an empty parent.
func (h heading) under(parent heading, governs, first bool) bool {
	lower := strings.ToLower(strings.Trim(h.words, " .:"))
	switch {
	case h.settles(marker.Other, marker.Conclusion):
		return false
	case inCapitals(parent.words) && !inCapitals(h.words):
		return true
	case first:
		return !major.MatchString(lower)
	}
	return !governs && !inCapitals(parent.words) && !major.MatchString(lower) && !h.settles(marker.Introduction)
}

// leastCapitals tells a heading in capitals from a bare abbreviation, such as "BERT".
const leastCapitals = 6

func inCapitals(words string) bool {
	return len(words) >= leastCapitals && words == strings.ToUpper(words) && words != strings.ToLower(words)
}
