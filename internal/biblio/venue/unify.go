package venue

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/text/names"
)

// leastInitials is how many letters an acronym needs to stand for one venue. Two stand for too many.
const leastInitials = 3

// Unify takes how often each name of a venue occurs, and returns the name under which each counts. The table settles its own venues.
// Of the others, those that differ only in case, punctuation, a year or words such as "IEEE" take the most usual spelling. An
// abbreviation or an acronym takes the full name, if it fits only one.
func Unify(counts map[string]int) map[string]string {
	moreUsual := func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) }
	unified := map[string]string{}
	var distinct []title
	for _, name := range slices.SortedFunc(maps.Keys(counts), moreUsual) {
		words := tellingWords(name)
		same := slices.IndexFunc(distinct, func(t title) bool { return slices.Equal(t.words, words) })
		switch stated := Stated(name); {
		case Known(strings.TrimSuffix(stated, workshops)) || len(words) == 0:
			unified[name] = stated
		case same >= 0:
			unified[name] = distinct[same].venue
		default:
			unified[name], distinct = name, append(distinct, title{venue: name, words: words})
		}
	}
	full := fullNames(distinct)
	for name, usual := range unified {
		unified[name] = cmp.Or(full[usual], usual)
	}
	return unified
}

// fullNames returns the full name for each title that is short for exactly one.
func fullNames(all []title) map[string]string {
	longest := slices.DeleteFunc(slices.Clone(all), func(t title) bool { return slices.ContainsFunc(all, t.isShortFor) })
	full := map[string]string{}
	for _, t := range all {
		if fitting := slices.DeleteFunc(slices.Clone(longest), func(long title) bool { return !t.isShortFor(long) }); len(fitting) == 1 {
			full[t.venue] = fitting[0].venue
		}
	}
	return full
}

func (t title) isShortFor(long title) bool {
	if t.venue == long.venue {
		return false
	}
	if len(t.words) > 1 {
		last := t.words[len(t.words)-1] // one letter there names a series, unless it is the J of Journal
		return abbreviates(t.words, long.words) && (len(last) > 1 || last == "j" || last == long.words[len(long.words)-1])
	}
	acronym := t.words[0]
	return len(acronym) >= leastInitials && t.venue == strings.ToUpper(t.venue) && len(long.words) > 1 &&
		(acronym == initials(long.words) || acronym == initials(names.Words(long.venue)) ||
			strings.HasSuffix(long.venue, "("+t.venue+")"))
}

func initials(words []string) string {
	var letters []rune
	for _, word := range words {
		letters = append(letters, []rune(word)[0])
	}
	return string(letters)
}
