// Package venue gives the many spellings of a conference or journal one name, and its CCF tier.
package venue

import (
	_ "embed"
	"regexp"
	"strings"
	"sync"

	"github.com/markergraph/markergraph/internal/names"
)

//go:embed venues.tsv
var table string

type venue struct {
	name, tier string
	pattern    *regexp.Regexp
}

var venues = sync.OnceValue(func() []venue {
	var all []venue
	for line := range strings.Lines(table) {
		if f := strings.Split(strings.TrimSpace(line), "\t"); line[0] != '#' {
			all = append(all, venue{f[0], f[1], regexp.MustCompile(f[2])})
		}
	}
	return all
})

var workshop = regexp.MustCompile(`\bworkshops?\b|\b(cvpr|iccv|eccv|wacv)w\b`)

const workshops = " Workshops"

// Find returns the usual abbreviation of the venue that text names, or "". A conference's
// workshops are a venue of their own.
func Find(text string) string {
	words := strings.Join(names.Words(text), " ")
	if words == "" {
		return ""
	}
	for _, v := range venues() {
		if strings.EqualFold(v.name, text) {
			return v.name
		}
	}
	for _, v := range venues() {
		if v.pattern.MatchString(words) {
			if v.tier != "" && workshop.MatchString(words) {
				return v.name + workshops
			}
			return v.name
		}
	}
	return ""
}

// Tier returns A, B or C for a name that Find gives, or "" if the CCF does not list it.
func Tier(name string) string {
	for _, v := range venues() {
		if v.name == name {
			return v.tier
		}
	}
	return ""
}
