package vocab

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
)

// Condition is something that makes a score part of another contest, such as a horizon or a number of shots.
type Condition struct {
	Name string // its usual form: "horizon 96", "5-shot", "x4", "en-de"; or as written, if it is not known
	Key  string // the same for all ways to write it: "T=96", "96" and "horizon 96" have one
	// Kind is the same for conditions that exclude each other: "horizon", "shot", "languages". It is "" if not known.
	Kind   string
	Number string // the number in it, if it is a kind and a number, or only a number
	Usual  bool   // it goes without saying, as "single model" does
	Whole  bool   // a caption that opens with it means the whole table
	Titled bool   // a title that names it means all the paper's tables
	Detail bool   // papers often leave it out, so only two that differ make two contests. All that are usual are details.
}

// IsPart reports whether the condition may name a part of the test data, such as a subject or a language.
func (c Condition) IsPart() bool { return c.Kind == "" || c.Kind == partKind || c.Kind == Language }

// The kind of the parts of the test data in conditions.txt, and the name of their whole.
const (
	partKind = "part"
	Average  = "average"
)

// The kinds that have no line in conditions.txt.
const (
	LanguagePair = "languages"
	Language     = "language"
)

// Unsettled stands for the number of a detail that differs among a table's methods, or that the paper leaves open: "lookback unknown".
const Unsettled = "unknown"

// IsUnsettled reports whether a condition's usual name is that of a detail without a value.
func IsUnsettled(name string) bool { return strings.HasSuffix(name, " "+Unsettled) }

// conditionLine is a line of conditions.txt.
type conditionLine struct {
	name, kind    string
	form          string // with "#" for the number; "" if it takes none
	bare          bool   // tables often print only its number
	usual, detail bool
	whole, titled bool
	averaged      bool
	task          string // whose papers state it in a sentence
}

var conditions = sync.OnceValue(func() *index[conditionLine] {
	entries := read("conditions.txt", "form", "bare", "kind", "usual", "detail", "whole", "titled", "averaged", "in")
	return newIndex(entries, false, func(e entry) conditionLine {
		return conditionLine{
			name: e.name(), kind: cmp.Or(e.value("kind"), e.name()), form: e.value("form"), bare: e.has("bare"), usual: e.has("usual"),
			detail: e.has("usual") || e.has("detail"), whole: e.has("whole"), titled: e.has("titled"),
			averaged: e.has("averaged"), task: e.value("in"),
		}
	})
})

func (l conditionLine) with(number string) Condition {
	c := Condition{Name: l.name, Kind: l.kind, Number: number, Usual: l.usual, Detail: l.detail, Whole: l.whole, Titled: l.titled}
	if l.form != "" {
		c.Name = strings.Replace(l.form, "#", number, 1)
	}
	if c.Key = Key(c.Name); l.bare {
		c.Key = number
	}
	return c
}

// For gives a condition the meaning that it has in the tables of a task: in forecasting, 96 is "horizon 96", and "average"
// stands in the place of a horizon.
func (c Condition) For(task string) Condition {
	if c.Name != Average && (c.Kind != "" || c.Number == "") {
		return c
	}
	t, _ := LookupTask(task)
	line, known := conditions().lookup(t.number)
	switch {
	case !known:
		return c
	case c.Name == Average:
		return Condition{Name: Average, Key: Average, Kind: line.kind}
	}
	return line.with(c.Number)
}

var meanWords = wordSet("means")

// AveragedKind returns the kind of condition over which a sentence takes a mean, as "averaged over four horizons" does, or "".
func AveragedKind(sentence string) string {
	words := wordsOf(sentence)
	from := slices.IndexFunc(words, func(w word) bool { return meanWords()[w.key] })
	for at := from; from >= 0 && at < len(words); at++ {
		if found, length := conditions().longest(sentence, words[at:]); length > 0 && found.value.averaged {
			return found.value.kind
		}
	}
	return ""
}

var conditionFillers = wordSet("condition fillers")

// ParseConditions reads a label that holds only conditions, such as "T=96", "5-way 1-shot" or "En→De, ensemble".
// In each part between commas, the words that it does not know make one more condition, without a Kind.
func ParseConditions(label string) (all []Condition) {
	for part := range strings.FieldsFuncSeq(label, func(r rune) bool { return r == ',' || r == ';' }) {
		words := wordsOf(part)
		var rest []word
		for at := 0; at < len(words); at++ {
			if c, length, _ := conditionAt(part, words, at); length > 0 {
				all = append(all, c)
				at += length - 1
			} else {
				rest = append(rest, words[at])
			}
		}
		if len(without(rest, conditionFillers())) > 0 {
			all = append(all, freeCondition(part, rest))
		}
	}
	return all
}

