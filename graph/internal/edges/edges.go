// Package edges makes the relationships that start at a work, from the work, its naming of markers, and its sentences.
//
// Each type of relationship is a struct in types.go, and has a function here that finds those of one work. A new type is added to
// kinds, and gets its statement in cypher/link/put_edges. The package knows no database.
package edges

import (
	"maps"
	"slices"

	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/graph/internal/scores"
	"github.com/markergraph/markergraph/graph/internal/works"
)

// Start is a work, with what it does with the markers.
type Start struct {
	*works.Work
	Naming *markers.Naming // nil for a work that is only cited, and may have introduced nothing
	Scores *scores.Paper   // nil for a work that is only cited
}

// kinds lists each type of relationship, with the function that finds those of a work.
var kinds = []struct {
	example   Edge
	find      func(s Start, sentences []string) []Edge
	evenCited bool // a work that is only cited can have them
}{
	{example: Proposes{}, find: proposes, evenCited: true},
	{example: PublishedIn{}, find: publishedIn},
	{example: From{}, find: from},
	{example: Affiliated{}, find: affiliated},
	{example: Uses{}, find: uses},
	{example: Cites{}, find: cites},
	{example: Reports{}, find: reports},
	{example: Addresses{}, find: addresses},
}

// Types returns the types of all relationships that linking writes.
func Types() (types []string) {
	for _, kind := range kinds {
		types = append(types, kind.example.Type())
	}
	return types
}

// Edges returns the relationships that start at the work, in a fixed order. It needs the sentences of the file in use.
func (s Start) Edges(sentences []string) []Edge {
	if s.Naming == nil {
		return nil
	}
	var all []Edge
	for _, kind := range kinds {
		if s.Source != nil || kind.evenCited {
			all = append(all, kind.find(s, sentences)...)
		}
	}
	return all
}

func proposes(s Start, _ []string) (all []Edge) {
	for _, p := range s.Naming.Proposals {
		all = append(all, Proposes{p})
	}
	return all
}

func publishedIn(s Start, _ []string) []Edge {
	if s.Venue == "" {
		return nil
	}
	return []Edge{PublishedIn{Venue: s.Venue}}
}

func from(s Start, _ []string) (all []Edge) {
	for _, code := range s.Countries {
		all = append(all, From{Country: code, First: code == s.FirstCountry})
	}
	return all
}

func affiliated(s Start, _ []string) (all []Edge) {
	for _, a := range s.Affiliations {
		all = append(all, Affiliated{a})
	}
	return all
}

// uses sums up the spellings of each marker, and keeps the markers that the paper uses.
func uses(s Start, sentences []string) (all []Edge) {
	var named []Uses
	for u := range s.Naming.Uses() {
		if len(named) == 0 || named[len(named)-1].Marker != u.Marker {
			named = append(named, Uses{Marker: u.Marker})
		}
		own := &named[len(named)-1]
		own.Merge(u.Counts)
		if u.Used() && !slices.Contains(own.Forms, u.Spelling) {
			own.Forms = append(own.Forms, u.Spelling)
		}
	}
	meetings := comparisons(s.Scores)
	for _, u := range named {
		if u.Used() {
			u.Evidence, u.Comparisons = sentences[u.Sentence], meetings[u.Marker]
			u.Versus = u.Versus || u.Comparisons&meetings[ownRow] != 0
			all = append(all, u)
		}
	}
	return all
}

func reports(s Start, _ []string) (all []Edge) {
	for score := range s.Scores.Scores() {
		all = append(all, Reports{score})
	}
	return all
}

func addresses(s Start, _ []string) (all []Edge) {
	for i, key := range s.Scores.Tasks() {
		all = append(all, Addresses{Task: key, Main: i == 0})
	}
	return all
}

// cites gives each other work in the bibliography one relationship, with one vote for each marker that it is cited for.
func cites(s Start, sentences []string) (all []Edge) {
	cited := map[*works.Work]*Cites{}
	for _, w := range s.Source.References {
		if w != nil && w != s.Work {
			cited[w] = &Cites{Paper: w.ID}
		}
	}
	for v := range s.Naming.Votes() {
		if c := cited[s.Source.References[v.Reference]]; !slices.Contains(c.Markers, v.Marker) {
			c.Markers = append(c.Markers, v.Marker)
			c.Evidence = append(c.Evidence, sentences[v.Sentence])
		}
	}
	for _, w := range slices.SortedFunc(maps.Keys(cited), works.ByID) {
		all = append(all, *cited[w])
	}
	return all
}
