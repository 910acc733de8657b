package works

import (
	"slices"

	"github.com/markergraph/markergraph/internal/biblio/person"
)

// maxAuthors is how many of a work's authors are compared. Among hundreds, any surname would be shared by chance.
const maxAuthors = 12

func surnamesOf(authors []string) (surnames []string) {
	for _, author := range authors {
		surnames = append(surnames, person.Surname(author))
	}
	return surnames
}

func shareAuthor(a, b []string) bool {
	return slices.ContainsFunc(a, func(surname string) bool { return surname != "" && slices.Contains(b, surname) })
}

// SameGroup reports whether the first author of either work also wrote the other.
func SameGroup(a, b *Work) bool {
	first := func(w *Work) []string { return w.surnames[:min(1, len(w.surnames))] }
	return shareAuthor(first(a), b.surnames) || shareAuthor(first(b), a.surnames)
}

// Continues reports whether a work is a later paper of another's authors, whose title opens with the same name:
// a journal's version, or a report on the same dataset. It also works after ForgetSurnames.
func (w *Work) Continues(earlier *Work) bool {
	leads := func(a, b *Work) bool {
		return len(a.Authors) > 0 && slices.ContainsFunc(b.Authors, func(name string) bool { return person.Same(name, a.Authors[0]) })
	}
	return w.Head == earlier.Head && earlier.Year != 0 && earlier.Year < w.Year && (leads(w, earlier) || leads(earlier, w))
}

// ForgetSurnames frees the memory that only SameGroup needs.
func ForgetSurnames(all []*Work) {
	for _, w := range all {
		w.surnames = nil
	}
}
