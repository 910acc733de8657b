package bib

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/text/names"
)

// distinctiveTitle is the number of letters from which two works hardly share a title by chance.
const distinctiveTitle = 25

// TitleKey is the same for titles that differ in case and punctuation, or in "nets" for "networks".
func TitleKey(title string) string { return strings.ReplaceAll(names.Fold(title), "networks", "nets") }

// Marks returns texts of which two entries share one if they are the same work, the surest first.
// A short title, the first words of a title, and an identifier (which may have slipped in from the next reference)
// each need the first author too.
func (e Entry) Marks() (marks []string) {
	title, author := TitleKey(e.Title), ""
	if len(e.Authors) > 0 {
		author = Skeleton(e.Authors[0])
	}
	if len(title) >= distinctiveTitle || strings.HasSuffix(title, "technicalreport") { // a report goes by its team or its first author
		marks = append(marks, title)
	} else if title != "" {
		marks = append(marks, title+" "+author)
	}
	for _, id := range []string{e.ArXiv, e.DOI} {
		if id != "" {
			marks = append(marks, id+" "+author)
		}
	}
	if words := titleWords(e.Title); author != "" && len(words) > 0 {
		marks = append(marks, strings.Join(words, "-")+"/"+author)
	}
	return marks
}

// Same reports whether two entries are one work.
func Same(a, b Entry) bool {
	if title := TitleKey(a.Title); len(title) >= distinctiveTitle && title == TitleKey(b.Title) {
		return true // the usual case, for which the other marks need not be made
	}
	marks := a.Marks()
	return slices.ContainsFunc(b.Marks(), func(mark string) bool { return slices.Contains(marks, mark) })
}

// Skeleton returns the ASCII consonants of a person's surname, in which "Müller", "Mueller" and "M?ller" agree.
// A surname of one consonant keeps its vowels, so that Li is not Lu.
func Skeleton(person string) string {
	surname := names.Surname(person)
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

// Index finds works among many.
type Index map[string]int

// Add puts a work into the index, under a number.
func (s Index) Add(e Entry, number int) {
	for _, mark := range e.Marks() {
		if _, taken := s[mark]; !taken {
			s[mark] = number
		}
	}
}

// Find returns the number of the work that an entry is.
func (s Index) Find(e Entry) (number int, found bool) {
	for _, mark := range e.Marks() {
		if number, found = s[mark]; found {
			break
		}
	}
	return number, found
}
