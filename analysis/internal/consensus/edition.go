package consensus

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/biblio/ident"
	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/biblio/title"
)

// A work's preprint, conference paper and journal article may differ in title and authors. An atlas's entry is of the edition
// whose venue it names.

// published returns the references that name a venue.
func (e Evidence) published(place string) []bib.Entry {
	return slices.DeleteFunc(slices.Clone(e.References), func(r bib.Entry) bool {
		return place == "" || !strings.EqualFold(venueOf(r.Venue, e.Linked.Title), place)
	})
}

// underPublishedTitle gives the work the title of the references that name its venue, if several agree on another and hardly any has
// the linked one. A title that holds the other was only cut, or has run on.
func (e Evidence) underPublishedTitle(best bib.Entry) (_ Evidence, retitled bool) {
	if e.Own != nil || e.states("title") {
		return e, false
	}
	keys, spellings, linked := counter[string]{}, counter[string]{}, title.Key(e.Linked.Title)
	published := e.published(best.Venue)
	for _, r := range published {
		keys.add(title.Key(r.Title))
	}
	usual := keys.mostCommon()
	if keys[usual] < max(corroborating, misspeltShare*keys[linked]) || strings.Contains(usual, linked) || strings.Contains(linked, usual) {
		return e, false
	}
	for _, r := range published {
		if title.Key(r.Title) == usual {
			spellings.add(r.Title)
		}
	}
	if e.Linked.Title = spellings.mostCommon(); ident.ArXivYear(e.Linked.ArXiv) > best.Year { // a later paper, of its own title
		e.Linked.ArXiv = ""
	}
	return e, true
}

// asPublished gives an entry the authors of the references that name its venue, if several of those agree on other people or another order.
// It also returns the evidence for its authors.
func (e Evidence) asPublished(best bib.Entry) (bib.Entry, Evidence) {
	if best.Venue == "" || e.Own != nil && !e.ByGrobid {
		return best, e
	}
	published := Evidence{References: e.published(best.Venue)}
	lists := published.authorLists()
	authors, cut := published.authors()
	agreeing, _ := beginning(authors, lists)
	// Few references may all have lost an author between others. More show that this edition lacks that author.
	confirms := func(list []string) bool {
		return fits(list, best.Authors) && (agreeing < corroborating || fits(list, best.Authors[:min(len(list), len(best.Authors))]))
	}
	if agreeing <= 1 || confirms(authors) || slices.ContainsFunc(lists, func(list []string) bool { return len(list) > 1 && confirms(list) }) {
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
