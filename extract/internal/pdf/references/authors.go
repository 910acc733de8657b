package references

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// authorList is the authors that an entry starts with.
type authorList struct {
	names       []string
	form        nameForm
	etAl        bool
	hasAnd      bool // before the last name
	beforeComma bool // a comma parts them from the rest, as it will the title
	rest        string
}

// mayBeTitle reports whether the authors could as well be the name of a thing.
func (a authorList) mayBeTitle() bool {
	if a.etAl || a.form != spelledOut && a.form != noForm {
		return false
	}
	return len(a.names) == 1 || countCommonWords(strings.Join(a.names, " ")) > 0 && a.hasAnd
}

// mayHoldTitle reports whether all but the first name could be a title and its publisher: "Jo Doe, Zorbs, Zorb Press, 2019".
func (a authorList) mayHoldTitle() bool {
	return len(a.names) > 1 && a.form == spelledOut && a.beforeComma && !a.hasAnd && !a.etAl
}

// readAuthors reads the names in the list's usual form, unless a form with initials finds more.
func readAuthors(text string, usual nameForm) authorList {
	w := splitWords(text)
	var best authorList
	if usual != noForm {
		best = usual.readList(text, w)
	}
	for form := inverted; form < spelledOut; form++ {
		if form == usual {
			continue
		}
		other := form.readList(text, w)
		if len(other.names) > len(best.names) || len(other.names) == len(best.names) && best.form == spelledOut && best.isMisread(other) {
			best = other
		}
	}
	if usual != spelledOut && (best.names == nil || len(best.names) == 1 && best.beforeComma && best.form == initialsLast) {
		if other := spelledOut.readList(text, w); len(other.names) > len(best.names) {
			best = other
		}
	}
	if best.names == nil {
		return readOrganisation(text)
	}
	return best
}

// isMisread reports whether names that were read as spelled out are rather those of a form with initials.
func (a authorList) isMisread(other authorList) bool {
	return other.form == initialsLast && len(other.names) > 1
}

func (f nameForm) readList(text string, w words) authorList {
	list, end := f.readNames(w)
	if list.names == nil || !list.isSound(w, end) {
		return authorList{rest: text}
	}
	if last := len(list.names) - 1; f == spelledOut && last > 0 && w.at(end) == ":" && !list.hasAnd && w.at(end-2) == "," {
		list.names = list.names[:last] // in "Jo Doe, Zorb: a tool" the one word starts the title
		end -= 2
	}
	if f == spelledOut {
		list.names = pairUp(list.names)
	}
	list.beforeComma = w.at(end) == ","
	if end < len(w) {
		list.rest = withoutRole(text[w[end].start:])
	}
	return list
}

// readNames returns the names that an entry starts with, if any is in the form, and the word after them.
func (f nameForm) readNames(w words) (list authorList, end int) {
	list.form = f
	proper := false
	for at := 0; ; {
		n, is := f.read(w, at)
		if is {
			proper = true
			n = f.pastStrayStop(w, n, at > 0 && !list.hasAnd)
		} else if n, is = f.readOdd(w, at, list.hasAnd); !is {
			break
		}
		list.names = append(list.names, n.text)
		end = n.next
		next := readJoint(w, end)
		if next.etAl && !n.closes {
			list.etAl = true
			end = next.next
		}
		if n.closes || next.next == end || list.hasAnd && !isAnd(w.at(end)) && !f.pairsUp(list.names) {
			break
		}
		at, list.hasAnd = next.next, next.and
	}
	if !proper {
		return authorList{}, 0
	}
	return list, end
}

// pastStrayStop reads on after "Al Kr." in "Jo Doe, Al Kr. Roe, and Bo Poe": a list that still lacks its "and" goes on.
func (f nameForm) pastStrayStop(w words, n name, unfinished bool) name {
	if !n.closes || !unfinished || f != spelledOut {
		return n
	}
	more, is := f.read(w, n.next)
	joint := readJoint(w, more.next)
	if !is || more.closes || w.at(more.next) != "," || !isPart(more.text) || !joint.etAl && !f.startsName(w, joint.next) {
		return n
	}
	more.text = n.text + " " + more.text
	return more
}

// isSound rejects the start of a title, as in "Zorb: a tool" or "Meta AI", that was read as one person.
func (a authorList) isSound(w words, end int) bool {
	if _, is := readInverted(w, 0); is && a.form == spelledOut && isPart(a.names[0]) {
		return false
	}
	if len(a.names) > 1 || a.etAl {
		return true
	}
	if a.form == initialsLast {
		return !strings.HasPrefix(a.names[0], "AI ")
	}
	if a.form != spelledOut || strings.HasSuffix(w.at(end-1), ".") {
		return true
	}
	if isNickname(strings.TrimSuffix(w.at(end), ".")) { // an organisation's abbreviation follows
		return false
	}
	return (w.at(end) != ":" || strings.Contains(a.names[0], ". ")) && (w.at(end) == "," || countCommonWords(a.names[0]) == 0)
}

// countCommonWords counts the words in lower case that no name of a person or an organisation would have.
func countCommonWords(text string) int {
	return countFunc(strings.Fields(text), func(w string) bool {
		return isSpelled(w) && !isNameWord(w) && !functionWords[w] && !person.IsParticle(w)
	})
}

