package bib

import (
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestLaTeX(t *testing.T) {
	for text, want := range map[string]string{
		"50% of R&D_1 #2":      `50\% of R\&D\_1 \#2`,
		`\input{/etc/x}}`:      `\textbackslash{}input\textbraceleft{}/etc/x\textbraceright{}\textbraceright{}`,
		"Dollár, Łukasz Çelik": `Doll{\'{a}}r, {\L}ukasz {\c{C}}elik`,
		"β-VAE\n\n ﬁts\x00":    `{$\beta$}-VAE fits`,
		"[a] 中":                `{[}a{]} {[U+4E2D]}`,
	} {
		if got := LaTeX(text); got != want {
			t.Errorf("LaTeX(%q) = %s, want %s", text, got, want)
		}
	}
}

func TestLaTeXIsOneLineOfASCIIWithPairedBraces(t *testing.T) {
	printable := regexp.MustCompile(`^[ -~]*$`)
	rapid.Check(t, func(t *rapid.T) {
		got := LaTeX(rapid.String().Draw(t, "text"))
		if !printable.MatchString(got) || strings.Count(got, "{") != strings.Count(got, "}") {
			t.Fatalf("got %q", got)
		}
	})
}
