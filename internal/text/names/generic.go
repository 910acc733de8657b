package names

import (
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/internal/text/token"
)

// plain is the black list: a phrase of these words alone names nothing.
var plain = token.Set(`
	the a an our ours we their its this that these those of and or with without w wo for in on to by from all both each other only
	proposed new novel previous prior existing current recent same different original full final whole entire simple standard vanilla
	basic base best first second third single multiple two three main common general traditional conventional classical large small
	state art sota stateoftheart et al etal table tab figure fig section sec eq equation appendix step stage phase type
	model method approach algorithm framework architecture system network net technique module component layer block unit baseline
	backbone mechanism scheme strategy pipeline variant version function objective learning training train trained pretrained
	pre based dataset data set benchmark corpus corpora database test testing val validation dev development split source target
	metric score measure value result performance evaluation task problem input output feature image text real synthetic
	gpu cpu nvidia gtx rtx titan tesla geforce intel xeon ti gb v100 p100 a100 k80 k40 1080ti 2080ti rgb 2d 3d 1d
	yes no none avg mean average method1 oracle random human params param parameter year`)

// minLength is the fewest letters and digits of a name or an abbreviation. One alone is a variable.
const minLength = 2

// Generic reports whether a phrase names nothing: "our model", "the baseline", "Table 3".
func Generic(name string) bool {
	if len(name) > MaxLength || len(Fold(name)) < minLength || !strings.ContainsFunc(name, unicode.IsLetter) {
		return true
	}
	words := Words(name)
	if words[0] == "our" || words[0] == "ours" || strings.Contains(name, " et al") {
		return true
	}
	return !slices.ContainsFunc(words, telling)
}

// telling reports whether a word is neither a number nor plain, in the singular or the plural.
func telling(word string) bool {
	if plain[word] || plain[strings.TrimSuffix(word, "s")] || plain[strings.TrimSuffix(word, "es")] {
		return false
	}
	return strings.ContainsFunc(word, unicode.IsLetter)
}
