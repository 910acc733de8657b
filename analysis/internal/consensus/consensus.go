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
	"github.com/markergraph/markergraph/internal/biblio/ident"
	"github.com/markergraph/markergraph/internal/biblio/person"
)

// Evidence is what is known of one work.
type Evidence struct {
	Linked     bib.Entry   // as the graph has it, with identifiers that no other work has
	Stated     []string    // which of its title, authors, doi and arxiv the user's metadata gives
	Placed     bool        // its venue and year come from the file or from the user, and not from references
	Own        *bib.Entry  // as its own file has it, if that is loaded
	ByGrobid   bool        // GROBID read that file. It misreads many more first pages than the built-in reader.
	Sentences  []string    // of that file, which are needed only if its title is InCapitals
	References []bib.Entry // to it
	Listed     *bib.Entry  // as an atlas has it
	Names      []string    // of the markers that its title holds, as papers spell them
}

// listedWeight is how many references an atlas's entry counts for, as it is the best of many.
const listedWeight = 8

// Entry returns the best of each field. The user's metadata comes first, then the paper's own first page, and then references.
func (e Evidence) Entry() bib.Entry {
	if e.Listed != nil {
		e.References = append(slices.Repeat([]bib.Entry{*e.Listed}, listedWeight), e.References...)
	}
	e = e.withoutRunOn()
	best := bib.Entry{Title: e.Linked.Title, Authors: e.Linked.Authors, Splits: e.Linked.Splits}
	if !e.states("title") || e.Own != nil && (e.Linked.Title == e.Own.Title || allCapitals(e.Linked.Title)) {
		best.Title = e.title()
	}
	if !e.states("authors") {
		best.Authors, best.Cut = e.authors()
		if best.EtAl = e.hasMoreAuthors(len(best.Authors)); best.EtAl {
			best.Cut = false
		}
	}
	best.Venue, best.Year = e.venueAndYear()
	if !e.Placed && slices.Contains(best.Authors, best.Venue) { // a team, whose name was read as the venue too
		best.Venue = ""
	}
	if best.DOI, best.ArXiv = e.identifiers(best.Venue, best.Year); best.ArXiv != "" && ident.OfWholeBook(best.DOI) && !e.states("doi") {
		best.DOI = "" // it has lost its chapter's number
	}
	return best
}

// withoutRunOn drops one of two references if it has a year that the work cannot have, and more authors or another first one.
// It has run into its neighbour, and one other is too few to outvote it.
func (e Evidence) withoutRunOn() Evidence {
	const two = 2
	if len(e.References) != two {
		return e
	}
	for i, r := range e.References {
		other := e.References[1-i]
		if r.Year != 0 && e.plausibleYear(r.Year) == 0 && e.plausibleYear(other.Year) != 0 && hasStrangers(r, other) {
			if e.References = []bib.Entry{other}; !e.Placed && e.Linked.Venue == venueOf(r.Venue, e.Linked.Title) {
				e.Linked.Venue = ""
			}
			break
		}
	}
	return e
}

func hasStrangers(r, other bib.Entry) bool {
	if len(r.Authors) == 0 || len(other.Authors) == 0 {
		return false
	}
	return !other.EtAl && len(r.Authors) > len(other.Authors) || person.Skeleton(r.Authors[0]) != person.Skeleton(other.Authors[0])
}

func (e Evidence) states(field string) bool { return slices.Contains(e.Stated, field) }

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

// counter counts the sources that give each value.
type counter[T cmp.Ordered] map[T]int

// add leaves out what is unknown.
func (p counter[T]) add(value T) {
	if value != *new(T) {
		p[value]++
	}
}

// mostCommon returns the most given value, and of equals the least. It is the zero value if none was given.
func (p counter[T]) mostCommon() T { return p.best(func(T) int { return 0 }) }

// best is the most common among the values of the highest rank.
func (p counter[T]) best(rank func(T) int) (best T) {
	if len(p) == 0 {
		return best
	}
	return slices.MinFunc(slices.Collect(maps.Keys(p)), func(a, b T) int { return cmp.Or(rank(b)-rank(a), p[b]-p[a], cmp.Compare(a, b)) })
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
