package vocab

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/text/token"
)

// Match is a name that was found in a text.
type Match[T any] struct {
	token.Span
	Value     T
	Ambiguous bool // it is written as the data has it, but may mean something else, as "Weather" and "IS" may
}

// index finds the lines of a data file by their spellings.
type index[T any] struct {
	byKey    map[string][]indexed[T] // in the order of the file
	prefixes map[string]bool         // of the keys, so that a search stops early
	plurals  bool                    // a spelling may take an "s"
	all      []T
}

type indexed[T any] struct {
	spelling
	value T
}

func newIndex[T any](entries []entry, plurals bool, valueOf func(entry) T) *index[T] {
	x := &index[T]{byKey: map[string][]indexed[T]{}, prefixes: map[string]bool{}, plurals: plurals}
	for _, e := range entries {
		value := valueOf(e)
		x.all = append(x.all, value)
		for _, s := range e.spellings {
			key := Key(s.text)
			x.byKey[key] = append(x.byKey[key], indexed[T]{spelling: s, value: value})
			for end := range len(key) {
				x.prefixes[key[:end+1]] = true
			}
		}
	}
	return x
}

// minPlural is the fewest letters of a spelling that takes a plural. "APs" is no plural of AP.
const minPlural = 3

// get returns the line with a key. Of several, it takes the one that is written as the text is, or else the first.
func (x *index[T]) get(key, text string) (found indexed[T], known bool) {
	all := x.byKey[key]
	if singular, cut := strings.CutSuffix(key, "s"); len(all) == 0 && x.plurals && cut && len(singular) >= minPlural {
		all = x.byKey[singular]
	}
	if len(all) == 0 {
		return found, false
	}
	return all[max(0, slices.IndexFunc(all, func(i indexed[T]) bool { return i.text == text }))], true
}

// lookup returns the value of which the whole text is a spelling.
func (x *index[T]) lookup(text string) (T, bool) {
	found, known := x.get(Key(text), strings.TrimSpace(text))
	return found.value, known
}

// longest returns the longest spelling with which some words of a text begin, and how many words it has: 0 if there is none.
// A spelling does not run across punctuation, unless it takes all the words, as "AP (box)" does.
func (x *index[T]) longest(text string, words []word) (found indexed[T], length int) {
	key, broken := "", false
	for i, w := range words {
		if i > 0 {
			gap := text[words[i-1].End:w.Start]
			broken = broken || strings.ContainsAny(gap, ",;()[]\n")
		}
		key += w.key
		falsePlural := w.key == "s" && len(x.byKey[key]) == 0 // "AP box S" is for small objects
		if hit, known := x.get(key, spanOf(words[:i+1]).Of(text)); known && !falsePlural && (!broken || i == len(words)-1) {
			found, length = hit, i+1
		}
		if !x.prefixes[key] {
			break
		}
	}
	return found, length
}

// find returns the spellings in running text, the longest at each place. An ambiguous one must have the capitals of the data.
// extend, if given, may add the words that follow to the value, and returns how many it took.
func (x *index[T]) find(text string, extend func(value T, following []word) (T, int)) (matches []Match[T]) {
	words := wordsOf(text)
	for at := 0; at < len(words); at++ {
		if glued(words, at) {
			continue
		}
		found, length := x.longest(text, words[at:])
		if length == 0 || found.ambiguous && !sameCapitals(spanOf(words[at:at+length]).Of(text), found.text) {
			continue
		}
		if extend != nil {
			value, more := extend(found.value, words[at+length:])
			found.value, length = value, length+more
		}
		if !glued(words, at+length) {
			matches = append(matches, Match[T]{Span: spanOf(words[at : at+length]), Value: found.value, Ambiguous: found.ambiguous})
			at += length - 1
		}
	}
	return matches
}

// sameCapitals reports whether a text has the capitals of a spelling. One without any fits every text.
func sameCapitals(text, spelling string) bool {
	return text == spelling || spelling == strings.ToLower(spelling)
}
