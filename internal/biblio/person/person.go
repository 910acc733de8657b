// Package person knows how authors' names are written: their parts, what tells two apart, and what is no person.
//
// Elsewhere a name is one text with the given names first, such as "Laurens van der Maaten".
package person

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

// Name is a name in its parts, as CSL JSON has them. An organisation, or a name of one word, has only the literal.
type Name struct {
	Family  string `json:"family,omitempty"`
	Given   string `json:"given,omitempty"`
	Suffix  string `json:"suffix,omitempty"`
	Literal string `json:"literal,omitempty"`
}

var (
	// particles open a surname, even with a capital: "Luc Van Gool".
	particles = token.Set("van von vom de der den del della delle dos ten ter")
	// surnameParticles do so too, but are also surnames themselves: "Quoc Le".
	surnameParticles = token.Set("di da du la le el")
	// lowerParticles open a surname only in lower case, since with a capital they are given names or initials: "Xiao Bin Li".
	lowerParticles = token.Set("al bin ben das do te zu af op het las los y e i ’t 't")
	suffixes       = token.Set("jr sr ii iii iv 2nd 3rd")
)

// IsParticle reports whether a word in lower case may stand within a surname, as "van" and "der" do.
func IsParticle(word string) bool {
	return particles[word] || surnameParticles[word] || lowerParticles[word]
}

// OnlyParticle reports whether a word, in any case, is a particle and hardly a name of its own.
func OnlyParticle(word string) bool { return particles[strings.ToLower(word)] }

// IsSuffix reports whether a word tells a generation, as "Jr." and "III" do.
func IsSuffix(word string) bool { return suffixes[strings.ToLower(strings.TrimSuffix(word, "."))] }

// Split guesses the parts of a name: the family name is its last word, with the particles before it.
func Split(name string) Name {
	words := strings.Fields(strings.ReplaceAll(name, ",", " "))
	isAnd := func(word string) bool { return strings.EqualFold(word, "and") }
	if len(words) <= 1 || IsOrganisation(name) || slices.ContainsFunc(words, isAnd) {
		return Name{Literal: strings.Join(words, " ")}
	}
	var n Name
	if last := len(words) - 1; last > 1 && IsSuffix(words[last]) {
		words, n.Suffix = words[:last], words[last]
	}
	at := len(words) - 1
	for at > 1 && (OnlyParticle(words[at-1]) || surnameParticles[strings.ToLower(words[at-1])] || lowerParticles[words[at-1]]) {
		at--
		if words[at] == "y" && at > 1 { // it joins two surnames: "Ramón y Cajal"
			at--
		}
	}
	n.Family, n.Given = strings.Join(words[at:], " "), strings.Join(words[:at], " ")
	return n
}

// String gives the name with the given names first, and no suffix.
func (n Name) String() string { return strings.TrimSpace(n.Given + " " + n.Family + n.Literal) }

// Inverted gives the name in BibTeX's order, which shows its parts: "Family, Given", "Family, Jr., Given" or "{Literal}".
func (n Name) Inverted() string {
	switch {
	case n.Literal != "":
		return "{" + n.Literal + "}"
	case n.Suffix != "":
		return n.Family + ", " + n.Suffix + ", " + n.Given
	}
	return n.Family + ", " + n.Given
}

// ParseInverted undoes Inverted. It also takes a suffix at the end, as RIS has it, and a name with a comma and nothing after it
// for an organisation. Without any comma, it guesses as Split does.
func ParseInverted(text string) Name {
	if literal, braced := strings.CutPrefix(text, "{"); braced && strings.HasSuffix(literal, "}") {
		return Name{Literal: strings.TrimSuffix(literal, "}")}
	}
	parts := strings.Split(text, ",")
	family, given := strings.Fields(parts[0]), strings.Fields(strings.Join(parts[1:], " "))
	var n Name
	if at := slices.IndexFunc(given, isWrittenSuffix); at >= 0 {
		n.Suffix = given[at]
		given = slices.Delete(given, at, at+1)
	} else if last := len(family) - 1; last > 0 && len(given) > 0 && isWrittenSuffix(family[last]) {
		family, n.Suffix = family[:last], family[last]
	}
	switch {
	case len(given) == 0 && (len(parts) == 1 || n.Suffix != ""):
		return Split(parts[0] + " " + n.Suffix)
	case len(given) == 0 || len(family) == 0:
		return Name{Literal: strings.Join(append(family, given...), " ")}
	}
	n.Family, n.Given = strings.Join(family, " "), strings.Join(given, " ")
	return n
}

// isWrittenSuffix leaves out "JR" and "SR", which are initials.
func isWrittenSuffix(word string) bool { return IsSuffix(word) && word != "JR" && word != "SR" }

// Surname returns the folded last word of a name, its suffix aside. It is the same with and without particles and initials.
func Surname(name string) string {
	at := strings.LastIndexByte(name, ' ')
	if at > 0 && IsSuffix(name[at+1:]) && strings.Contains(name[:at], " ") {
		return Surname(name[:at])
	}
	return names.Fold(name[at+1:])
}

// Skeleton returns the ASCII consonants of the surname, in which "Müller", "Mueller" and "M?ller" agree.
// A surname of one consonant keeps its vowels, so that Li is not Lu.
func Skeleton(name string) string {
	surname := Surname(name)
	consonants := strings.Map(func(r rune) rune {
		if r < 'a' || r > 'z' || strings.ContainsRune("aeiou", r) {
			return -1
		}
		return r
	}, surname)
	if len(consonants) <= 1 {
		return surname
	}
	return consonants
}

// Initial returns the folded first letter of a name, or "" if that is lost.
func Initial(name string) string {
	_, size := utf8.DecodeRuneInString(name)
	return names.Fold(name[:size])
}

// Same reports whether two names in lists of one group's authors are one person. It goes by the surname and the initial.
func Same(a, b string) bool {
	x, y := Initial(a), Initial(b)
	return a == b || (x == y || x == "" || y == "") && Skeleton(a) == Skeleton(b)
}
