package atlas

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/title"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// Work is a paper that the collection holds or cites.
type Work struct {
	ID, Title string
	Authors   []string
	Year      int
	Loaded    bool
}

const (
	// recentYears is how long before the collection's last paper a work counts as new. Older names have had time to be used.
	recentYears = 4
	// minTitleName is the fewest letters of a name that only a title shows. Shorter ones have namesakes in every field.
	minTitleName = 5
)

// FromTitles returns a marker for each new work whose title opens with a name, as in "ZorbNet: ...", that no marker with
// an origin has. Papers cite a new work for years before one uses its method. A name that two such works bear is left out.
func FromTitles(works []Work, markers []Marker) (added []Marker) {
	latest, bearers := 0, map[string]int{}
	for _, w := range works {
		if w.Loaded {
			latest = max(latest, w.Year)
		}
		bearers[names.Fold(nameInTitle(w.Title))]++
	}
	for _, m := range markers {
		for _, key := range m.Lookup {
			if m.Origin != "" {
				delete(bearers, key)
			}
		}
	}
	for _, w := range works {
		name, kind := nameInTitle(w.Title), marker.Method
		key := names.Fold(name)
		if len(key) < minTitleName || bearers[key] != 1 || w.Year < latest-recentYears {
			continue
		}
		if title.IsOfDataset(w.Title) {
			kind = marker.Dataset
		}
		added = append(added, Marker{Key: w.ID, Name: name, Kind: kind.String(), Lookup: []string{key}, Spelled: []int{1}, Origin: w.ID})
	}
	slices.SortFunc(added, func(a, b Marker) int { return strings.Compare(a.Key, b.Key) })
	return added
}

// nameInTitle returns the one word before a title's colon, or "". References lower its capitals, so it need not look coined.
func nameInTitle(text string) string {
	name, _, found := strings.Cut(text, ": ")
	if !found || strings.Contains(name, " ") {
		return ""
	}
	return name
}
