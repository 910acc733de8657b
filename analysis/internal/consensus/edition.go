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

// underPublishedTitle gives a work that is only cited the title of the references that name its venue, if they agree on another.
// A title that holds the other was only cut, or has run on. A first page stands, unless GROBID has lost its first sign.
func (e Evidence) underPublishedTitle(best bib.Entry) (_ Evidence, retitled bool) {
	linked := title.Key(e.Linked.Title)
	if e.states("title") {
		return e, false
	}
	if e.Own != nil {
		cited := otherTitle(e.References, e.Linked.Title)
		if key := title.Key(cited); e.ByGrobid && key != "" && key[1:] == linked {
			e.Linked.Title, retitled = cited, true
		}
		return e, retitled
	}
	published := otherTitle(e.published(best.Venue), e.Linked.Title)
	if key := title.Key(published); strings.Contains(key, linked) || strings.Contains(linked, key) {
		return e, false
	}
	if e.Linked.Title = published; ident.ArXivYear(e.Linked.ArXiv) > best.Year { // a later paper, of its own title
		e.Linked.ArXiv = ""
	}
	return e, true
}

// otherTitle returns the title that several references give, and many more than give a known one, or "".
func otherTitle(references []bib.Entry, known string) string {
	keys, spellings := counter[string]{}, counter[string]{}
	for _, r := range references {
		keys.add(title.Key(r.Title))
	}
	usual := keys.mostCommon()
	if keys[usual] <= 1 || keys[usual] < misspeltShare*keys[title.Key(known)] {
		return ""
	}
	for _, r := range references {
		if title.Key(r.Title) == usual {
			spellings.add(r.Title)
		}
	}
	return spellings.mostCommon()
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
