package consensus

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// lostLetter matches a question mark that stands for a character which some conversion to ASCII has lost.
var lostLetter = pattern.MustCompile(`\?[\pL\d?'-]|(^|[ -])\?|\x{FFFD}`)

// Damaged reports whether a title has lost a character.
func Damaged(title string) bool { return lostLetter.MatchString(title) }

// DamagedName reports whether a person's name has.
func DamagedName(name string) bool { return strings.ContainsAny(name, "?\uFFFD") }

// damage does to a text what such a conversion does, and lowers it.
func damage(text string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return '?'
		}
		return unicode.ToLower(r)
	}, text)
}

// Lexicon knows the words with accents that references hold, and mends those that have lost them.
type Lexicon map[string]counter[string]

// damagedWord also matches a word with a dotless i, which is what TeX leaves of "í" unless the word is Turkish.
var damagedWord = pattern.MustCompile(`[\pL?]*[?ı][\pL?]*`)

// Learn takes the words of an entry.
func (l Lexicon) Learn(e bib.Entry) {
	for _, text := range append([]string{e.Title}, e.Authors...) {
		if isASCII(text) {
			continue
		}
		words := titleWord.FindAllString(text, -1)
		if text != e.Title {
			words = append(words, text) // a whole name tells even a short surname
			l.add(withoutAccentedLetters(text), text)
			if short := withInitial(text); short != text && !isASCII(short) {
				l.add(damage(short), short)
			}
			if plain := withoutAccents(text); isASCII(plain) { // what is left of a slip such as "Péerez" is a name in its own right
				l.add(strings.ToLower(plain), plain)
			}
		}
		for _, word := range words {
			if key := damage(word); strings.Contains(key, "?") {
				l.add(key, word)
			}
		}
	}
}

func (l Lexicon) add(damaged, whole string) {
	if damaged == "" {
		return
	}
	if l[damaged] == nil {
		l[damaged] = counter[string]{}
	}
	l[damaged].add(whole)
}

// withoutAccentedLetters returns a name, in lower case, as it is read from a font that gives such letters no text: "piotr dollr".
// It is empty if what is left may be another's name, as it may if a word is short or loses an end: Liú would be Li.
func withoutAccentedLetters(name string) string {
	const fewestLeft = 5
	if strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII && !unicode.IsLetter(r) }) {
		return ""
	}
	words := strings.Fields(damage(name))
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, "?", "")
		if words[i] != word && (len(words[i]) < fewestLeft || strings.Trim(word, "?") != word) {
			return ""
		}
	}
	return strings.Join(words, " ")
}

// withInitial returns a name as lists of initials have it: "J. Müller".
func withInitial(name string) string {
	at := strings.LastIndexByte(name, ' ')
	if at < 0 {
		return name
	}
	return string([]rune(name)[0]) + "." + name[at:]
}

func withoutAccents(text string) string {
	return string(slices.DeleteFunc([]rune(norm.NFD.String(text)), func(r rune) bool { return unicode.Is(unicode.Mn, r) }))
}

// minLetters is the fewest letters that must be left of a word to tell which it was.
const minLetters = 3

// Mend returns the entry with each damaged word of its title and authors as it is usually written.
func (l Lexicon) Mend(e bib.Entry) bib.Entry {
	mend := func(text string) string {
		return damagedWord.ReplaceAllStringFunc(text, func(word string) string {
			if whole := l.only(damage(word)); whole != "" && len(strings.ReplaceAll(word, "?", "")) >= minLetters {
				return whole
			}
			return word
		})
	}
	if Damaged(e.Title) {
		e.Title = mend(e.Title)
	}
	authors := e.Authors
	e.Authors = nil
	for _, name := range authors {
		if whole := l[damage(name)].mostCommon(); whole != "" && (DamagedName(name) || isASCII(name) && !isASCII(whole)) && !DamagedName(whole) {
			name = whole
		}
		e.Authors = append(e.Authors, mend(name))
	}
	return e
}

// only returns the word that a damaged one stands for, or "" if it may well be another: "Andr?s" is Andrés or András.
func (l Lexicon) only(damaged string) string {
	usual, alike, others := l[damaged].mostCommon(), 0, 0
	for word, n := range l[damaged] {
		if names.Fold(word) == names.Fold(usual) {
			alike += n
		} else {
			others += n
		}
	}
	if others*outlierShare > alike {
		return ""
	}
	return usual
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}
