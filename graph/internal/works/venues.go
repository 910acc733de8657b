package works

import "github.com/markergraph/markergraph/internal/biblio/venue"

// unifyVenues gives a venue one name, whether papers and metadata write it in full or in short.
func unifyVenues(all []*Work) {
	counts := map[string]int{}
	for _, w := range all {
		if w.Venue != "" {
			counts[w.Venue]++
		}
	}
	unified := venue.Unify(counts)
	for _, w := range all {
		w.Venue = unified[w.Venue]
	}
}
