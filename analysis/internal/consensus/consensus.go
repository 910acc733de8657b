// Package consensus makes one entry of all that papers say about a work. References lower a title's capitals, shorten first names,
// cut lists of authors and are misread, but seldom all in the same way. So each field is settled on its own.
//
// It knows no database, and its result does not depend on the order of the references.
package consensus

import (
	"cmp"
	"maps"
	"slices"

	"github.com/markergraph/markergraph/internal/biblio/bib"
)

// Evidence is what is known of one work.
type Evidence struct {
	Linked     bib.Entry   // as the graph has it
	Own        *bib.Entry  // as its own file has it, if that is loaded
	Sentences  []string    // of that file, which are needed only if its title is Shouted
	Placed     bool        // the linked venue and year come from the file or from the user, and not from references
	FromUser   bool        // the user's metadata has a row for it
	References []bib.Entry // to it
	Names      []string    // of the markers that its title holds, as papers spell them
}

// Entry returns the best of each field.
func (e Evidence) Entry() bib.Entry {
	var best bib.Entry
	best.Title = e.title()
	best.Authors, best.Cut = e.authors()
	best.Venue, best.Year = e.imprint()
	best.DOI, best.ArXiv = e.identifiers(best.Year)
	if e.FromUser && e.Own != nil { // what differs from the file is the user's own
		if e.Linked.Title != e.Own.Title && !allCapitals(e.Own.Title) {
			best.Title = e.Linked.Title
		}
		if !slices.Equal(e.Linked.Authors, e.Own.Authors) {
			best.Authors, best.Cut = e.Linked.Authors, false
		}
	}
	return best
}

// sources returns the references and the work's own file or, if there are none, what the graph has.
func (e Evidence) sources() []bib.Entry {
	switch {
	case e.Own != nil:
		return append(slices.Clip(e.References), *e.Own)
	case len(e.References) == 0:
		return []bib.Entry{e.Linked}
	}
	return e.References
}

// poll counts the sources that give each value.
type poll[T cmp.Ordered] map[T]int

// add leaves out what is unknown.
func (p poll[T]) add(value T) {
	if value != *new(T) {
		p[value]++
	}
}

// winner returns the most given value, and of equals the least. It is the zero value if none was given.
func (p poll[T]) winner() T { return p.best(func(T) int { return 0 }) }

// best is the winner among the values of the highest merit.
func (p poll[T]) best(merit func(T) int) (best T) {
	if len(p) == 0 {
		return best
	}
	return slices.MinFunc(slices.Collect(maps.Keys(p)), func(a, b T) int { return cmp.Or(merit(b)-merit(a), p[b]-p[a], cmp.Compare(a, b)) })
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
