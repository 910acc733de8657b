package consensus

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/biblio/region"
	"github.com/markergraph/markergraph/internal/text/names"
)

// directory counts the works that each folded name, given name and surname stands on. It takes them from works that are only cited,
// since a first page also has places and institutions where its authors stand.
type directory struct {
	cited, given, family counter[string]
	loaded               counter[string] // the names on first pages
}

func (d *directory) learn(authors []string, loaded bool) {
	if d.cited == nil {
		*d = directory{cited: counter[string]{}, given: counter[string]{}, family: counter[string]{}, loaded: counter[string]{}}
	}
	if !loaded && len(authors) > 1 && hasSplitName(authors) {
		return
	}
	for _, name := range authors {
		if loaded {
			d.loaded.add(names.Fold(name))
			continue
		}
		d.cited.add(names.Fold(name))
		if strings.Contains(name, " ") {
			d.given.add(names.Fold(firstWord(name)))
			d.family.add(person.Surname(name))
		}
	}
}

// foundedAuthors returns an entry whose list of authors ends before the first doubtful name.
func (d *directory) foundedAuthors(best bib.Entry, e Evidence) bib.Entry {
	if e.Own != nil && !e.ByGrobid {
		return best
	}
	lists := e.authorLists()
	var cited [][]string
	for _, r := range e.References {
		if list := people(r.Authors); len(list) > 0 {
			cited = append(cited, list)
		}
	}
	for at, name := range best.Authors {
		onlyOwn := e.Own != nil && !slices.ContainsFunc(cited, func(list []string) bool { return holds(list, name) })
		support, against := votesFor(best.Authors, at, lists)
		switch {
		case onlyOwn && at > 0 && d.strayOnFirstPage(name, len(cited) > 0 && at == len(best.Authors)-1):
			last := at == len(best.Authors)-1
			best.Authors, best.Cut, best.EtAl = best.Authors[:at], last, !last
			return best
		case against >= max(1, support), isReversed(name, at, lists),
			d.garbled(name, support, oneIf(e.Own == nil)), d.loweredInitials(name, best.Authors):
			return endingBefore(best, at)
		}
	}
	return best
}

const (
	// usualRole is how many times as often a word must be a given name as a surname, or the other way round, to be taken for one.
	usualRole = 10
	// strayPages is how many first pages have a name, which no cited work has, before it is taken for a building's or a town's.
	strayPages = 10
	// mostInitials is the length of a word that may be initials which have lost their capitals. With a vowel, it is shorter.
	mostInitials = 4
)

// garbled reports whether a name that few sources give is back to front, or lacks one of its parts. Own is how often it was learned
// from its own work.
func (d *directory) garbled(name string, sources, own int) bool {
	if sources >= corroborating {
		return false
	}
	first, last := names.Fold(firstWord(name)), person.Surname(name)
	if !strings.Contains(name, " ") {
		return d.family[last] >= usualRole*max(1, d.cited[last])
	}
	if person.IsOrganisation(name) {
		return false
	}
	endsInGivenName := d.given[last] >= usualRole*max(1, d.family[last])
	if hasInitialsOnly(name) {
		return endsInGivenName
	}
	opensWithSurname := d.family[first] >= usualRole*max(1, d.given[first])
	reversed := d.cited[last+first] > d.cited[first+last] && (opensWithSurname && d.given[last] > d.family[last] || endsInGivenName)
	return reversed || endsInGivenName && sources <= 1 && d.cited[names.Fold(name)] <= own
}

// isReversed reports whether several lists have a name's first word as the surname in its place, with the initial of its last,
// and none has the initial of its first. References with initials are seldom turned round, and those with full names often are.
func isReversed(name string, at int, lists [][]string) bool {
	first, last, _ := strings.Cut(name, " ")
	turned := 0
	for _, list := range lists {
		if at < len(list) && hasInitialsOnly(list[at]) {
			if person.Same(list[at], name) {
				return false
			}
			turned += oneIf(last != "" && person.Same(list[at], last+" "+first))
		}
	}
	return turned > 1
}

// loweredInitials reports whether a short first word is hardly anybody's name, and stands in a list with initials: "Saa Doe".
func (d *directory) loweredInitials(name string, authors []string) bool {
	first := firstWord(name)
	if first == name || hasInitialsOnly(name) || len(first) >= mostInitials || d.given[names.Fold(first)] > corroborating {
		return false
	}
	return slices.ContainsFunc(authors, hasInitialsOnly)
}

// strayOnFirstPage reports whether a name that only a first page gives may be an affiliation, or has run into one. No cited work has it.
// It is also stray if it is the last, and the work's references end before it.
func (d *directory) strayOnFirstPage(name string, afterReferences bool) bool {
	key, words := names.Fold(name), strings.Fields(name)
	if d.cited[key] > 0 {
		return false
	}
	last := len(words) - 1
	newGivenName, newSurname := d.given[names.Fold(words[0])] == 0, d.family[person.Surname(name)] == 0
	fused := last > 1 && !strings.Contains(name, ".") && (d.isPerson(words[:last]) || d.isPerson(words[1:]))
	place := region.Named(strings.Join(names.Words(name), " ")) != "" || d.loaded[key] >= strayPages
	return afterReferences || newGivenName && newSurname || fused || place || person.IsOrganisation(strings.ToUpper(name))
}

func (d *directory) isPerson(words []string) bool {
	return d.cited[names.Fold(strings.Join(words, ""))] > 0
}

// votesFor counts the lists that have an author, and those that have another person in that place.
// A lone surname, which is what is left of a label such as "Doe et al.", is no other person, nor is a team's other name.
func votesFor(authors []string, at int, lists [][]string) (support, against int) {
	for _, list := range lists {
		switch {
		case holds(list, authors[at]):
			support++
		case at >= len(list) || holds(authors, list[at]) || halfAPerson(list[at]):
		case !person.IsOrganisation(list[at]) || !person.IsOrganisation(authors[at]):
			against++
		}
	}
	return support, against
}

func holds(list []string, name string) bool {
	return slices.ContainsFunc(list, func(other string) bool { return person.Same(name, other) })
}
