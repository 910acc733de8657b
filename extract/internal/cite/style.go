package cite

import (
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// numberStyle is how a paper sets the numbers that it cites by. Square brackets are read in any.
type numberStyle int

const (
	inSquareBrackets numberStyle = iota
	inParentheses
	asSuperscripts
)

// leastCitedShare of a list must be cited in a style for it to be the paper's.
// The numbers of equations and footnotes look the same, but reach few entries.
const leastCitedShare = 0.3

// LearnStyle sees from the text that a numbered list serves whether it cites by superscripts or in parentheses.
func (x *Index) LearnStyle(lines []layout.Line) {
	if !x.numbered {
		return
	}
	cited := [...]map[int]bool{inSquareBrackets: {}, inParentheses: {}, asSuperscripts: {}}
	for _, l := range lines {
		text := doc.Text{Text: l.Text}
		for _, c := range x.labelled(text, squareBrackets) {
			cited[inSquareBrackets][c.Reference] = true
		}
		for _, c := range x.labelled(text, parentheses) {
			cited[inParentheses][c.Reference] = true
		}
		for _, reference := range x.raisedIn(l.Text) {
			cited[asSuperscripts][reference] = true
		}
	}
	for style, references := range cited {
		if len(references) > len(cited[x.numbers]) && float64(len(references)) >= leastCitedShare*float64(len(x.labels)) {
			x.numbers = numberStyle(style)
		}
	}
}

func (x *Index) raisedIn(text string) (references []int) {
	for {
		before, rest, found := strings.Cut(text, layout.Raise)
		if !found {
			return references
		}
		var raised string
		raised, text, _ = strings.Cut(rest, layout.Level)
		if before != "" && !takesExponent(before) {
			references = append(references, x.byNumbers(raised)...)
		}
	}
}
