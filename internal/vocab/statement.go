package vocab

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Statement is a value that a sentence gives a detail of the protocol, and the words that say for what it holds.
type Statement struct {
	Condition
	Scope string // "for the ILI dataset", or else the words before the value
	Open  bool   // the sentence names the detail without a value, which is then Unsettled
}

var (
	beforeValues  = wordSet("before values")
	betweenValues = wordSet("between values")
	beforeScopes  = wordSet("before scopes")
)

// StatesDetails reports whether the papers on a task state details of their protocol in sentences.
func StatesDetails(task string) bool {
	t, _ := LookupTask(task)
	return slices.ContainsFunc(conditions().all, func(l conditionLine) bool { return l.task != "" && t.Within(l.task) })
}

// IsStatedIn reports whether the papers on a task usually state this kind of detail.
func (c Condition) IsStatedIn(task string) bool {
	t, _ := LookupTask(task)
	line, _ := conditions().lookup(c.Kind)
	return line.task != "" && t.Within(line.task)
}

// FindStatements reads a sentence such as "The input length is 36 for ILI, and 96 for the others." in a paper on some task.
func FindStatements(sentence, task string) (all []Statement) {
	t, _ := LookupTask(task)
	words, from := wordsOf(sentence), 0 // from is where the next scope may begin
	for at := 0; at < len(words); at++ {
		found, length := conditions().longest(sentence, words[at:])
		if length == 0 || found.value.task == "" || !t.Within(found.value.task) {
			continue
		}
		values := valuesAfter(sentence, words, at+length)
		if found.ambiguous && (len(values) == 0 || sentence[words[at+length-1].End:words[values[0]].Start] != "-") { // only "input-96"
			continue
		}
		if len(values) == 0 {
			all = append(all, Statement{Condition: found.value.with(Unsettled), Open: true})
		}
		at += length - 1
		for _, value := range values {
			number, _ := numberOf(words[value])
			scope := words[from:value]
			if from = value + 1; opensScope(words, from) {
				scope = words[from:endOfScope(sentence, words, from)]
				from += len(scope)
			}
			all, at = append(all, Statement{Condition: found.value.with(number), Scope: textOf(sentence, scope)}), value
		}
	}
	return all
}

// valuesAfter returns the places of the values that follow a setting's name: the first, those listed with it, and those with a scope.
func valuesAfter(text string, words []word, from int) (values []int) {
	const maxBetween = 8 // words between the name and its first value: "for the ILI dataset is set to"
	for at := from; at < len(words) && (len(values) > 0 || at <= from+maxBetween); at++ {
		if found, length := conditions().longest(text, words[at:]); length > 0 && found.value.form != "" && !found.ambiguous {
			break
		}
		if !isValue(text, words, at) {
			continue
		}
		before := words[at-1]
		if len(values) == 0 {
			const longestVariable = 2 // letters
			if at > from && !beforeValues()[before.key] && utf8.RuneCountInString(before.key) > longestVariable {
				break
			}
		} else if last := values[len(values)-1]; at > last+1 && (at > last+2 || !betweenValues()[before.key]) && !opensScope(words, at+1) {
			break
		}
		values = append(values, at)
	}
	return values
}

// isValue tells a number that stands by itself from a year, a citation, an index and a part of a name.
func isValue(text string, words []word, at int) bool {
	w := words[at]
	cited := strings.HasSuffix(text[:w.Start], "[") && strings.HasPrefix(text[w.End:], "]")
	index := strings.HasSuffix(strings.TrimSpace(text[:w.Start]), "−") // as in "t − 1"
	return w.isNumber() && !IsYear(w.key) && !cited && !index && !glued(words, at) && !glued(words, at+1)
}

func opensScope(words []word, at int) bool { return at < len(words) && beforeScopes()[words[at].key] }

// endOfScope returns the place of the next value, or of the first word after a semicolon.
func endOfScope(text string, words []word, from int) int {
	for at := from + 1; at < len(words); at++ {
		if isValue(text, words, at) || strings.Contains(text[words[at-1].End:words[at].Start], ";") {
			return at
		}
	}
	return len(words)
}

// Unsettle returns the condition that leaves this one's kind Unsettled.
func (c Condition) Unsettle() Condition {
	line, _ := conditions().lookup(c.Kind)
	return line.with(Unsettled)
}
