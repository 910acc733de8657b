package bib

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/text/token"
)

// author is a name in its parts, as CSL JSON has them. A team has only the literal.
type author struct {
	Family  string `json:"family,omitempty"`
	Given   string `json:"given,omitempty"`
	Literal string `json:"literal,omitempty"`
}

var (
	particles = token.Set("van von de der den del della di da dos du la le ter ten el")
	suffixes  = token.Set("jr jr. sr sr. ii iii iv")
	teamWords = token.Set("team ai research consortium collaboration group lab labs inc inc. contributors committee foundation workshop")
)

// splitName parts "Laurens van der Maaten" before "van".
func splitName(name string) author {
	words := strings.Fields(strings.ReplaceAll(oneLine(name), ",", " "))
	isTeam := func(word string) bool { return teamWords[strings.ToLower(word)] && word != "Ai" } // Ai is a surname
	if len(words) <= 1 || slices.ContainsFunc(words[1:], isTeam) || words[0] == "Team" || slices.ContainsFunc(words, isAnd) {
		return author{Literal: strings.Join(words, " ")}
	}
	at := len(words) - 1
	if at > 1 && suffixes[strings.ToLower(words[at])] {
		at--
	}
	for at > 1 && particles[strings.ToLower(words[at-1])] {
		at--
	}
	return author{Family: strings.Join(words[at:], " "), Given: strings.Join(words[:at], " ")}
}

// isAnd matches the word that BibTeX parts authors by.
func isAnd(word string) bool { return strings.EqualFold(word, "and") }

func (e Entry) authors() (all []author) {
	for _, name := range e.Authors {
		if a := splitName(name); a != (author{}) {
			all = append(all, a)
		}
	}
	return all
}
