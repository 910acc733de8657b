package network

import (
	"cmp"
	"math"
	"strings"
	"unicode"
)

// A method must be used by so many times more papers to make up for these.
const (
	stepCost  = 3  // each step from the focus
	minorCost = 20 // being minor
)

// priority ranks a method that lies so many steps from the focus. A method that only its own paper names counts as used once.
func (g *relatives) priority(method string, steps int) float64 {
	priority := float64(max(g.papers[method], 1)) / math.Pow(stepCost, float64(steps))
	if g.minor[method] {
		return priority / minorCost
	}
	return priority
}

// minorMethods finds what a survey would hardly give a box: a phrase, such as "word masking", a formula, and all but the most
// used name among those from one paper, which are its parts or its other names. An unknown origin is empty.
func minorMethods(origins map[string]string, papers map[string]int) map[string]bool {
	minor, chief := map[string]bool{}, map[string]string{} // chief: by origin
	for method, origin := range origins {
		minor[method] = isPhrase(method) || isFormula(method)
		if rival, has := chief[origin]; !minor[method] && (!has || cmp.Or(papers[rival]-papers[method], cmp.Compare(method, rival)) < 0) {
			chief[origin] = method
		}
	}
	for method, origin := range origins {
		minor[method] = minor[method] || origin != "" && chief[origin] != method
	}
	return minor
}

// isPhrase reports whether a name has neither a capital nor a digit.
func isPhrase(name string) bool {
	return !strings.ContainsFunc(name, func(r rune) bool { return unicode.IsUpper(r) || unicode.IsDigit(r) })
}

// isFormula reports whether a name opens with a lone letter, as a symbol with a subscript does: "L GAN".
func isFormula(name string) bool { return strings.Index(name, " ") == 1 }
