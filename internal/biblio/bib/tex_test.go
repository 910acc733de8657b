//go:build tex

package bib

import (
	"fmt"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/tex"
)

func TestTeXCompilesAnyTextInAnyField(t *testing.T) {
	texts := append(tex.Hostile(), "and", "A and B", "a, b, c, d", "- -", "x \u0301", "others", "von de la")
	for start := rune(0); start < 0x2300; start += 64 { // all alphabets and signs that LaTeX may have a command for
		var text strings.Builder
		for r := range rune(64) {
			text.WriteString(string(start+r) + " ")
		}
		texts = append(texts, text.String())
	}
	var items []Item
	for i, text := range texts {
		e := Entry{Title: text, Authors: []string{text, "Ada " + text, text + " Okafor"}, Venue: text, DOI: text, Year: 2020}
		if i%2 == 0 {
			e.Venue, e.ArXiv = "", text
		}
		items = append(items, Item{Entry: e, ID: fmt.Sprint(e.Key(), "-", i), Comments: []string{text}})
	}
	if got := strings.Count(tex.Compile(t, `\nocite{*}`, BibTeX(items...)), `\bibitem`); got != len(items) {
		t.Errorf("BibTeX set %d of %d entries", got, len(items))
	}
}
