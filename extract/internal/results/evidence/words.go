package evidence

import (
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/text/token"
)

// wordsOf returns at most so many tokens of a text, in lower case. A long number is written as its count of digits.
func wordsOf(text string, most int) []string {
	const bytesPerToken, longNumber = 12, 3
	text = text[:min(len(text), most*bytesPerToken)]
	spans := token.Split(text)
	words := make([]string, min(len(spans), most))
	for i := range words {
		words[i] = strings.ToLower(spans[i].Of(text))
		if isDigit(words[i][0]) && len(words[i]) > longNumber {
			words[i] = strings.Repeat("0", min(len(words[i]), 2*longNumber))
		}
	}
	return words
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// contentWords are the words of a text without its signs and the commonest words.
func contentWords(text string, most int) (words []string) {
	for _, w := range wordsOf(text, most) {
		if token.Alnum(w) && !functionWords[w] && !isDigit(w[0]) {
			words = append(words, w)
		}
	}
	return words
}

var functionWords = token.Set(`the a an of on in for with and or to by at from as is are we between across among over under using
	when that which each all its their between vs versus`)

// lettersInARow names the features that tell a coined name by its look.
const lettersInARow = "letters in a row"

// spelling describes a candidate's own text.
func (f *features) spelling(text string) {
	const mostWords, gram, mostLetters = 12, 3, 16
	words := wordsOf(text, mostWords)
	if len(words) == 0 {
		return
	}
	key := names.Fold(text)
	f.is("text", key)
	f.bag("word", words)
	f.is("first word", words[0])
	f.is("last word", words[len(words)-1])
	f.is("shape", token.Shape(text[:min(len(text), mostLetters)]))
	f.count("words", strings.Count(text, " ")+1)
	f.count("letters", len(key))
	f.when(names.Coined(text), "coined")
	f.when(!strings.ContainsFunc(text, unicode.IsLetter), "no letters")
	f.when(names.Generic(text), "generic")
	var grams []string
	for padded := "<" + key[:min(len(key), mostLetters)] + ">"; len(padded) >= gram; padded = padded[1:] {
		grams = append(grams, strings.ToValidUTF8(padded[:gram], "?"))
	}
	f.bag(lettersInARow, grams)
}

// decoration is what a label has beside its words: arrows, marks, a unit of scores, a row's number, a citation that was not recognised.
var decoration = pattern.MustCompile(`[(\[] ?(in )?(%|dB)? ?,? ?[↑↓]? ?[)\]]|[↑↓⇑⇓*∗†‡§¶⋆♠♣♦♥◦•▷▶↪]|\s%|` +
	`^(\(?[a-z]\)|\(?\d{1,2}[):]) |\[\d[\d, –-]*\]| \([^()]*(et al|[a-z], (19|20)\d\d)[^()]*\)?`)

// clean returns a label without its decoration.
func clean(printed string) string {
	text := printed
	if strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII || strings.ContainsRune("()[%*:", r) }) {
		text = decoration.ReplaceAllString(text, " ")
	}
	if spaces := strings.Count(text, " "); spaces > 1 && 2*spaces+1 == len(text) { // it is printed sideways
		text = strings.ReplaceAll(text, " ", "")
	}
	return Tidy(text)
}

var emptied = strings.NewReplacer("( )", " ", "()", " ", "[ ]", " ", "[]", " ", "(, ", "(", "( ", "(", " )", ")", ", )", ")", ",)", ")")

// Tidy clears away what is left when words are cut out of a text: empty or odd brackets, and signs at its ends.
func Tidy(text string) string {
	if strings.ContainsAny(text, "([") {
		text = emptied.Replace(strings.Join(strings.Fields(text), " "))
	}
	text = strings.TrimLeft(strings.TrimRight(strings.Join(strings.Fields(text), " "), " ,;:/-–_"), " ,;:/_")
	open, closed := strings.Count(text, "("), strings.Count(text, ")")
	switch {
	case open == 1 && closed == 1 && text[0] == '(' && text[len(text)-1] == ')':
		return text[1 : len(text)-1]
	case open != closed:
		return strings.TrimSpace(strings.Trim(text, "()"))
	}
	return text
}

// phrases cuts a text at its punctuation and its function words: "Success rate on Reef" gives "Success rate" and "Reef".
func phrases(text string) (spans []token.Span) {
	const mostWords = 5
	var current token.Span
	words := 0
	end := func() {
		if 0 < words && words <= mostWords {
			spans = append(spans, current)
		}
		words = 0
	}
	at := 0
	for field := range strings.SplitSeq(text, " ") {
		start := at + len(field) - len(strings.TrimLeft(field, "([“‘\""))
		word := strings.TrimRight(text[start:at+len(field)], ")],;:.”’\"")
		isBreak := functionWords[strings.ToLower(word)] || !token.Alnum(word)
		if start > at || isBreak {
			end()
		}
		if !isBreak {
			if words++; words == 1 {
				current.Start = start
			}
			current.End = start + len(word)
		}
		if at += len(field) + 1; start+len(word) < at-1 {
			end()
		}
	}
	end()
	return spans
}

// Alike reports whether two texts name one thing: they have the same letters and digits, or one holds the other.
// A text of one or two letters is held only as a whole word.
func Alike(a, b string) bool {
	const leastInside = 3
	short, long := names.Fold(a), names.Fold(b)
	if len(short) > len(long) {
		short, long, b = long, short, a
	}
	switch {
	case short == "" || !strings.Contains(long, short):
		return short == long && strings.TrimSpace(a) == strings.TrimSpace(b)
	case short == long || len(short) >= leastInside:
		return true
	}
	for _, word := range names.Words(b) {
		if word == short {
			return true
		}
	}
	return false
}