// ParseCondition reads a label as one condition. If it holds several, the result has all their names and no Kind.
func ParseCondition(label string) Condition {
	all := ParseConditions(label)
	if len(all) == 1 {
		return all[0]
	}
	var whole Condition
	for _, c := range all {
		whole.Name, whole.Key = strings.TrimSpace(whole.Name+" "+c.Name), whole.Key+c.Key
	}
	return whole
}

// FindConditions returns the known conditions in running text, such as a caption.
func FindConditions(text string) (matches []Match[Condition]) {
	words := wordsOf(text)
	for at := 0; at < len(words); at++ {
		if c, length, ambiguous := conditionAt(text, words, at); length > 0 {
			matches = append(matches, Match[Condition]{Span: spanOf(words[at : at+length]), Value: c, Ambiguous: ambiguous})
			at += length - 1
		}
	}
	return matches
}

// freeCondition makes a condition of unknown words. A number alone, or with a letter as in "T=96", has the number for its key.
func freeCondition(text string, words []word) Condition {
	telling := without(words, conditionFillers())
	c := Condition{Name: textOf(text, words), Key: keyOf(telling)}
	last := telling[len(telling)-1]
	variable := len(words) == 2 && utf8.RuneCountInString(words[0].key) == 1 && strings.Contains(c.Name, "=")
	if number, isNumber := numberOf(last); isNumber && last.isNumber() && (len(words) == 1 || variable) {
		c.Number, c.Key = number, number
	}
	return c
}

// conditionAt reads the known condition that begins at a word, and returns its number of words: 0 if there is none.
func conditionAt(text string, words []word, at int) (_ Condition, length int, ambiguous bool) {
	if glued(words, at) {
		return Condition{}, 0, false
	}
	for _, reader := range []func(string, []word) (Condition, int, bool){languagePair, numberFirst, nameFirst, language} {
		c, length, ambiguous := reader(text, words[at:])
		if length > 0 && !glued(words, at+length) { // "224x224" has no scale
			return c, length, ambiguous
		}
	}
	return Condition{}, 0, false
}

// numberFirst reads "5-shot" and "4×".
func numberFirst(text string, words []word) (_ Condition, length int, ambiguous bool) {
	number, isNumber := numberOf(words[0])
	if !isNumber || len(words) == 1 || strings.ContainsAny(text[words[0].End:words[1].Start], ",;.()") {
		return Condition{}, 0, false
	}
	found, length := conditions().longest(text, words[1:])
	if length == 0 || found.value.form == "" || found.value.bare && strings.HasSuffix(words[length].key, "s") { // "4 horizons" counts them
		return Condition{}, 0, false
	}
	return found.value.with(number), length + 1, found.ambiguous
}

// nameFirst reads "univariate", "horizon 96" and "prediction length T = 96".
func nameFirst(text string, words []word) (_ Condition, length int, ambiguous bool) {
	found, length := conditions().longest(text, words)
	if length == 0 || found.value.form == "" {
		return found.value.with(""), length, found.ambiguous
	}
	if length < len(words) && words[length].key == Unsettled {
		return found.value.with(Unsettled), length + 1, found.ambiguous
	}
	const maxBetween = 3 // words between a name and its number: "is set to"
	for at := length; at < min(len(words), length+maxBetween+1); at++ {
		if number, isNumber := numberOf(words[at]); isNumber && words[at].isNumber() {
			return found.value.with(number), at + 1, found.ambiguous
		}
		if w := words[at]; !conditionFillers()[w.key] && utf8.RuneCountInString(w.key) > 1 {
			break
		}
	}
	return Condition{}, 0, false
}

// numberOf returns a number without needless zeros. It may be a word, such as "five".
func numberOf(w word) (number string, isNumber bool) {
	if at := slices.Index(wordLists()["numbers"], w.key); at >= 0 {
		return strconv.Itoa(at), true
	}
	if !w.isNumber() {
		return "", false
	}
	value, err := strconv.ParseFloat(w.key, 64)
	return strconv.FormatFloat(value, 'f', -1, 64), err == nil
}
