package ident

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/text/pattern"
)

var (
	// sampleDOI is one that a template brings, or that ACM's library shows for a paper that has none.
	sampleDOI = pattern.MustCompile(`xxx|nnnn|0000000|1122445\.1122456|1234567|10\.475/123|10\.1145/\d{0,4}$|` +
		`10\.5555/\d{5,}\.\d+$|\.doi$|/doi$|\.$`)
	// wholeDOI refuses one that a line's end has cut.
	wholeDOI = pattern.MustCompile(`^10\.\d+/.*\d(.*\w)?$`)
)

// otherPrefixes are those of Zenodo, figshare, Dryad, OSF, ResearchGate and arXiv, whose DOIs are for data and for copies.
var otherPrefixes = []string{"10.5281/", "10.6084/", "10.5061/", "10.17605/", "10.13140/", "10.48550/"}

// MayBeOwnDOI reports whether a DOI can be a paper's own: it is no template's, and is not that of a data set or a copy.
func MayBeOwnDOI(doi string) bool {
	hasPrefix := func(prefix string) bool { return strings.HasPrefix(doi, prefix) }
	return !sampleDOI.MatchString(doi) && !slices.ContainsFunc(otherPrefixes, hasPrefix)
}

// OfWholeBook reports whether a DOI is that of a book by Springer. A chapter's adds an underscore and its number.
func OfWholeBook(doi string) bool {
	return strings.HasPrefix(doi, "10.1007/978-") && !strings.Contains(doi, "_")
}

// WholeDOI reports whether a DOI looks complete.
func WholeDOI(doi string) bool { return wholeDOI.MatchString(doi) }
