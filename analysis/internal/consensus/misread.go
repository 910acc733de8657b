package consensus

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

var (
	// straySign matches an accent that stands beside its letter, and the signs of an address, a title or a formula.
	straySign = pattern.MustCompile("[´`¨ˆ˜¸ˇ˘˙˚˝¯^~:;/\\\\=<>{}()\"“”]|(^| )\\pM|\\p{Ll}{4}['’]\\p{Ll}$")
	// brokenSurname ends in a syllable, as "Lib-era" does. It may also be a double name that has lost a capital, so it cannot be mended.
	brokenSurname = pattern.MustCompile(` \p{Lu}\p{Ll}+-\p{Ll}{2,4}$`)
	// lateInitial follows two whole words, where a second name has begun: "Ada Doe B. Roe".
	lateInitial = pattern.MustCompile(`^\pL{2,} \pL{2,} \p{Lu}\.`)
)

// wholeAuthors returns an entry whose list of authors ends before the first name that was misread.
func wholeAuthors(e bib.Entry) bib.Entry {
	at := slices.IndexFunc(e.Authors, func(name string) bool { return misread(name) || len(e.Authors) > 1 && halfAPerson(name) })
	if at < 0 {
		return e
	}
	return endingBefore(e, at)
}

func endingBefore(e bib.Entry, author int) bib.Entry {
	e.Authors, e.Cut, e.EtAl = e.Authors[:author], false, author > 0
	return e
}

// misread reports whether a name has lost a character, or is written as nobody's is.
func misread(name string) bool {
	if DamagedName(name) || straySign.MatchString(name) {
		return true
	}
	if person.IsOrganisation(name) {
		return lateInitial.MatchString(name) || hasInitialsOnly(name)
	}
	words := strings.Fields(name)
	last := len(words) - 1
	surnameTwice := last > 1 && words[last] == words[last-1] && !hasInitialsOnly(words[last])
	return surnameTwice || brokenSurname.MatchString(name)
}

// halfAPerson is true of one word that does not look like an organisation's name.
func halfAPerson(name string) bool {
	return !strings.Contains(name, " ") && !names.Coined(name) && !person.IsOrganisation(name)
}
