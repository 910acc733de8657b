package token

import (
	"strings"
	"testing"
)

func show(text string, spans []Span) string {
	var parts []string
	for _, s := range spans {
		parts = append(parts, s.Of(text))
	}
	return strings.Join(parts, "|")
}

func TestSplit(t *testing.T) {
	for text, want := range map[string]string{
		"":                   "",
		"Zorb19 Zorb 190":    "Zorb|19|Zorb|190",
		"tide2vec++, (a-z)":  "tide|2|vec|+|+|,|(|a|-|z|)",
		"Marée e\u0301te 潮汐": "Marée|e\u0301te|潮汐",
		"a\u00a0b\tc\x01d–e": "a|b|c|d|–|e",
		"@AZ[`az{/09:":       "@|AZ|[|`|az|{|/|09|:",
	} {
		if got := show(text, Split(text)); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestAppendKeepsToItsSpan(t *testing.T) {
	const text = "ebb and flow"
	if got := show(text, Append([]Span{{End: 1}}, text, Span{Start: 1, End: 6})); got != "e|bb|an" {
		t.Errorf("got %q", got)
	}
}

func TestGlued(t *testing.T) {
	for text, want := range map[string]bool{"tide2": true, "2é": true, "tide 2": false, "tide-": false, "-tide": false} {
		if tokens := Split(text); Glued(text, tokens[0], tokens[1]) != want {
			t.Errorf("%q: want %t", text, want)
		}
	}
}

func TestSentences(t *testing.T) {
	for text, want := range map[string]string{
		"It ebbs. A tide? Zorb! It flows": "It ebbs.|A tide?|Zorb!|It flows",
		"Tides\n\n \nit ebbs.\n":          "Tides|it ebbs.",
		"It is 3.5 m. then it ebbs. ":     "It is 3.5 m. then it ebbs. ",
		"Doe et al. Roe (e.g. Zorb) ebb":  "Doe et al. Roe (e.g. Zorb) ebb",
		"Tides\nFig. A shows it":          "Tides|Fig. A shows it",
		"Ebb, Flow; Rest: Zorb.Net":       "Ebb, Flow; Rest: Zorb.Net",
	} {
		if got := show(text, Sentences(text)); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