// longestOdd is the most words in the name of a group that stands among people.
const longestOdd = 12

// readOdd reads a group, or a name that is not in the list's form. It counts only if the list goes on after it, or an "and" came before.
func (f nameForm) readOdd(w words, start int, final bool) (name, bool) {
	end := start
	for end < start+longestOdd && !endsName(w, end) && (!strings.HasSuffix(w.at(end), ".") || isInitials(w.at(end))) {
		end++
	}
	final = final && end-start < longestSurname
	if quoted := strings.TrimSuffix(w.at(start), "."); final && isNickname(quoted) {
		return name{text: strings.Trim(quoted, `“”"`), next: start + 1, closes: true}, true
	}
	if final && strings.HasSuffix(w.at(end), ".") && !endsName(w, end) {
		return name{text: strings.TrimSuffix(w.join(start, end+1), "."), next: end + 1, closes: true}, true
	}
	if end == start || f == firstInverted {
		return name{}, false
	}
	odd := name{text: w.join(start, end), next: end}
	return odd, !isInitials(odd.text) && (final || f.goesOnAfter(w, start, end))
}

// goesOnAfter reports whether more of the list follows some words, which are then no title.
func (f nameForm) goesOnAfter(w words, start, end int) bool {
	joint := readJoint(w, end)
	if joint.etAl {
		return true
	}
	mayBeTitle := f == spelledOut && end-start > longestSurname && (start == 0 || joint.and && w.at(end) != ",")
	n, is := f.read(w, joint.next)
	if joint.next == end || mayBeTitle || !is {
		return false
	}
	if start > 0 && (f == inverted || joint.and && end-start < longestSurname) {
		return true
	}
	after := readJoint(w, n.next) // one name alone could be a journal's: "J. Fish"
	return !n.closes && (after.etAl || after.next > n.next && f.startsName(w, after.next))
}

func (f nameForm) startsName(w words, at int) bool {
	_, is := f.read(w, at)
	return is
}

// joint is what stands between two names, or after the last.
type joint struct {
	next      int
	and, etAl bool
}

func readJoint(w words, start int) joint {
	j := joint{next: start}
	for isSeparator(w.at(j.next)) || j.next > start && (w.at(j.next) == "." || w.at(j.next) == ":") {
		j.and = j.and || isAnd(w.at(j.next))
		j.next++
	}
	first, second := strings.TrimSuffix(w.at(j.next), "."), strings.TrimSuffix(w.at(j.next+1), ".")
	switch {
	case first == "et" && second == "al", j.and && second == "others":
		j.next += 2
		j.etAl = true
	case first == "others" || first == "etal" || first == "et.al":
		j.next++
		j.etAl = true
	}
	return j
}

var role = pattern.MustCompile(`^(?i:\(eds?\.?\)|eds?\.|editors?\b)`)

func withoutRole(rest string) string {
	const punctuation = " .,;:"
	rest = strings.TrimLeft(rest, punctuation)
	return strings.TrimLeft(rest[len(role.FindString(rest)):], punctuation)
}

// isPart reports whether a name is only a surname, or only given names.
func isPart(name string) bool {
	return countFunc(strings.Fields(name), func(w string) bool { return !person.IsParticle(strings.ToLower(w)) && !isInitials(w) }) <= 1
}

// pairsUp reports whether the last of some names is a surname that waits for its given names: "Doe, Jo and Roe, Al".
func (f nameForm) pairsUp(names []string) bool {
	if f != spelledOut || len(names)%2 == 0 || len(names) == 1 {
		return false
	}
	last := names[len(names)-1]
	return isInvertedPair(names[0], names[1]) && isPart(last) && !strings.Contains(last, ". ")
}

func isInvertedPair(surname, given string) bool {
	return isPart(surname) && isPart(given) && !strings.Contains(surname, ".") && !isInitials(firstWord(given))
}

// pairUp mends "Doe, Jo, Roe, Al" and "Doe, Jo, and Al Roe", which were read as so many names.
func pairUp(names []string) []string {
	if len(names) < 2 || !isInvertedPair(names[0], names[1]) {
		return names
	}
	if len(names)%2 == 1 || 4*countFunc(names, isPart) < 3*len(names) {
		return pairFirst(names)
	}
	var paired []string
	for pair := range slices.Chunk(names, 2) {
		paired = append(paired, pair[1]+" "+pair[0])
	}
	return paired
}

func pairFirst(names []string) []string {
	return slices.Concat([]string{names[1] + " " + names[0]}, names[2:])
}

// organisation fits a name of up to ten words before a full stop, a year or a quoted title.
var organisation = pattern.MustCompile(`^((?:[^\s:“"]+ ){0,9}?[^\s:“"]+?)(?:\. |,? \((?:19|20)\d\d[a-z]?[),]|, [“"])`)

// readOrganisation reads an author that is no person. An entry may also start with its title.
func readOrganisation(text string) authorList {
	m := organisation.FindStringSubmatch(text)
	if m == nil {
		return authorList{rest: text}
	}
	if countCommonWords(m[1]) > 1 {
		return authorList{rest: text}
	}
	return authorList{names: []string{m[1]}, rest: withoutRole(text[len(m[1]):])}
}
