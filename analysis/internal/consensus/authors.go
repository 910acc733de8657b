package consensus

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

const (
	// scholarList is where Google Scholar cuts a list of authors, and so where most references do.
	scholarList = 10
	// readList is where the reading of a reference stops.
	readList = 100
	// minStopping is how many references must stop at such a place for the list to end there: one of them would have gone on.
	minStopping = 8
	// misspeltShare is how many times as often another spelling of a surname must be given, for this one to have lost a letter.
	misspeltShare = 4
	// A list goes on if a third as many sources go on as stop. Where they stop after "et al.", fewer will do that add several names.
	// One or two more names in few sources are a misread title or affiliation.
	continueShare = 3
	severalNames  = 3
)

// authors returns those of the work's own first page, or else those that its references agree on, each in the fullest spelling.
func (e Evidence) authors() (authors []string, cut bool) {
	lists := e.authorLists()
	whole := withoutSplitNames(slices.Clone(lists))
	agreed, agreeing := agreedList(whole)
	if fuller := fullerLists(agreed, whole); len(fuller) > 1 && len(fuller)*continueShare >= agreeing {
		agreed, agreeing = agreedList(fuller)
		agreed = respelled(agreed, whole)
	}
	if named := withoutEditors(agreed); len(named) < len(agreed) && len(named) != scholarList {
		if ending, goingOn := beginning(named, whole); ending > goingOn {
			agreed, agreeing = named, ending
		}
	}
	if e.Own != nil {
		if own := people(e.Own.Authors); e.outranks(own, agreed, agreeing) || confirmed(own, lists) {
			return respelled(e.correctedBy(own, agreed, agreeing), lists), false
		}
	}
	if e.Listed != nil && len(agreed) == len(e.Listed.Authors) {
		return agreed, e.Listed.Cut
	}
	return agreed, len(agreed) == readList || len(agreed) == scholarList && agreeing < minStopping || manyGoOn(agreed, lists)
}

// fullerLists returns the lists that have all of some authors in their order, and others between them.
// Authors join a paper's later versions, while most references go on citing the first.
func fullerLists(authors []string, lists [][]string) (fuller [][]string) {
	for _, list := range lists {
		if len(list) <= len(authors) {
			continue
		}
		found, between := 0, 0
		for _, name := range list {
			switch {
			case found == len(authors):
			case person.Same(name, authors[found]):
				found++
			default:
				between++
			}
		}
		if found == len(authors) && between > 0 && person.Same(list[0], authors[0]) {
			fuller = append(fuller, list)
		}
	}
	return fuller
}

// beginning counts the lists that begin with some people: those that end there, and those that go on.
func beginning(authors []string, lists [][]string) (ending, goingOn int) {
	same := func(a, b string) bool { return person.Skeleton(a) == person.Skeleton(b) }
	for _, list := range lists {
		if len(list) >= len(authors) && slices.EqualFunc(list[:len(authors)], authors, same) {
			ending += oneIf(len(list) == len(authors))
			goingOn += oneIf(len(list) > len(authors))
		}
	}
	return ending, goingOn
}

// confirmed reports whether two references give just the authors of the first page, which is itself one of the lists,
// and these are a fair share of all. References to an older version may well have other authors.
func confirmed(own []string, lists [][]string) bool {
	ending, goingOn := beginning(own, lists)
	return ending >= corroborating && ending > goingOn && ending*continueShare >= len(lists)
}

// manyGoOn reports whether several lists go on after the agreed authors, enough to be followed if they agreed on who is next.
func manyGoOn(agreed []string, lists [][]string) bool {
	ending, goingOn := beginning(agreed, lists)
	return goingOn > 1 && goingOn*continueShare >= ending
}

// authorLists returns those of the sources. One that says "et al." is left out if another goes further.
func (e Evidence) authorLists() (lists [][]string) {
	sources, most := e.sources(), 0
	for _, s := range sources {
		most = max(most, len(s.Authors))
	}
	for _, s := range sources {
		if list := people(s.Authors); len(list) > 0 && (!s.EtAl || len(s.Authors) == most) {
			lists = append(lists, list)
		}
	}
	return lists
}

// hasMoreAuthors reports whether a source names so many authors and then says "et al.", and the first page does not end there.
// One such source will do, since GROBID drops those words.
func (e Evidence) hasMoreAuthors(known int) bool {
	if known == 0 || e.Own != nil && len(people(e.Own.Authors)) == known {
		return false
	}
	return slices.ContainsFunc(e.References, func(r bib.Entry) bool { return r.EtAl && len(people(r.Authors)) == known })
}

// outranks reports whether the authors on the first page stand against those that some references agree on. They do unless the two
// have nobody in common. GROBID also misses people, and takes places for people: its list must hold all the others, and it may add to
// them only against few references.
func (e Evidence) outranks(own, agreed []string, agreeing int) bool {
	shared := 0
	for _, name := range agreed {
		shared += oneIf(slices.ContainsFunc(own, func(other string) bool { return person.Skeleton(other) == person.Skeleton(name) }))
	}
	if !e.ByGrobid {
		return shared > 0
	}
	return shared > 0 && shared == len(agreed) && (len(own) == len(agreed) || len(agreed) == scholarList || agreeing < corroborating)
}

// correctedBy mends what GROBID misreads on a first page, where references have that person in the same place. It loses the first word
// of "Il Hong Suh", and lets a footnote's letter into a surname.
func (e Evidence) correctedBy(own, agreed []string, agreeing int) []string {
	if !e.ByGrobid || len(own) != len(agreed) {
		return own
	}
	for i, cited := range agreed {
		misspelt := agreeing > corroborating && person.Surname(cited) != person.Surname(own[i]) && !DamagedName(cited)
		if person.Skeleton(cited) == person.Skeleton(own[i]) && (misspelt || !person.Same(cited, own[i])) {
			own[i] = cited
		}
	}
	return own
}

