package consensus

import (
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/internal/text/pattern"
)

// minCapitalWords is the fewest words of a title in capitals that is not just a name.
const minCapitalWords = 4

// InCapitals reports whether a title is printed in capitals.
func InCapitals(title string) bool {
	return allCapitals(title) && len(strings.Fields(title)) >= minCapitalWords
}

// headlineCase gives a title that is printed in capitals those of a headline.
// A word keeps the inner capitals that the paper's sentences give it.
func headlineCase(title string, sentences []string) string {
	if !InCapitals(title) {
		return title
	}
	written := spellingsIn(sentences)
	title = withoutBreaks(title, written)
	var out strings.Builder
	end := 0
	for _, at := range titleWord.FindAllStringIndex(title, -1) {
		gap, word := title[end:at[0]], title[at[0]:at[1]]
		lower := strings.ToLower(word)
		usual := written[lower].mostCommon()
		switch opens := end == 0 || strings.ContainsAny(gap, ":?"); {
		case usual != "" && hasInnerCapital(usual):
			word = usual
		case usual == "" && (strings.ContainsFunc(word, unicode.IsDigit) || len(word) > 1 && !strings.ContainsAny(word, "AEIOUY")):
			// It can only be a name.
		case smallWords[lower] && !opens || gap == "'" || gap == "’":
			word = lower
		default:
			first := len(string([]rune(word)[0]))
			word = word[:first] + strings.ToLower(word[first:])
		}
		out.WriteString(gap + word)
		end = at[1]
	}
	return out.String() + title[end:]
}

var hyphenated = pattern.MustCompile(`\pL+-\pL+`)

// withoutBreaks joins a word that a line's end has broken: the sentences have it whole, and its second part is no word of theirs.
func withoutBreaks(title string, written map[string]counter[string]) string {
	return hyphenated.ReplaceAllStringFunc(title, func(word string) string {
		first, second, _ := strings.Cut(word, "-")
		if written[strings.ToLower(first+second)] != nil && written[strings.ToLower(second)] == nil {
			return first + second
		}
		return word
	})
}

// spellingsIn counts how sentences spell each word.
func spellingsIn(sentences []string) map[string]counter[string] {
	written := map[string]counter[string]{}
	for _, sentence := range sentences {
		if allCapitals(sentence) {
			continue
		}
		for _, word := range titleWord.FindAllString(sentence, -1) {
			lower := strings.ToLower(word)
			if written[lower] == nil {
				written[lower] = counter[string]{}
			}
			written[lower].add(word)
		}
	}
	return written
}
