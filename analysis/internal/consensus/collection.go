package consensus

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/biblio/venue"
)

// Collection knows how a large collection's works spell words and people. It makes the entries of an atlas, whose users cannot
// look at the references: so it mends what the other works can mend, and leaves out what is in doubt. Its zero value is empty.
type Collection struct {
	titles Dictionary
	people directory
}

// Learn takes one work.
func (c *Collection) Learn(title string, authors []string, loaded bool) {
	c.titles.Learn(title)
	c.people.learn(authors, loaded)
}

// Entry returns a work's entry, and false if the evidence is too garbled for one.
// A few references that give no authors may well have run into others, and so have their venue and year.
func (c *Collection) Entry(e Evidence, lexicon Lexicon) (bib.Entry, bool) {
	e = e.mendedBy(lexicon)
	best := lexicon.Mend(e.Entry())
	if e.Own != nil && len(e.References) == 0 && c.beforeAuthors(best.Title) != best.Title && e.ByGrobid {
		best.EtAl = len(best.Authors) > 0 // one of them was read into the title
	}
	best.Title = c.foundedTitle(best.Title, e)
	if !e.states("authors") {
		best, e = e.asPublished(best)
		best = c.people.foundedAuthors(wholeAuthors(best), e)
	}
	if best.Title == "" || e.Own == nil && len(e.References) < corroborating && len(best.Authors) == 0 {
		return bib.Entry{}, false
	}
	// A venue's name stands for many works, whose titles were not read.
	return best, legible(best.Title) && !venue.Known(best.Title)
}

// asPublished gives an entry the authors of the references that name its venue, if several of those agree on other people or another order.
// The entry would otherwise join a preprint's authors to a journal's name. It also returns the evidence for its authors.
func (e Evidence) asPublished(best bib.Entry) (bib.Entry, Evidence) {
	if best.Venue == "" || e.Own != nil && !e.ByGrobid {
		return best, e
	}
	published := Evidence{References: slices.DeleteFunc(slices.Clone(e.References), func(r bib.Entry) bool {
		return !strings.EqualFold(venueOf(r.Venue, e.Linked.Title), best.Venue)
	})}
	lists := published.authorLists()
	authors, cut := published.authors()
	agreeing, _ := beginning(authors, lists)
	if agreeing <= 1 || slices.ContainsFunc(lists, func(list []string) bool { return len(list) > 1 && fits(list, best.Authors) }) ||
		fits(authors, best.Authors) {
		return best, e
	}
	best.Authors, best.EtAl = respelled(authors, e.authorLists()), published.hasMoreAuthors(len(authors))
	best.Cut = cut && !best.EtAl
	return best, published
}

// fits reports whether a list could be made of some authors by leaving people out, or by adding them at its end.
func fits(list, authors []string) bool {
	found := 0
	for _, name := range authors {
		if found < len(list) && person.Skeleton(name) == person.Skeleton(list[found]) {
			found++
		}
	}
	return found == min(len(list), len(authors))
}

// mendedBy gives the sources their lost letters, so that "G?l" counts for "Gül" and not for "Gul".
func (e Evidence) mendedBy(lexicon Lexicon) Evidence {
	references := make([]bib.Entry, len(e.References))
	for i, r := range e.References {
		references[i] = r
		references[i].Authors = lexicon.Mend(r).Authors
	}
	if e.References = references; e.Own != nil {
		own := *e.Own
		own.Authors = lexicon.Mend(own).Authors
		e.Own = &own
	}
	return e
}
