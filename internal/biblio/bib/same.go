package bib

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/biblio/title"
)

// Marks returns texts of which two entries share one if they are the same work, the surest first.
// A short title, the first words of a title, and an identifier (which may have slipped in from the next reference)
// each need the first author too.
func (e Entry) Marks() (marks []string) {
	key, author := title.Key(e.Title), ""
	if len(e.Authors) > 0 {
		author = person.Skeleton(e.Authors[0])
	}
	if title.Distinctive(key) || title.IsReport(key) {
		marks = append(marks, key)
	} else if key != "" {
		marks = append(marks, key+" "+author)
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
	if key := title.Key(a.Title); title.Distinctive(key) && key == title.Key(b.Title) {
		return true // the usual case, for which the other marks need not be made
	}
	marks := a.Marks()
	return slices.ContainsFunc(b.Marks(), func(mark string) bool { return slices.Contains(marks, mark) })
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
