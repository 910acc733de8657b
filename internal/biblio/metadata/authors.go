package metadata

import (
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// people is a list of authors, each as "First Last".
type people struct {
	names  []string
	splits []string // as in Row
	etAl   bool     // there are more
}

var (
	others      = pattern.MustCompile(`(?i)(^|[\s,;]+)(et\.? al\.?|(and )?others|\.\.\.|…)[\s;]*$`)
	noAuthor    = pattern.MustCompile(`(?i)^\[(no author.*|anonymous)\]$`)
	scopusID    = pattern.MustCompile(`\s*\(\d+\)`)
	suffix      = pattern.MustCompile(`(,\s*|\s+)(Jr|Sr|II|III)\.?\s*(,|$)`)
	quotedList  = pattern.MustCompile(`^\[['"](.*)['"]\]$`)
	quotedComma = pattern.MustCompile(`['"],\s*['"]`)
	conjunction = pattern.MustCompile(`(^|,?\s+)(and|AND|&)\s+`)
	initials    = pattern.MustCompile(`^(\p{Lu}(\.? ?-? ?)){1,4}$`)
	// Two or three capitals with a vowel may be a surname, as in "Wei LI".
	surelyInitials = pattern.MustCompile(`^(\p{Lu}|.*\..*|[^AEIOU]+)$`)
)

// add takes a name, and keeps its parts unless they can be guessed.
func (p *people) add(n person.Name) {
	switch name := n.String(); {
	case name != "" && others.FindString(name) == name:
		p.etAl = true
	case !unknown.MatchString(name) && !noAuthor.MatchString(name):
		p.names = append(p.names, name)
		if n != person.Split(name) {
			p.splits = append(p.splits, n.Inverted())
		}
	}
}

// peopleOf reads names that are given one by one.
func peopleOf(names []string) (p people) {
	// Scopus and PubMed write "Last F.". One name that is surely so tells the manner of the whole list.
	initialsLast := slices.ContainsFunc(names, func(name string) bool {
		_, given := cutInitials(name)
		return given != "" && surelyInitials.MatchString(given)
	})
	for _, name := range names {
		if surname, given := cutInitials(name); initialsLast && given != "" {
			name = surname + ", " + given
		}
		p.add(person.ParseInverted(tidy(name)))
	}
	return p
}

// cutInitials parts "van Dam J. K." into surname and initials. Any other form gives no initials.
func cutInitials(name string) (surname, given string) {
	words := strings.Fields(suffix.ReplaceAllString(name, "$3"))
	at := len(words)
	for at > 1 && initials.MatchString(words[at-1]) {
		at--
	}
	if len(words) == 0 || strings.Contains(name, ",") || strings.HasSuffix(words[0], ".") {
		return name, ""
	}
	return strings.Join(words[:at], " "), strings.Join(words[at:], " ")
}

// peopleIn reads a list of names in one cell. In a table whose names are inverted, a single comma is that of one "Last, First".
func peopleIn(cell string, inverted bool) people {
	cell = tidy(strings.ReplaceAll(scopusID.ReplaceAllString(strings.TrimSpace(cell), ""), "\n", ";"))
	if list := quotedList.FindStringSubmatch(cell); list != nil {
		return peopleOf(quotedComma.Split(list[1], -1))
	}
	etAl := others.MatchString(cell)
	if inverted && !etAl && strings.Count(suffix.ReplaceAllString(cell, "$3"), ",") == 1 {
		cell += ";"
	}
	p := peopleOf(splitNames(others.ReplaceAllString(cell, "")))
	p.etAl = p.etAl || etAl
	return p
}

func splitNames(list string) (names []string) {
	if strings.ContainsAny(list, ";|") {
		for name := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ';' || r == '|' }) {
			names = append(names, conjunction.Split(name, -1)...)
		}
		return names
	}
	groups := conjunction.Split(suffix.ReplaceAllString(list, "$3"), -1)
	if len(groups) > 1 && !slices.ContainsFunc(groups, func(group string) bool { return strings.Count(group, ",") != 1 }) {
		return groups // as in BibTeX
	}
	for _, group := range groups {
		parts := strings.Split(group, ",")
		for i := 0; i < len(parts); i++ {
			if i+1 < len(parts) && onePerson(strings.TrimSpace(parts[i]), strings.TrimSpace(parts[i+1])) {
				names = append(names, parts[i]+","+parts[i+1])
				i++
			} else {
				names = append(names, parts[i])
			}
		}
	}
	return names
}

// onePerson reports whether the comma between two parts is that of "Last, First": one of them is no whole name.
func onePerson(before, after string) bool {
	if _, given := cutInitials(before); given != "" && before != strings.ToUpper(before) {
		return false
	}
	capitalised := slices.DeleteFunc(strings.Fields(before), func(word string) bool { return unicode.IsLower([]rune(word)[0]) })
	return len(capitalised) == 1 || !strings.Contains(before, " ") || !strings.Contains(after, " ") || initials.MatchString(after)
}

// invertsNames reports whether a column's cells write "Last, First", and never part two people by a comma.
// That settles "Fantasma Irreal, Gabriel José", which could be two people.
func invertsNames(cells []string) bool {
	inverted := false
	for _, cell := range cells {
		cell = suffix.ReplaceAllString(cell, "$3")
		switch commas, listed := strings.Count(cell, ","), strings.ContainsAny(cell, ";|") || conjunction.MatchString(cell); {
		case commas > 1 && len(splitNames(cell)) > commas:
			return false
		case commas > 1 && listed || commas == 1 && len(splitNames(cell)) == 1:
			inverted = true
		}
	}
	return inverted
}

// nameOf takes the parts that a file gives one by one. A name with only one of them is not split.
func nameOf(family, given, suffix string) person.Name {
	part := func(text string) string { return tidy(strings.ReplaceAll(text, ",", " ")) }
	if part(family) == "" || part(given) == "" {
		return person.Name{Literal: tidy(family + given)}
	}
	return person.Name{Family: part(family), Given: part(given), Suffix: part(suffix)}
}
