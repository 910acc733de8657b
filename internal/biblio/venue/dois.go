package venue

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

//go:embed dois.tsv
var doiTable string

// doiBeginnings holds how each venue's DOIs begin. A star stands for a year.
var doiBeginnings = sync.OnceValue(func() map[string][]string {
	all := map[string][]string{}
	for line := range strings.Lines(doiTable) {
		if name, list, _ := strings.Cut(line, "\t"); !strings.HasPrefix(name, "#") {
			all[name] = strings.Fields(list)
		}
	}
	return all
})

// exampleRegistrants are the prefixes of examples and tests. They are no publisher's, so they tell no venue.
var exampleRegistrants = []string{"10.0000", "10.1000", "10.1234", "10.5555", "10.9999"}

// MayHaveDOI reports whether a paper of a venue can have a DOI. It is true of any venue whose DOIs are not known.
func MayHaveDOI(name, doi string) bool {
	beginnings, known := doiBeginnings()[name]
	registrant, _, _ := strings.Cut(doi, "/")
	return !known || slices.Contains(exampleRegistrants, registrant) || slices.ContainsFunc(beginnings, func(beginning string) bool {
		before, after, _ := strings.Cut(beginning, "*")
		rest, found := strings.CutPrefix(doi, before)
		return found && strings.HasPrefix(strings.TrimLeft(rest, "0123456789"), after)
	})
}