// respelled gives each of some authors the fullest spelling that any list has for that person.
func respelled(authors []string, lists [][]string) (full []string) {
	for _, name := range authors {
		if !DamagedName(name) && !hasInitialsOnly(name) {
			full = append(full, withAccents(name, lists))
			continue
		}
		spellings := [][]string{{name}}
		for _, other := range slices.Concat(lists...) {
			if person.Same(name, other) {
				spellings = append(spellings, []string{other})
			}
		}
		full = append(full, fullest(spellings, 0))
	}
	return full
}

// withAccents returns a name as most lists have it that give it accents, if it has none.
func withAccents(name string, lists [][]string) string {
	if !isASCII(name) {
		return name
	}
	accented := counter[string]{}
	for _, list := range lists {
		for _, other := range list {
			if hasAccent(other) && !misread(other) && names.Fold(other) == names.Fold(name) {
				accented.add(other)
			}
		}
	}
	return cmp.Or(accented.mostCommon(), name)
}

func hasAccent(name string) bool {
	return strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII && unicode.IsLetter(r) })
}

func firstWord(name string) string {
	first, _, _ := strings.Cut(name, " ")
	return first
}

// agreedList follows the surnames that most lists give at each place. It also returns how many lists agree to the end.
func agreedList(lists [][]string) (authors []string, agreeing int) {
	for place := 0; ; place++ {
		continuing := agreeingAt(lists, place)
		if !continues(lists, continuing, place) {
			return authors, len(lists)
		}
		lists = continuing
		authors = append(authors, fullest(lists, place))
	}
}

// hasSplitName reports whether a list has a person of one word. Only the first author may be an organisation of one word.
func hasSplitName(list []string) bool {
	return slices.ContainsFunc(list[1:], func(name string) bool { return !strings.Contains(name, " ") })
}

// withoutSplitNames drops the lists with a person of one word, if another is about as long and has none. GROBID often parts a list at the
// wrong words, and alike in many references, which leaves the last word over.
func withoutSplitNames(lists [][]string) [][]string {
	whole := longest(slices.DeleteFunc(slices.Clone(lists), hasSplitName))
	return slices.DeleteFunc(lists, func(list []string) bool { return hasSplitName(list) && whole >= len(list)-1 })
}

// agreeingAt returns the lists that have the most usual surname at a place. Of equally usual ones, the longest list's counts.
func agreeingAt(lists [][]string, place int) [][]string {
	surnames, groups := counter[string]{}, map[string][][]string{}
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

func continues(lists, continuing [][]string, place int) bool {
	stopping := 0
	for _, list := range lists {
		stopping += oneIf(len(list) == place)
	}
	switch {
	case len(continuing) == 0:
		return false
	case stopping == 0 || place == scholarList && (len(continuing) > 1 || stopping < minStopping):
		return true
	case len(continuing) == 1:
		return stopping == 1 || stopping <= continueShare && len(continuing[0])-place >= severalNames
	}
	addSeveral := longest(continuing)-place >= severalNames && len(continuing)*outlierShare >= stopping*continueShare
	return len(continuing)*continueShare >= stopping || addSeveral
}

// fullest returns the spelling at a place that is whole, has a first name and has its accents, as far as any does.
func fullest(lists [][]string, place int) string {
	spellings, initials, surnames := counter[string]{}, counter[string]{}, counter[string]{}
	for _, list := range lists {
		spellings.add(list[place])
		initials.add(person.Initial(list[place]))
		if !DamagedName(list[place]) {
			surnames.add(person.Surname(list[place]))
		}
	}
	usual, mostAlike := initials.mostCommon(), surnames[surnames.mostCommon()]
	return spellings.best(func(name string) (rank int) {
		for _, quality := range []bool{
			spellings[name]*outlierShare >= len(lists),
			!DamagedName(name),
			surnames[person.Surname(name)]*misspeltShare >= mostAlike,
			person.Initial(name) == usual || usual == "",
			!strings.Contains(firstWord(name), "."),
			name != strings.ToUpper(name),
			hasAccent(name),
		} {
			rank = 2*rank + oneIf(quality)
		}
		return rank
	})
}

var (
	// noPerson matches what is read as an author from the words around a list.
	noPerson = pattern.MustCompile(`(?i)^(et\.? ?al\.?|others|and|anonymous|\PL*)$`)
	// company matches a team that was given an initial, as in "R. OpenAI".
	company = pattern.MustCompile(`^(?:\p{Lu}\.? )+(\p{Lu}\p{Ll}\S*AI)$`)
	// initialsOnly matches "D", "T.-Y", "C.L." and "MZ".
	initialsOnly = pattern.MustCompile(`^(?:\p{Lu}\.?-?){1,3}$`)
	oneInitial   = pattern.MustCompile(`(\p{Lu})\.?`)
)

// people returns a list of authors with the initials of all in one form: "T.-Y. Lin", "C. L. Zitnick".
func people(list []string) (tidy []string) {
	for _, name := range person.Clean(list) {
		name = looseHyphen.ReplaceAllString(name, "$1$2")
		words := strings.Fields(company.ReplaceAllString(strings.Trim(name, footnoteMarks), "$1"))
		upperCase := name == strings.ToUpper(name) // "WEI LI" has no initials
		for i, word := range words[:max(0, len(words)-1)] {
			if initialsOnly.MatchString(word) && (!upperCase || len(word) == 1) {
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
