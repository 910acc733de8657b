package ident

import (
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/venue"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// A paper appears from a year before its identifier was given to three years after. Any other belongs to another paper, or is misread.
const (
	maxYearsBefore = 1
	maxYearsAfter  = 3
)

// FitsYear reports whether a paper whose identifier was given in one year can have appeared in another. Either may be 0, for unknown.
func FitsYear(given, appeared int) bool {
	return given == 0 || appeared == 0 || given-maxYearsBefore <= appeared && appeared <= given+maxYearsAfter
}

// fiveDigitsFrom is the year from which arXiv's numbers have five digits.
const fiveDigitsFrom = 2015

// ArXivFits reports whether an arXiv id is whole, and can be that of a paper of some year.
func ArXivFits(id string, year int) bool {
	posted := ArXivYear(id)
	return (posted >= fiveDigitsFrom) == (len(id) == len("1501.00001")) && FitsYear(posted, year)
}

// DOIFits reports whether a DOI can be that of a paper of some venue and year.
func DOIFits(doi, venueName string, year int) bool {
	return MayBeOwnDOI(doi) && venue.MayHaveDOI(venueName, doi) && FitsYear(DOIYear(doi), year)
}

var (
	// datedDOI holds a year, as those of IEEE, Elsevier's journals, IJCAI, ISCA and the ACL Anthology do.
	datedDOI     = pattern.MustCompile(`^10\.(?:(?:1109/|1016/j\.|24963/|21437/)[a-z\d]*[a-z]\d*\.|18653/v1/)((?:19|20)\d\d)[./-]`)
	anthologyDOI = pattern.MustCompile(`^10\.(?:18653|3115)/v1/[a-z](\d\d)-`)
)

// DOIYear returns the year that a DOI spells, or 0.
func DOIYear(doi string) int {
	if digits := anthologyDOI.FirstGroup(strings.ToLower(doi)); digits != "" {
		return anthologyYear(digits)
	}
	return Year(datedDOI.FirstGroup(doi))
}
