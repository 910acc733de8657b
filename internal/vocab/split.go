package vocab

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/markergraph/markergraph/internal/text/pattern"
)

// The usual splits.
const (
	Test       = "test"
	Validation = "val"
	Training   = "train"
)

// splits also holds the phrases in which a split's word means something else, such as "test-time". Their value is "".
var splits = sync.OnceValue(func() *index[string] {
	return newIndex(read("splits.txt", "none"), false, func(e entry) string {
		if e.has("none") {
			return ""
		}
		return e.name()
	})
})

var splitFillers = wordSet("split fillers")

// ParseSplit returns the usual name of the split that a whole phrase names: "val" for "dev set" and for "val2017".
func ParseSplit(text string) (split string, known bool) {
	words := without(wordsOf(text), splitFillers())
	if n := len(words); n > 1 && words[n-1].isNumber() && IsYear(words[n-1].key) {
		words = words[:n-1]
	}
	found, _ := splits().get(keyOf(words), text)
	return found.value, found.value != ""
}

// IsYear reports whether a number is a year in full.
func IsYear(number string) bool {
	return len(number) == len("2017") && (strings.HasPrefix(number, "19") || strings.HasPrefix(number, "20")) && number[2] != '.'
}

// FindSplits returns the splits that a text names. In a sentence, "test" may well be a verb: see what stands beside it.
func FindSplits(text string) []Match[string] {
	found := splits().find(text, func(split string, following []word) (string, int) {
		if len(following) > 0 && IsYear(following[0].key) {
			return split, 1
		}
		return split, 0
	})
	return slices.DeleteFunc(found, func(m Match[string]) bool { return m.Value == "" })
}

// SplitWords returns the spellings of splits that are one word and not ambiguous, in lower case.
func SplitWords() (words []string) {
	for _, all := range splits().byKey {
		for _, s := range all {
			if s.value != "" && !s.ambiguous && !strings.ContainsAny(s.text, " -+") && s.text == strings.ToLower(s.text) {
				words = append(words, s.text)
			}
		}
	}
	slices.Sort(words)
	return words
}

// cutSplitWords takes the first split out of some words.
func cutSplitWords(text string, words []word) (rest []word, split string) {
	for at := 0; at < len(words); at++ {
		found, length := splits().longest(text, words[at:])
		if length > 0 && found.value != "" && !found.ambiguous {
			if _, inMetric := metrics().longest(text, words[at:]); inMetric <= length { // "training time" has no split
				return slices.Concat(words[:at], words[at+length:]), found.value
			}
		}
		at += max(0, length-1)
	}
	return words, ""
}

// DatasetName is a table's name for a dataset in its parts.
type DatasetName struct {
	Name    string   // with its version
	Split   string   // by its usual name
	Remarks []string // the split as written, and what stands in brackets
}

var (
	inBrackets = pattern.MustCompile(` *[(\[]([^()\[\]]*)[)\]]`)
	// bracketedVersion matches an aside that names another benchmark: the "v2.0" of "SQuAD (v2.0)".
	bracketedVersion = pattern.MustCompile(`^(?:[vV]\d(?:\.\d)?|\d\.\d|(?:19|20)\d\d)$`)
)

// ParseDatasetName parts a name such as "Cityscapes val", "dev set of SQuAD" or "COCO (test-dev)".
func ParseDatasetName(printed string) (d DatasetName) {
	d.Name = strings.TrimSpace(inBrackets.ReplaceAllStringFunc(printed, func(match string) string {
		inside := strings.TrimSpace(inBrackets.FindStringSubmatch(match)[1])
		if bracketedVersion.MatchString(inside) {
			return " " + inside
		}
		if split, known := ParseSplit(inside); known {
			d.Split = split
		}
		if inside != "" {
			d.Remarks = append(d.Remarks, inside)
		}
		return ""
	}))
	if _, whole := LookupDataset(d.Name); whole {
		return d
	}
	for _, m := range FindSplits(d.Name) {
		if name := nameBeside(d.Name[:m.Start], d.Name[m.End:]); name != "" && !m.Ambiguous {
			d.Name, d.Split, d.Remarks = name, m.Value, slices.Insert(d.Remarks, 0, m.Of(d.Name))
			break
		}
	}
	d.cutSource()
	d.cutConditions()
	return d
}

// cutSource reads "ETTh1 → ETTm2" as scores on the second dataset, by a model from the first. Both must be well known.
func (d *DatasetName) cutSource() {
	isArrow := func(r rune) bool { return strings.ContainsRune("→⇒⟶⟹↦", r) }
	sides := strings.FieldsFunc(strings.ReplaceAll(d.Name, "->", "→"), isArrow)
	if len(sides) != 2 {
		return
	}
	source, sourceKnown := LookupDataset(sides[0])
	if target, known := LookupDataset(sides[1]); known && sourceKnown {
		d.Name, d.Remarks = target.Name, append(d.Remarks, "from "+source.Name)
	}
}

// cutConditions moves to the remarks the conditions with which the name ends, as in "WMT14 En-De" and "ETTh1-96".
// A number or an ambiguous word is one only after a well-known dataset, and the number only where its task gives it a meaning.
func (d *DatasetName) cutConditions() {
	words := wordsOf(d.Name)
	if d.cutSubscript(words) {
		return
	}
	for at := 1; at < len(words); at++ {
		name, rest := d.Name[:words[at-1].End], d.Name[words[at].Start:]
		if glued(words, at) {
			continue
		}
		dataset, known := LookupDataset(name)
		c, length, ambiguous := conditionAt(d.Name, words, at)
		isCondition := length == len(words)-at && !c.IsPart() && !c.Usual && (c.Kind == LanguagePair || known || !ambiguous && c.Number != "")
		if known && !isCondition && !IsYear(rest) {
			c = ParseCondition(rest).For(dataset.Tasks[0])
			isCondition = c.Number != "" && c.Kind != ""
		}
		if _, whole := LookupDataset(d.Name); isCondition && !whole {
			d.Name, d.Remarks = name, append(d.Remarks, rest)
			return
		}
	}
}

// cutSubscript reads "ETTh1P 96", in which a subscript's letter has run into the name of a well-known dataset.
func (d *DatasetName) cutSubscript(words []word) bool {
	if len(words) < 2 || !words[len(words)-1].isNumber() {
		return false
	}
	named, number := spanOf(words[:len(words)-1]).Of(d.Name), words[len(words)-1].key
	letter, size := utf8.DecodeLastRuneInString(named)
	dataset, known := LookupDataset(named[:len(named)-size])
	_, whole := LookupDataset(named)
	if !known || whole || !unicode.IsUpper(letter) || ParseCondition(number).For(dataset.Tasks[0]).Kind == "" {
		return false
	}
	d.Name, d.Remarks = dataset.Name, append(d.Remarks, number)
	return true
}

// nameBeside returns the dataset's name from the texts before and after a split, or "" if the split is part of the name.
func nameBeside(before, after string) string {
	words := wordsOf(after)
	first := slices.IndexFunc(words, func(w word) bool { return !splitFillers()[w.key] })
	switch {
	case first < 0:
		return strings.TrimRight(before, " _,/–-")
	case before == "" && slices.ContainsFunc(words[:first], func(w word) bool { return w.key == "of" || w.key == "on" }):
		return after[words[first].Start:]
	}
	return ""
}
