package header

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/ident"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

var (
	// ownDOI opens a line that gives the paper's DOI. One within a sentence is another work's.
	ownDOI    = pattern.MustCompile(`^(?i:doi\b|digital object identifier|(?:https?://)?(?:dx\.)?doi\.(?:acm\.)?org/)`)
	brokenDOI = pattern.MustCompile(`(10\.\d{4,9}/(?:\S*[./_-])?) ([a-z]*\d\S*)`)
	// chapterDOI has lost the underscore before the chapter's number, which TeX draws as a rule.
	chapterDOI = pattern.MustCompile(`(10\.1007/978-[\d-]+) (\d{1,3})\b`)
)

// doiIn returns the DOI in a text, mended if a line's end broke it, unless it cannot be a paper's own.
func doiIn(text string) string {
	if !strings.Contains(text, "10.") {
		return ""
	}
	doi := ident.DOI(chapterDOI.ReplaceAllString(brokenDOI.ReplaceAllString(text, "$1$2"), "${1}_$2"))
	if !ident.MayBeOwnDOI(doi) {
		return ""
	}
	return doi
}

// likeliestDOI returns the first DOI in the texts that is not the mere beginning of a later one.
func likeliestDOI(texts []string) string {
	var all []string
	for _, text := range texts {
		if doi := doiIn(text); doi != "" {
			all = append(all, doi)
		}
	}
	for _, doi := range all {
		if !slices.ContainsFunc(all, func(other string) bool { return len(other) > len(doi) && strings.HasPrefix(other, doi) }) {
			return doi
		}
	}
	return ""
}

// namingDOIs spell the venue and the year: those of IEEE's conferences, the ACL Anthology and IJCAI.
var namingDOIs = []*pattern.Pattern{
	pattern.MustCompile(`^10\.1109/(?P<venue>[a-z]+)\d*\.(?P<year>` + anyYear + `)\.`),
	pattern.MustCompile(`^10\.18653/v1/(?P<year>` + anyYear + `)\.(?P<venue>[a-z]+)-`),
	pattern.MustCompile(`^10\.24963/(?P<venue>[a-z]+)\.(?P<year>` + anyYear + `)/`),
}

func citationInDOI(doi string) citation {
	for _, naming := range namingDOIs {
		if m := naming.FindStringSubmatch(doi); m != nil {
			return citation{venue: m[naming.SubexpIndex("venue")], year: ident.Year(m[naming.SubexpIndex("year")]), form: asName}
		}
	}
	return citation{}
}
