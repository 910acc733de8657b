package consensus

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/text/names"
)

const (
	// scholarList is where Google Scholar cuts a list of authors, and so where most references do.
	scholarList = 10
	// readList is where the reading of a reference stops.
	readList = 100
	// surelyWhole is how many references must stop at such a place for the list to end there: one of them would have gone on.
	surelyWhole = 8
	// A list goes on if a third as many sources go on as stop. Where they stop after "et al.", fewer will do that add several names.
	// One or two more names in few sources are a misread title or affiliation.
	goOnShare    = 3
	severalNames = 3
)

// authors follows the surnames that most sources give at each place, and takes each person's fullest spelling.
func (e Evidence) authors() (authors []string, cut bool) {
	var lists [][]string
	for _, s := range e.sources() {
		if list := people(s.Authors); len(list) > 0 {
			lists = append(lists, list)
		}
	}
	lists = wellParted(lists)
	for place := 0; ; place++ {
		going := agreeingAt(lists, place)
		if !goesOn(lists, going, place) {
			break
		}
		lists = going
		authors = append(authors, fullest(lists, place))
	}
	ownList := e.Own != nil && len(e.Own.Authors) == len(authors)
	return authors, len(authors) == readList || len(authors) == scholarList && len(lists) < surelyWhole && !ownList
}

// wellParted drops the lists with a person of one word, if another is about as long and has none. GROBID often parts a list at the
// wrong words, and alike in many references, which leaves the last word over.
func wellParted(lists [][]string) [][]string {
	misread := func(list []string) bool {
		return slices.ContainsFunc(list[1:], func(name string) bool { return !strings.Contains(name, " ") })
	}
	whole := longest(slices.DeleteFunc(slices.Clone(lists), misread))
	return slices.DeleteFunc(lists, func(list []string) bool { return misread(list) && whole >= len(list)-1 })
}

// agreeingAt returns the lists that have the most usual surname at a place. Of equally usual ones, the longest list's counts.
func agreeingAt(lists [][]string, place int) [][]string {
	surnames, groups := poll[string]{}, map[string][][]string{}
	for _, list := range lists {
		if len(list) > place {
			surname := person.Skeleton(list[place])
			surnames[surname]++
			groups[surname] = append(groups[surname], list)
		}
	}
	return groups[surnames.best(func(surname string) int { return surnames[surname]*(readList+1) + longest(groups[surname]) })]
}

func longest(lists [][]string) (most int) {
	for _, list := range lists {
		most = max(most, len(list))
	}
	return most
}

func goesOn(lists, going [][]string, place int) bool {
	stopping := 0
	for _, list := range lists {
		stopping += oneIf(len(list) == place)
	}
	switch {
	case len(going) == 0:
		return false
	case stopping == 0 || place == scholarList && (len(going) > 1 || stopping < surelyWhole):
		return true
	case len(going) == 1:
		return stopping == 1 || stopping <= goOnShare && len(going[0])-place >= severalNames
	}
	return len(going)*goOnShare >= stopping || longest(going)-place >= severalNames && len(going)*strayShare >= stopping*goOnShare
}

// fullest returns the spelling at a place that is whole, has a first name and has its accents, as far as any does.
func fullest(lists [][]string, place int) string {
	spellings, initials := poll[string]{}, poll[string]{}
	for _, list := range lists {
		spellings.add(list[place])
		initials.add(initial(list[place]))
	}
	usual := initials.winner()
	return spellings.best(func(name string) (merit int) {
		first, _, _ := strings.Cut(name, " ")
		for _, quality := range []bool{
			spellings[name]*strayShare >= len(lists),
			!DamagedName(name),
			initial(name) == usual || usual == "",
			!strings.Contains(first, "."),
			name != strings.ToUpper(name),
			strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII && unicode.IsLetter(r) }),
		} {
			merit = 2*merit + oneIf(quality)
		}
		return merit
	})
}

// initial is empty if it is lost.
func initial(name string) string {
	return names.Fold(string([]rune(name)[0]))
}

var (
	// noPerson matches what is read as an author from the words around a list.
	noPerson = regexp.MustCompile(`(?i)^(et\.? ?al\.?|others|and|anonymous|\PL*)$`)
	// company matches a team that was given an initial, as in "R. OpenAI".
	company = regexp.MustCompile(`^(?:\p{Lu}\.? )+(\p{Lu}\p{Ll}\S*AI)$`)
	// initialsOnly matches "D", "T.-Y", "C.L." and "MZ".
	initialsOnly = regexp.MustCompile(`^(?:\p{Lu}\.?-?){1,3}$`)
	oneInitial   = regexp.MustCompile(`(\p{Lu})\.?`)
)

// people returns a list of authors with the initials of all in one form: "T.-Y. Lin", "C. L. Zitnick".
func people(list []string) (tidy []string) {
	for _, name := range person.Clean(list) {
		words := strings.Fields(company.ReplaceAllString(strings.Trim(name, footnoteMarks), "$1"))
		shouted := name == strings.ToUpper(name) // "WEI LI" has no initials
		for i, word := range words[:max(0, len(words)-1)] {
			if initialsOnly.MatchString(word) && (!shouted || len(word) == 1) {
				words[i] = strings.TrimSpace(strings.ReplaceAll(oneInitial.ReplaceAllString(word, "$1. "), " -", "-"))
			}
		}
		name = strings.Join(words, " ")
		switch last := len(tidy) - 1; {
		case noPerson.MatchString(name):
		case len(words) == 1 && last >= 0 && endsInParticle(tidy[last]):
			tidy[last] += " " + name
		default:
			tidy = append(tidy, name)
		}
	}
	return tidy
}

// endsInParticle is true of a name that was parted too early, as "C. Van" was from "Poe".
func endsInParticle(name string) bool {
	word := name[strings.LastIndexByte(name, ' ')+1:]
	return word != name && person.OnlyParticle(word)
}
