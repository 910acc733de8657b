package header

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// email is an address, or several at one host: "{ada, ben}@example.org".
var email = pattern.MustCompile(`(\{[^{}@]*\}|[\w.+-]*) ?@ ?([\w-]+(?:\.[\w-]+)+)`)

// address is an e-mail address, in lower case.
type address struct{ user, host string }

func addressesIn(text string) (all []address) {
	for _, m := range email.FindAllStringSubmatch(strings.ToLower(text), -1) {
		for user := range strings.SplitSeq(strings.Trim(m[1], "{}"), ",") {
			all = append(all, address{user: strings.TrimSpace(user), host: m[2]})
		}
	}
	return all
}

// emailOf returns the address that stands beside or under a name, or that spells it. The first author has the first
// address if all authors have one, and the host that all share.
func (book *addressBook) emailOf(p author, first bool) string {
	own := addressesIn(p.beside)
	if len(own) == 0 {
		own = slices.DeleteFunc(slices.Clone(book.emails), func(a address) bool { return !a.spells(p.name()) })
	}
	if len(own) == 0 && first && len(book.emails) > 0 {
		otherHost := slices.ContainsFunc(book.emails, func(a address) bool { return a.host != book.emails[0].host })
		if len(book.emails) >= len(book.people) || !otherHost && len(book.marked) <= 1 {
			own = book.emails
		}
	}
	if len(own) == 0 {
		return ""
	}
	return own[0].user + "@" + own[0].host
}

// spells reports whether an address is made of a name: one part in full, and at least the initial of the other.
func (a address) spells(name string) bool {
	parts := strings.Fields(name)
	given, family := names.Fold(parts[0]), person.Surname(name)
	if given == "" || family == "" {
		return false
	}
	user := strings.TrimRight(fold(a.user), "0123456789")
	for _, pair := range [][2]string{{family, given}, {given, family}} {
		before, after, found := strings.Cut(user, pair[0])
		if rest := before + after; found && (rest == "" || rest[0] == pair[1][0]) {
			return true
		}
	}
	return false
}
