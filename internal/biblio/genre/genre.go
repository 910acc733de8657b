// Package genre tells from a title what sort of work it is.
package genre

import (
	"strings"

	"github.com/markergraph/markergraph/internal/text/pattern"
)

// surveyTitle matches a title in lower case. "Review" alone may be what a work is about.
var surveyTitle = pattern.MustCompile(`\bsurvey\b|\btutorial\b|\b(an?|the)( [\w-]+){0,3} (review|overview)( (of|on|and)\b|\W*$)|` +
	`^(review|overview) (of|on)\b|\b(systematic|literature|scoping) review\b`)

// Survey reports whether a title is that of a work that describes what others made.
func Survey(title string) bool { return surveyTitle.MatchString(strings.ToLower(title)) }
