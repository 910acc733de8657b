package person

import (
	_ "embed"
	"slices"
	"strings"
	"unicode"
)

//go:embed organisations.txt
var organisationTable string

// The classes of organisations.txt that are treated in their own way.
const (
	group   = "group"
	company = "company"
	given   = "given" // a company whose name people have too
)

// classes holds the class of each word that names an organisation.
var classes = func() map[string]string {
	all := map[string]string{}
	for line := range strings.Lines(organisationTable) {
		if words := strings.Fields(line); len(words) > 0 && words[0] != "#" {
			for _, word := range words[1:] {
				all[word] = words[0]
			}
		}
	}
	return all
}()

func classOf(word string) string {
	if word == "AI" { // Ai is a surname
		return group
	}
	return classes[strings.ToLower(strings.Trim(word, ".,"))]
}

// IsOrganisationWord reports whether a word is in organisations' names, and not in people's.
func IsOrganisationWord(word string) bool { return classOf(word) != "" }

// IsOrganisation reports whether a name is a team's or an institution's. An "AI" at the start is somebody's initials.
func IsOrganisation(name string) bool {
	words := strings.Fields(strings.TrimPrefix(name, "AI "))
	if len(words) == 2 && classOf(words[0]) == given && words[1][1:] == strings.ToLower(words[1][1:]) { // and not "Meta FAIR"
		words = words[1:]
	}
	return slices.ContainsFunc(words, IsOrganisationWord)
}

func isCompany(word string) bool { return classOf(word) == company || classOf(word) == given }

// Clean returns a list of authors without what readers take for authors: the label of a reference, footnote marks,
// e-mail addresses, affiliations, and the whole list once more. An organisation stays if it is the first, or a team.
func Clean(authors []string) (clean []string) {
	for _, name := range authors {
		if _, after, labelled := strings.Cut(name, "]"); labelled && len(clean) <= mostLabelNames {
			clean, name = nil, after // as in "[Kingma and Ba2014] Diederik Kingma"
		}
		words := nameWords(name)
		isTeam := slices.ContainsFunc(words, func(word string) bool { return classOf(word) == group })
		if name = strings.Join(words, " "); name != "" && (len(clean) == 0 || isTeam || !IsOrganisation(name)) {
			clean = append(clean, name)
		}
	}
	for at := 2; at+1 < len(clean); at++ {
		if clean[at] == clean[0] && clean[at+1] == clean[1] {
			return clean[:at]
		}
	}
	if last := len(clean) - 1; last > 1 && clean[last] == clean[0] && len(strings.Fields(clean[0])[0]) > len("J.") {
		return clean[:last] // the corresponding author, once more
	}
	return clean
}

// mostLabelNames is how many names a reference's label holds before its last.
const mostLabelNames = 2

// nameWords returns the words of a name, without marks, years, a nickname in brackets, or the company that follows it.
func nameWords(name string) []string {
	if strings.Contains(name, "@") {
		return nil
	}
	words := strings.Fields(name)
	for i, word := range words {
		words[i] = strings.Trim(word, "*∗†‡§¶©[],;")
	}
	words = slices.DeleteFunc(words, func(word string) bool {
		number := word != "" && unicode.IsDigit(rune(word[0])) && len(words) > 1 && !IsSuffix(word)
		return !strings.ContainsFunc(word, unicode.IsLetter) || number || strings.HasPrefix(word, "(") && strings.HasSuffix(word, ")")
	})
	if last := len(words) - 1; last > 1 && isCompany(words[last]) && !slices.ContainsFunc(words[:last], IsOrganisationWord) {
		return words[:last]
	}
	return words
}
