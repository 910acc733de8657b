package header

import (
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/ident"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

var (
	// notYear holds numbers that only look like years: a link, a DOI, a range of pages, an ISSN.
	notYear = pattern.MustCompile(`(?:https?:|www\.|10\.\d{4,}/)\S*|\d+ ?[–-] ?\d{3,}\S*|^\d{3,4} (?:IEEE [TJ]|\|)|(?i:article|pp?\.) \d+`)
	year    = pattern.MustCompile(`\b` + anyYear + `\b`)
	inParts = pattern.MustCompile(`\((` + anyYear + `)\)|\b` + month + `,? (?:\d{1,2}, )?(` + anyYear + `)\b`)

	// yearStatements give the year of publication where no issue is named, the surest first. Receipt and deposit say nothing of it.
	yearStatements = []*pattern.Pattern{
		pattern.MustCompile(`(?i)(?:published(?: online)?|date of publication|publication date|available online):? ` +
			`(?:\d{1,2} )?` + month + ` (?:\d{1,2}, )?(` + anyYear + `)`),
		pattern.MustCompile(`(?:©|[Ⓒⓒ]|\(c\)|Copyright|(?:^|[ ⃝-])c\b)\W{0,4}(?:[\pL ().,-]{3,90} )?(` + anyYear + `)\b`),
		pattern.MustCompile(`(?i)\baccepted:? (?:\d{1,2} )?` + month + ` (?:\d{1,2}, )?(` + anyYear + `)`),
	}
	// dateLine is a date and nothing else, as it stands under the authors.
	dateLine = pattern.MustCompile(`^(?:Dated?: )?(?:\d{1,2} )?` + month + ` (?:\d{1,2}(?:st|nd|rd|th)?,? )?(` + anyYear + `)$`)
)

// yearIn returns the year of a citation. One in brackets or after a month is surer than a bare number, which can be a page's.
func yearIn(text string) int {
	if m := inParts.FindStringSubmatch(text); m != nil {
		return ident.Year(m[1] + m[2])
	}
	return ident.Year(year.FindString(notYear.ReplaceAllString(text, " ")))
}

func hasDate(text string) bool { return inParts.MatchString(text) }

// statedYear returns the year in which the texts say that the paper was published, or 0.
func statedYear(texts []string) int {
	for _, statement := range yearStatements {
		for _, text := range texts {
			if !strings.Contains(text, "20") && !strings.Contains(text, "19") {
				continue
			}
			if m := statement.FindStringSubmatch(text); m != nil {
				return ident.Year(m[1])
			}
		}
	}
	return 0
}

// datedYear returns the year of a date that stands alone, or 0.
func datedYear(texts []string) int {
	for _, text := range texts {
		if m := dateLine.FindStringSubmatch(text); m != nil {
			return ident.Year(m[1])
		}
	}
	return 0
}
