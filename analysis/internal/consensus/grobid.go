package consensus

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/text/token"
)

var (
	// tightDash has lost the space after it, as in "BIER -Boosting", and looseHyphen has kept that of a line's end.
	tightDash   = pattern.MustCompile(`(\S) -(\pL)`)
	looseHyphen = pattern.MustCompile(`(\pL-) (\p{Lu})`)
	// raisedDigit was a superscript in a title's name, and has got spaces: "Z 2 Net:", "Z 2 -Net:", "ZORB 3 :". So has "ZORB -5:".
	raisedDigit = pattern.MustCompile(`^(\pL{1,5} (\d( \pL{1,4}| -\pL+| )|-\d+)|\pL \d \S+):`)
	// loweredDigit was a subscript, as in "L 0".
	loweredDigit = pattern.MustCompile(`( [B-HJ-Z]) (\d(?: |$))`)
	// twoSurnames follow a given name and an initial.
	twoSurnames = pattern.MustCompile(`^\pL{2,} \p{Lu}\. \pL{4,} \pL{2,}$`)
	// loweredCapital is the one within "McCallum" or "O'Gorman".
	loweredCapital = pattern.MustCompile(`\b(Mc|O ?['’])\p{Ll}`)
)

// FromGrobid returns a reference or a header without what GROBID is known to misread.
func FromGrobid(e bib.Entry) bib.Entry {
	e.Title = raisedDigit.ReplaceAllStringFunc(e.Title, func(name string) string { return strings.ReplaceAll(name, " ", "") })
	e.Title = looseHyphen.ReplaceAllString(tightDash.ReplaceAllString(e.Title, "$1 - $2"), "$1$2")
	e.Title = loweredDigit.ReplaceAllString(e.Title, "$1$2")
	authors := make([]string, len(e.Authors))
	for i, name := range e.Authors {
		authors[i] = loweredCapital.ReplaceAllStringFunc(withRaisedInitials(name), func(start string) string {
			letters := []rune(strings.ReplaceAll(start, " ", ""))
			return string(letters[:len(letters)-1]) + strings.ToUpper(string(letters[len(letters)-1:]))
		})
	}
	e.Authors = withoutTitle(withoutEditors(withoutRepeat(people(authors))), e.Title)
	if len(e.Authors) > 0 && garbled(e.Authors) {
		e.Authors = nil
	}
	return e
}

// shortNames have no vowel, and yet are no initials.
var shortNames = token.Set("Ng Md Jr Sr St Mc Th Ch Ph Dr Chr")

// withRaisedInitials gives initials their capitals back, where they have no vowel: "Ada Hs Doe".
func withRaisedInitials(name string) string {
	words := strings.Split(name, " ")
	for i, word := range words[:len(words)-1] {
		consonants := len(word) <= mostInitials && isASCII(word) && !strings.ContainsAny(word, "aeiouyAEIOUY?.-'")
		if consonants && capitals(word) == 1 && !shortNames[word] {
			words[i] = strings.Join(strings.Split(strings.ToUpper(word), ""), " ")
		}
	}
	return strings.Join(words, " ")
}

// garbled reports whether a list was parted at the wrong words, which gives most people their neighbours' names:
// "R Jacob; Geoff Gardner; David Pleiss; Bindel", or "T Boris; Anatoli B Juditsky Polyak".
func garbled(list []string) bool {
	first := list[0]
	if len(list) > 1 && halfAPerson(first) || hasSplitName(list) || hasInitialsOnly(first) && person.IsOrganisation(first) {
		return true
	}
	for i, name := range list {
		twice := i > 0 && name == list[i-1] && !hasInitialsOnly(name)
		if twice || endsInParticle(name) || len([]rune(person.Surname(name))) == 1 || hasInitialsOnly(first) && twoSurnames.MatchString(name) {
			return true
		}
	}
	return false
}

// withoutTitle drops a last author that is made of the title's words, as "Gan Wasserstein" is.
func withoutTitle(list []string, title string) []string {
	last, inTitle := len(list)-1, names.Words(title)
	if last > 0 && !slices.ContainsFunc(names.Words(list[last]), func(word string) bool { return !slices.Contains(inTitle, word) }) {
		return list[:last]
	}
	return list
}

// withoutRepeat drops a last author who stands further up too, with a given name. That is the corresponding author, from a footnote.
func withoutRepeat(list []string) []string {
	if last := len(list) - 1; last > 1 && !hasInitialsOnly(list[last]) && slices.Contains(list[:last-1], list[last]) {
		return list[:last]
	}
	return list
}

func hasInitialsOnly(name string) bool { return strings.HasSuffix(firstWord(name), ".") }

// withoutEditors cuts a list where it turns from given names to initials for good. NeurIPS's own entries name its editors so.
func withoutEditors(list []string) []string {
	const fewestEditors = 3
	at := slices.IndexFunc(list, hasInitialsOnly)
	if at > 0 && len(list)-at >= fewestEditors && !slices.ContainsFunc(list[at:], func(name string) bool { return !hasInitialsOnly(name) }) {
		return list[:at]
	}
	return list
}
