package consensus

import (
	"github.com/markergraph/markergraph/internal/biblio/bib"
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
	best := e.Entry()
	if published, retitled := e.underPublishedTitle(best); retitled {
		e, best = published, published.Entry()
	}
	best = lexicon.Mend(best)
	if e.Own != nil && len(e.References) == 0 && c.beforeAuthors(best.Title) != best.Title && e.ByGrobid {
		best.EtAl = len(best.Authors) > 0 // one of them was read into the title
	}
	best.Title = c.foundedTitle(best.Title, e)
	if !e.states("authors") {
		best, e = e.asPublished(best)
		best.Authors = withoutTitle(best.Authors, best.Title)
		best = c.people.foundedAuthors(wholeAuthors(best), e)
	}
	if best.Title == "" || e.Own == nil && len(e.References) < corroborating && len(best.Authors) == 0 {
		return bib.Entry{}, false
	}
	// A venue's name stands for many works, whose titles were not read.
	return best, legible(best.Title) && !venue.Known(best.Title)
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
