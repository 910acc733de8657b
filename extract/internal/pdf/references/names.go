package references

import (
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/person"
)

// nameForm is a way to write a list of people.
type nameForm int

const (
	noForm        nameForm = iota
	inverted               // Doe, J., Roe, A. B.
	firstInverted          // Doe, J., A. B. Roe
	initialsFirst          // J. Doe, A. B. Roe
	initialsLast           // Doe J, Roe AB
	spelledOut             // Jo Doe, Al B. Roe
	nameForms
)

// name is one person, given names first.
type name struct {
	text   string
	next   int  // the word after it
	closes bool // its full stop ends the list
}

// read reads the name that starts at a word.
func (f nameForm) read(w words, at int) (name, bool) {
	switch {
	case f == inverted, f == firstInverted && at == 0:
		return readInverted(w, at)
	case f == initialsLast:
		return readInitialsLast(w, at)
	case f == spelledOut:
		return readGivenFirst(w, at)
	case f == initialsFirst && isJoinedInitials(w, at):
		n, is := readGivenFirst(w, at+1)
		n.text = w.at(at) + " " + n.text
		return n, is
	case isDottedInitials(w.at(at)) || len(w.at(at)) == 1 && isInitials(w.at(at)) && endsName(w, at+2):
		return readGivenFirst(w, at)
	}
	return name{}, false
}

// isJoinedInitials fits the "JP." of "JP. Doe, A. Roe".
func isJoinedInitials(w words, at int) bool {
	text := w.at(at)
	return strings.HasSuffix(text, ".") && isInitials(text) && !isDottedInitials(text) && (at > 0 || isSeparator(w.at(at+2)))
}

const (
	longestSurname = 4 // words
	longestName    = 7
)

// surnameEnd returns the word after a surname that stands before its initials.
func surnameEnd(w words, start int) int {
	end := start
	for end < start+longestSurname && (isNameWord(w.at(end)) || person.IsParticle(w.at(end))) {
		if end > start && isInitials(w.at(end)) && !isSuffix(w.at(end)) ||
			strings.HasSuffix(w.at(end), ".") && !isSuffix(w.at(end)) && !shortenedNames[w.at(end)] {
			break
		}
		end++
	}
	return end
}

// looseSurnameEnd allows for names that a bibliography program has cut wrongly: "tau Doe, W." and "del R. Roe, J.".
func looseSurnameEnd(w words, start int) int {
	end := start
	for end < start+longestSurname && isSpelled(w.at(end)) && !functionWords[w.at(end)] {
		end++
	}
	if end == start || isNameWord(w.at(start)) && !strings.EqualFold(w.at(end-1), "jr.") || !isDottedInitials(w.at(end+1)) {
		return start
	}
	return end
}

func readInverted(w words, start int) (name, bool) {
	comma := surnameEnd(w, start)
	if start > 0 && w.at(comma) != "," {
		comma = looseSurnameEnd(w, start)
	}
	if comma == start || w.at(comma) != "," {
		return name{}, false
	}
	given := comma + 1
	if isSuffix(w.at(given)) && w.at(given+1) == "," {
		given += 2
	}
	end := given
	for isGivenInitial(w, given, end) {
		end++
	}
	if end == given {
		return name{}, false
	}
	particle := end
	for person.IsParticle(strings.TrimSuffix(w.at(particle), ".")) {
		particle++
	}
	if endsName(w, particle) {
		end = particle
	}
	n := name{text: w.join(given, end) + " " + w.join(start, comma), next: end}
	if w.at(end) == "," && strings.HasPrefix(w.at(end+1), "Jr") {
		n.next += 2
	}
	return n, true
}

// isGivenInitial reports whether a word is one of the initials that start at given. In "Doe, JA. A title" the second "A" is none.
func isGivenInitial(w words, given, at int) bool {
	text := w.at(at)
	if isDottedInitials(text) || isSmallInitial(text) {
		return true
	}
	return isInitials(text) && (endsName(w, at+1) || at == given && (strings.HasSuffix(text, ".") || isInitials(w.at(at+1))))
}

func readInitialsLast(w words, start int) (name, bool) {
	given := surnameEnd(w, start)
	if given == start || !isInitials(w.at(given)) {
		return name{}, false
	}
	end := given + 1
	for isInitials(w.at(end)) && (isDottedInitials(w.at(end)) && isDottedInitials(w.at(end-1)) || !strings.HasSuffix(w.at(end-1), ".")) {
		end++
	}
	n := name{text: strings.TrimSuffix(w.join(given, end), ".") + " " + w.join(start, given), next: end}
	if isSuffix(w.at(end)) {
		n.next++
	}
	n.closes = strings.HasSuffix(w.at(n.next-1), ".") && !isSeparator(w.at(n.next)) && w.at(n.next) != "et"
	return n, n.closes || endsName(w, n.next)
}

func readGivenFirst(w words, start int) (name, bool) {
	lastInitial := 0
	for at := start; at < start+longestName; at++ {
		text := w.at(at)
		switch {
		case isDottedInitials(text) || isSmallInitial(text):
			lastInitial = at
		case isNickname(text) && at > start:
		case !isSpelled(text) || functionWords[text] && !person.IsParticle(text):
			return endAtInitial(w, start, lastInitial)
		}
		if n, ends := endGivenFirst(w, start, at+1); ends {
			if isPlausible(n.text) {
				return n, true
			}
			break
		}
	}
	return endAtInitial(w, start, lastInitial)
}

// isPlausible allows a short name some words in lower case, but no name to be only initials.
func isPlausible(name string) bool {
	parts := strings.Fields(name)
	switch common := countCommonWords(name); {
	case common > 1:
		return len(parts) == 2
	case common == 1:
		return len(parts) <= longestSurname
	}
	return countFunc(parts, isDottedInitials) < len(parts) && len(name) > 1
}

// endGivenFirst returns the name if it ends before a word.
func endGivenFirst(w words, start, end int) (name, bool) {
	last := w.at(end - 1)
	stop := strings.HasSuffix(last, ".") && !isDottedInitials(last) && !isSmallInitial(last)
	if !stop && !endsName(w, end) {
		return name{}, false
	}
	n := name{text: w.join(start, end), next: end, closes: stop && !isSeparator(w.at(end))}
	if stop {
		n.text = strings.TrimSuffix(n.text, ".")
	}
	if w.at(end) == "," && isSuffix(w.at(end+1)) {
		n.next += 2
		n.closes = strings.HasSuffix(w.at(end+1), ".") && !isSeparator(w.at(n.next))
	}
	return n, true
}

// endAtInitial reads "Jo D. A title follows", where an initial's full stop also ends the list.
func endAtInitial(w words, start, initial int) (name, bool) {
	if initial <= start || isDottedInitials(w.at(start)) {
		return name{}, false
	}
	return name{text: w.join(start, initial+1), next: initial + 1, closes: true}, true
}

func isNickname(text string) bool {
	inner := strings.Trim(text, `()“”"`)
	return len(inner) <= len(text)-2 && isNameWord(inner) && !strings.HasSuffix(inner, ".")
}

// endsName reports whether a word cannot be more of a name.
func endsName(w words, at int) bool {
	text := w.at(at)
	if text == "" || text == ":" || text == "." || text == "et" || text == "et." || isSeparator(text) {
		return true
	}
	dated := len(yearsIn(text)) > 0 && (strings.HasSuffix(text, ".") || strings.HasSuffix(w.at(at-1), ".") || !isNameWord(w.at(at+1)))
	return dated || (opensQuote(text) || text[0] == '(' || text[0] == '[') && !isNickname(text)
}
