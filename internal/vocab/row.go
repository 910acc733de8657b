package vocab

import (
	"slices"
	"strings"
	"unicode"
)

// IsChange reports whether a table's label only says how its method differs from another, as "+ dropout" and "w/o gate" do.
func IsChange(label string) bool {
	label = strings.ToLower(label)
	first, _, more := strings.Cut(label, " ")
	return more && slices.Contains(wordLists()["change words"], first) ||
		slices.ContainsFunc(wordLists()["change signs"], func(sign string) bool { return strings.HasPrefix(label, sign) })
}

var standIns = wordSet("stand-ins")

// NamesNoMethod reports whether a table's label needs another to name a method. It is only a number, a setting such as "k = 5",
// a change, or words that stand in for a name, such as "Original-13B", "prior best" and "Baseline + gate".
func NamesNoMethod(label string) bool {
	const longestVariable = 2 // letters
	if variable, _, isSetting := strings.Cut(label, "="); isSetting && len([]rune(strings.TrimSpace(variable))) <= longestVariable {
		return true
	}
	base, _, _ := strings.Cut(label, "+")
	return IsChange(label) || !slices.ContainsFunc(strings.FieldsFunc(base, partsLabel), func(word string) bool {
		isAmount := unicode.IsDigit(rune(word[0])) && strings.Trim(word, "0123456789BM") == ""
		return !isAmount && !standIns()[Key(word)]
	})
}

func partsLabel(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
