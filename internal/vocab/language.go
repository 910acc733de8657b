package vocab

import (
	"strings"
	"sync"
)

// languageLine is a line of languages.txt.
type languageLine struct{ name, code string }

var languages = sync.OnceValue(func() *index[languageLine] {
	return newIndex(read("languages.txt"), false, func(e entry) languageLine { return languageLine{e.name(), e.spellings[1].text} })
})

// languagePair reads "En-De", "en2de", "EN→DE" and "English to German".
func languagePair(text string, words []word) (_ Condition, length int, ambiguous bool) {
	from, known := languages().get(words[0].key, "")
	if length = 2; !known || len(words) < length {
		return Condition{}, 0, false
	}
	if key := words[1].key; len(words) > 2 && (key == "to" || key == "2" || key == "into") {
		length++
	}
	to, known := languages().get(words[length-1].key, "")
	between := text[words[0].End:words[length-1].Start]
	listed := strings.ContainsAny(between, ",;.()↔") || between == " " && (from.ambiguous || to.ambiguous)
	if !known || to.value == from.value || listed {
		return Condition{}, 0, false
	}
	if strings.Contains(between, "←") {
		from, to = to, from
	}
	name := from.value.code + "-" + to.value.code
	return Condition{Name: name, Key: Key(name), Kind: LanguagePair}, length, false
}

// language reads "German", or a code that stands alone.
func language(text string, words []word) (_ Condition, length int, ambiguous bool) {
	found, known := languages().get(words[0].key, "")
	written := words[0].Of(text)
	if !known || found.ambiguous && (strings.TrimSpace(text) != written || written == strings.ToUpper(written)) {
		return Condition{}, 0, false
	}
	return Condition{Name: found.value.name, Key: Key(found.value.name), Kind: Language}, 1, true
}
