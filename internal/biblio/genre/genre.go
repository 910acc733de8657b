// Package genre tells from a title what sort of work it is.
package genre

import (
	"regexp"
	"strings"
)

// surveyTitle matches a title in lower case. "Review" alone may be what a work is about.
var surveyTitle = regexp.MustCompile(`\bsurvey\b|\btutorial\b|\b(an?|the)( [\w-]+){0,3} (review|overview)( (of|on|and)\b|\W*$)|` +
	`^(review|overview) (of|on)\b|\b(systematic|literature|scoping) review\b`)

// Survey reports whether a title is that of a work that describes what others made.
func Survey(title string) bool {
	title = strings.ToLower(title)
	mayBe := strings.Contains(title, "survey") || strings.Contains(title, "tutorial") || strings.Contains(title, "view")
	return mayBe && surveyTitle.MatchString(title) // the pattern is slow, and most titles have none of its words
}
