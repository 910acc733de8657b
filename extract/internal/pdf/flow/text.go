package flow

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

const (
	wordLetters   = 2   // fewer make a symbol
	sentenceWords = 4   // fewer make a label
	wordyShare    = 0.4 // of a line's characters stand in words, even where it is full of citations and symbols
	evenSpaces    = 0.8 // ems by which the spaces of a stretched line differ, since those after a stop grow faster
	leadInGap     = 2.2 // ems after a bullet or a heading that runs into its paragraph, at most
)

// IsWord reports whether a word is one of language, and no symbol or number.
func IsWord(w layout.Word) bool {
	return !w.Math && !w.Raised && !w.Lowered && layout.Letters(w.Text) >= wordLetters
}

// WordCount counts the words of language in a line.
func (l *Line) WordCount() (n int) {
	for _, w := range l.Words {
		if IsWord(w) {
			n++
		}
	}
	return n
}

// IsWordy reports whether a line reads like a part of a sentence.
func (l *Line) IsWordy() bool {
	var words, inWords, all int
	for _, w := range l.Words {
		all += utf8.RuneCountInString(w.Text)
		if IsWord(w) {
			words++
			inWords += layout.Letters(w.Text)
		}
	}
	return words >= sentenceWords && float64(inWords) >= wordyShare*float64(all)
}

// HasCells reports whether gaps part a line as they do a row of a table. Prose has one narrow gap at most,
// unless it is stretched to fill its line, which widens all spaces alike.
func (l *Line) HasCells() bool {
	gaps := strings.Count(l.Text, layout.Gap)
	if gaps == 0 {
		return false
	}
	widest, narrowest := 0.0, math.Inf(1)
	for i := 1; i < len(l.Words); i++ {
		if space := l.Words[i].Left - l.Words[i-1].Right; !l.Words[i].Glued {
			widest, narrowest = max(widest, space), min(narrowest, space)
		}
	}
	stretched := widest-narrowest < evenSpaces*l.Size && l.WordCount() >= sentenceWords && hasSmallWords(l.Words)
	return widest > leadInGap*l.Size || gaps > 1 && !stretched
}

// hasSmallWords reports whether most words begin in lower case, which the heads of columns seldom do.
func hasSmallWords(words []layout.Word) bool {
	small := 0
	for _, w := range words {
		if StartsLower(w.Text) {
			small++
		}
	}
	return 2*small > len(words)
}

// StartsLower reports whether a text begins with a letter in lower case.
func StartsLower(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(first)
}

// EndsSentence reports whether a line ends in a full stop or the like, whatever quotation marks or superscripts follow.
func (l *Line) EndsSentence() bool {
	text := l.Text
	if strings.HasSuffix(text, layout.Level) {
		text = text[:max(0, strings.LastIndex(text, layout.Raise))]
	}
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text, ` "”’')`))
	return strings.ContainsRune(".?!:", last) && !strings.HasSuffix(text, " al.")
}
