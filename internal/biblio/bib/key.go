package bib

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

const (
	// keyWords of a title tell apart the papers of one surname, even those that open with "Large language models".
	keyWords = 5
	// maxNameWords is the most words before a colon that are a name, as in "Faster R-CNN: ...", and so enough for a key.
	maxNameWords = 2
	// maxKeyWord cuts a word that is really a line without spaces.
	maxKeyWord = 24
)

var (
	smallWords = token.Set("a an the of for in on to and or with by from at as via is are")
	// labels stand before the colon of many titles.
	labels = token.Set("position review survey poster demo tutorial editorial abstract")
	// inASCII spells the letters that are more than a Latin letter with an accent.
	inASCII = strings.NewReplacer("+", "p", "ß", "ss", "ø", "o", "ł", "l", "đ", "d", "ı", "i", "æ", "ae", "œ", "oe", "ð", "d", "þ", "th")
)

// Key returns what LaTeX cites a work by: "devlin-bert", or "he-deep-residual-learning-image-recognition".
// It holds only small letters, digits and hyphens, and follows from the first author's surname and the title alone.
// It has no year, since a work's year changes when a collection learns where the preprint appeared.
func Key(title string, authors []string) string {
	var words []string
	if len(authors) > 0 {
		words = asciiWords(person.Surname(authors[0]))
	}
	telling := titleWords(title)
	if len(telling) == 0 { // it is in another script
		telling = []string{fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(names.Fold(title))))}
	}
	return strings.Join(append(words, telling...), "-")
}

// Key returns the key of the entry's title and authors.
func (e Entry) Key() string { return Key(e.Title, e.Authors) }

func titleWords(title string) []string {
	if head, _, colon := strings.Cut(title, ":"); colon && len(strings.Fields(head)) <= maxNameWords {
		if words := asciiWords(head); len(words) > 0 && !labels[words[0]] {
			return words[:min(len(words), keyWords)]
		}
	}
	words := slices.DeleteFunc(asciiWords(title), func(word string) bool { return smallWords[word] })
	return words[:min(len(words), keyWords)]
}

func asciiWords(text string) (words []string) {
	for _, word := range names.Words(text) {
		word = strings.Map(func(r rune) rune {
			if 'a' <= r && r <= 'z' || '0' <= r && r <= '9' {
				return r
			}
			return -1
		}, inASCII.Replace(word))
		if word != "" {
			words = append(words, word[:min(len(word), maxKeyWord)])
		}
	}
	return words
}
