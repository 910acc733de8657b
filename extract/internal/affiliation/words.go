package affiliation

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/text/names"
)

// A class is a set of the classes of words.txt.
type class uint

const (
	universityWord class = 1 << iota
	researchWord
	unitWord
	publicWord
	legalWord
	tradeWord
	generalWord
	linkingWord
)

//go:embed words.txt
var wordTable string

var classes = func() map[string]class {
	named := map[string]class{
		"university": universityWord, "research": researchWord, "unit": unitWord, "public": publicWord,
		"legal": legalWord, "trade": tradeWord, "general": generalWord, "linking": linkingWord,
	}
	all := map[string]class{}
	for line := range strings.Lines(wordTable) {
		if words := strings.Fields(line); len(words) > 0 && words[0] != "#" {
			for _, word := range words[1:] {
				all[word] |= named[words[0]]
			}
		}
	}
	return all
}()

// longestClassed is the most words that a phrase of words.txt has.
const longestClassed = 3

// has reports whether any of the words, or a phrase of them, is of one of the classes.
func (c class) has(words []string) bool {
	for start := range words {
		for end := start + 1; end <= min(len(words), start+longestClassed); end++ {
			if classes[strings.Join(words[start:end], "_")]&c != 0 {
				return true
			}
		}
	}
	return false
}

var (
	separators = strings.NewReplacer(",", " ", ";", " ", "(", " ", ")", " ", "&", " ", "–", " ", "—", " ", "@", " ")
	// usualForms holds the words that authors abbreviate or leave out at will.
	usualForms = map[string]string{
		"the": "", "at": "", "and": "", "univ": "university", "inst": "institute", "centre": "center",
		"lab": "laboratory", "labs": "laboratory", "laboratories": "laboratory",
	}
)

// Words returns the words of a name or an address, folded and in their usual forms.
func Words(text string) []string {
	words := names.Words(separators.Replace(text))
	for i, word := range words {
		if usual, varies := usualForms[word]; varies {
			words[i] = usual
		}
	}
	return slices.DeleteFunc(words, func(word string) bool { return word == "" })
}

// Key is the same for all spellings of a name. It has no spaces, since "Jiao Tong" is also written "Jiaotong".
func Key(name string) string { return strings.Join(Words(name), "") }

// hasOwnWord reports whether a name says more than what kind of body it is. "Institute of Computer Science" does not.
func hasOwnWord(words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return classes[word] == 0 })
}

// distinctive reports whether a name can be told from the words around it. A company's often cannot: "Signal", "New Vision".
func distinctive(words []string) bool {
	return len(words) > 1 && hasOwnWord(words) && (universityWord | researchWord).has(words)
}

// isUnitName reports whether a name is like those that universities give their parts: "School of Management".
func isUnitName(words []string) bool {
	return len(words) > 2 && researchWord.has(words[:1]) && linkingWord.has(words[1:2]) && !universityWord.has(words)
}

// SectorOf tells the sector from the words of a name, or returns "".
func SectorOf(name string) string {
	switch words := Words(name); {
	case len(words) > 1 && legalWord.has(words[len(words)-1:]):
		return Industry
	case publicWord.has(words):
		return Other
	case (universityWord | researchWord).has(slices.DeleteFunc(words, func(word string) bool { return classes[word]&tradeWord != 0 })):
		return Academia
	}
	return ""
}

// WithoutLegalForm returns a company's name without an "Inc." or "Co., Ltd.", which not all of its papers give.
func WithoutLegalForm(name string) string {
	fields := strings.Fields(name)
	for len(fields) > 1 && legalWord.has(Words(fields[len(fields)-1])) {
		fields = fields[:len(fields)-1]
	}
	return strings.TrimRight(strings.Join(fields, " "), " ,&")
}

// IsUniversity reports whether a name is that of a university itself, and not of one of its schools, centres or hospitals.
func IsUniversity(name string) bool {
	words := Words(name)
	return universityWord.has(words) && !(unitWord | publicWord | legalWord).has(words)
}

// IsPart reports whether the words that a name has beside a university's make it a part of that university.
func IsPart(rest []string) bool {
	return (researchWord | unitWord).has(rest) && !(universityWord | publicWord).has(rest)
}
