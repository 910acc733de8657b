package metadata

import (
	"testing"

	"github.com/markergraph/markergraph/internal/text/pattern"
)

func TestIsServer(t *testing.T) {
	for _, text := range []string{
		"arXiv preprint", "Available online at www.bioRxiv.org", "CoRR", "CoRR abs/3101.00042", "Computing Research Repository", "HAL",
		"hal-0042", "SSRN Electronic Journal", "OpenReview.net", "Research Square", "e-prints", "OSF Preprints", "Under review",
		"IACR Cryptology ePrint Archive",
	} {
		if !isServer(text) {
			t.Errorf("refuses %q", text)
		}
	}
	for _, text := range []string{
		"ICLR, OpenReview.net", "Corrosion Letters", "Corr. Sci.", "Hal Doe Lectures", "Preprints of Tide Days", "",
	} {
		if isServer(text) {
			t.Errorf("takes %q", text)
		}
	}
}

func TestPatterns(t *testing.T) {
	for _, c := range []struct {
		pattern        *pattern.Pattern
		takes, refuses []string
	}{
		{
			pattern: serverDOI,
			takes:   []string{"10.48550/arxiv.3101.00042", "10.1101/2031.01.02", "10.2139/ssrn.42", "10.21203/rs.3", "10.36227/a"},
			refuses: []string{"10.1101/gr.42", "10.9999/10.48550/a", "10.2139/other"},
		},
		{
			pattern: style,
			takes:   []string{"it", "emph", "textbf", "mathcal", "scshape", "bfseries", "footnotesize", "xspace"},
			refuses: []string{"item", "LaTeX", "log", "size"},
		},
		{
			pattern: fileDirectory,
			takes:   []string{"jabref-meta: fileDirectory:papers;", `jabref-meta: fileDirectory-ann-host:C\:\\papers;`},
			refuses: []string{"jabref-meta: databaseType:bibtex;", "jabref-meta: fileDirectory:;", "jabref-meta: fileDirectory:papers"},
		},
		{
			pattern: texLetter,
			takes:   []string{`{\"u}`, `{\'{e}}`, `{\c{c}}`, `{\ss}`, `{\'\i}`},
			refuses: []string{`{\_}`, `{\&}`, `{u}`, `\"u`},
		},
		{
			pattern: others,
			takes:   []string{"Doe et al.", "Doe, et. al", "Doe and others", "Doe; …"},
			refuses: []string{"Doe Brothers", "Ann Metal", "others and Doe"},
		},
	} {
		for _, text := range c.takes {
			if !c.pattern.MatchString(text) {
				t.Errorf("%s refuses %q", c.pattern, text)
			}
		}
		for _, text := range c.refuses {
			if c.pattern.MatchString(text) {
				t.Errorf("%s takes %q", c.pattern, text)
			}
		}
	}
}
