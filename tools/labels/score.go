package labels

import (
	"math"
	"slices"
	"strings"
	"unicode"
)

// Result is one of the `results` in a line of `markergraph extract`.
type Result struct {
	Page                    int
	Box                     []float64
	Method, Dataset, Metric string
	Split, Task             string
	Conditions              []string
	TableKind               string `json:"table_kind"`
	Printed                 string
	Own, Headline, Doubtful bool
}

// Fold keeps a text's letters, in lower case, and its digits.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

// Alike reports whether a text holds one of some names or is held by one. Without names, any text is right.
func Alike(names []string, text string) bool {
	text = Fold(text)
	return len(names) == 0 || text != "" && slices.ContainsFunc(names, func(name string) bool {
		name = Fold(name)
		return name != "" && (strings.Contains(name, text) || strings.Contains(text, name))
	})
}

// Verdict is how a labelled number was read.
type Verdict struct {
	Number
	Result                  *Result // in its cell; nil if there is none
	Method, Dataset, Metric bool    // each is right
}

// Found reports whether a score was read with its method, dataset and metric.
func (v Verdict) Found() bool { return v.IsScore && v.Method && v.Dataset && v.Metric }

// Offered reports whether the number was given as a score that is not doubtful.
func (v Verdict) Offered() bool { return v.Result != nil && !v.Result.Doubtful }

// Judge compares a paper's results with the labels of one of its tables.
func (p Paper) Judge(t Table, results []Result) (verdicts []Verdict) {
	for _, n := range t.Numbers() {
		v, least := Verdict{Number: n}, math.Inf(1)
		v.IsScore = v.IsScore || t.Kind == Garbled
		for i, r := range results {
			if r.Page != t.Page || len(r.Box) != 4 {
				continue
			}
			if d := n.Distance(r.Box[0], r.Box[1], r.Box[2], r.Box[3]); d < least {
				v.Result, least = &results[i], d
			}
		}
		if v.Result != nil && n.IsScore {
			v.Method = Alike(p.methodNames(n), v.Result.Method)
			v.Dataset, v.Metric = Alike(firstNames(n.Dataset), v.Result.Dataset), Alike(firstNames(n.Metric), v.Result.Metric)
		}
		verdicts = append(verdicts, v)
	}
	return verdicts
}

// firstNames returns the names that hold for the first number in a cell.
func firstNames(label string) []string {
	first, _, _ := strings.Cut(label, " // ")
	return Names(first)
}

// methodNames adds to a method that is labelled as "Ours" what the paper proposes, and the label without that word.
func (p Paper) methodNames(n Number) []string {
	names := firstNames(n.Method)
	words := strings.FieldsFunc(strings.ToLower(n.Method), func(r rune) bool { return !unicode.IsLetter(r) })
	if n.Own && slices.ContainsFunc(words, func(w string) bool { return w == "ours" || w == "our" || w == "proposed" || w == "this" }) {
		names = append(names, Names(p.Proposes)...)
	}
	return names
}

// Share is a weighted share.
type Share struct{ Part, Whole float64 }

func (s *Share) add(holds bool, weight float64) {
	if s.Whole += weight; holds {
		s.Part += weight
	}
}

// Percent returns the share, or 0 if nothing was counted.
func (s Share) Percent() float64 { return 100 * s.Part / max(s.Whole, math.SmallestNonzeroFloat64) }

// Totals are the figures of some tables. Each table counts once, however many numbers it has.
type Totals struct {
	Tables              int
	Found, Sure         Share // of the scores
	Precision           Share // of the scores that are offered as sure
	Own, Headline, Kind Share // of those that are found
	Others              Share // the numbers that are no scores and are offered as sure
}

// Add counts a table.
func (t *Totals) Add(table Table, verdicts []Verdict) {
	scores := 0
	for _, v := range verdicts {
		if v.IsScore {
			scores++
		}
	}
	t.Tables++
	for _, v := range verdicts {
		if !v.IsScore {
			t.Others.add(v.Offered(), 1/float64(len(verdicts)-scores))
			continue
		}
		weight := 1 / float64(scores)
		t.Found.add(v.Found(), weight)
		t.Sure.add(v.Found() && v.Offered(), weight)
		if v.Offered() {
			t.Precision.add(v.Found(), weight)
		}
		if v.Found() {
			t.Own.add(v.Own == v.Result.Own, weight)
			t.Headline.add(v.Headline == v.Result.Headline, weight)
			t.Kind.add(table.Kind == v.Result.TableKind, weight)
		}
	}
}
