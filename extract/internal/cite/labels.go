package cite

import (
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/text/token"
)

type brackets struct{ opening, closing byte }

var (
	squareBrackets = brackets{opening: '[', closing: ']'}
	parentheses    = brackets{opening: '(', closing: ')'}
)

const (
	longestList  = 200 // bytes between two brackets: fifty numbers
	longestRange = 50  // references in "3–52"; a wider one is an interval
	mostDigits   = 4
	dashes       = "-–—−‒"
)

// labelled finds the citations by number or key that stand in one kind of brackets.
func (x *Index) labelled(t doc.Text, b brackets) (cites []doc.Cite) {
	if !x.numbered && !x.keyed {
		return nil
	}
	var last doc.Span
	for at := range b.pairs(t.Text) {
		list := t.Text[at.Start+1 : at.End-1]
		references := x.byKeys(list)
		if references == nil && !isMathematics(t, at) && (b == squareBrackets || mayCiteInParentheses(t.Text[:at.Start])) {
			references = x.byNumbers(list)
		}
		if references == nil {
			continue
		}
		if last.End > 0 {
			cites = appendCites(cites, doc.Span{Start: last.End, End: last.End}, x.spanned(t.Text, last, at))
		}
		cites = appendCites(cites, at, references)
		last = at
	}
	return cites
}

// pairs yields the innermost pairs of brackets.
func (b brackets) pairs(text string) func(yield func(doc.Span) bool) {
	return func(yield func(doc.Span) bool) {
		start := -1
		for i := range len(text) {
			switch {
			case text[i] == b.opening:
				start = i
			case text[i] == b.closing && start >= 0:
				if i-start <= longestList && !yield(doc.Span{Start: start, End: i + 1}) {
					return
				}
				start = -1
			}
		}
	}
}

// spanned returns the references between the two ends of "[1]–[4]".
func (x *Index) spanned(text string, first, second doc.Span) []int {
	between := strings.TrimSpace(text[first.End:second.Start])
	if between == "" || strings.Trim(between, dashes) != "" {
		return nil
	}
	from, isFrom := number(text[first.Start+1 : first.End-1])
	to, isTo := number(text[second.Start+1 : second.End-1])
	if !isFrom || !isTo {
		return nil
	}
	return x.byRange(from+1, to-1)
}

// byNumbers reads "3, 5–7". Words may stand around the numbers, as in "see 3" and "3, Theorem 2".
// It returns nil if any number is not in the list, as in the interval [0, 1].
func (x *Index) byNumbers(list string) (references []int) {
	for item := range strings.FieldsFuncSeq(list, isListMark) {
		item = withoutPreface(item)
		from, to, is := numberRange(item)
		switch {
		case item == "":
			continue
		case !is && isLocator(item):
			return references
		case !is:
			return nil
		}
		more := x.byRange(from, to)
		if more == nil {
			return nil
		}
		references = append(references, more...)
	}
	return references
}

func (x *Index) byRange(from, to int) (references []int) {
	if to-from >= longestRange {
		return nil
	}
	for n := from; n <= to; n++ {
		reference, known := x.byLabel(strconv.Itoa(n))
		if !known && (n == from || n == to) {
			return nil
		}
		references = append(references, reference)
	}
	return references
}

func isListMark(r rune) bool { return r == ',' || r == ';' }

func withoutPreface(item string) string {
	for _, preface := range []string{"see", "e.g.", "cf.", "refs.", "ref.", "and"} {
		item = strings.TrimPrefix(strings.TrimSpace(item), preface)
	}
	return strings.TrimSpace(item)
}

var locator = pattern.MustCompile(`(?i)^(pp?\.|page|ch|sec|§|th[em]|lem|prop|cor|def|eq|fig|tab|app|alg|inter alia)`)

// isLocator reports whether an item names a place within the work.
func isLocator(item string) bool { return locator.MatchString(item) }

func numberRange(item string) (from, to int, is bool) {
	dash := strings.IndexAny(item, dashes)
	if dash < 0 {
		from, is = number(item)
		return from, from, is
	}
	from, isFrom := number(item[:dash])
	to, isTo := number(strings.TrimLeft(item[dash:], dashes))
	return from, to, isFrom && isTo
}

func number(s string) (n int, is bool) {
	s = strings.TrimSpace(s)
	if s == "" || len(s) > mostDigits || !isDigit(s[0]) {
		return 0, false
	}
	n, err := strconv.Atoi(s)
	return n, err == nil
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// letterKey fits "VSP+17" and "Kin14a".
var letterKey = pattern.MustCompile(`^ ?\p{Lu}\pL{1,5} ?[+⁺]? ?\d\d[a-z]? ?$`)

// byKeys reads "VSP+17, KB15". A key that the list lacks is still a citation, and no name.
func (x *Index) byKeys(list string) (references []int) {
	if _, is := number(labelKey(list)); is || !x.keyed {
		return nil
	}
	if reference, known := x.byLabel(list); known { // the key may have a comma of its own
		return []int{reference}
	}
	separators := ","
	if strings.Contains(list, ";") {
		separators = ";"
	}
	for item := range strings.SplitSeq(list, separators) {
		reference, known := x.byLabel(withoutPreface(item))
		if _, isNumber := number(item); isNumber || !known && !letterKey.MatchString(item) {
			if isLocator(strings.TrimSpace(item)) {
				break
			}
			return nil
		}
		references = append(references, reference)
	}
	return references
}

var beforeInterval = token.Set("range interval shape size")

// isMathematics tells an interval or a vector from a citation.
func isMathematics(t doc.Text, at doc.Span) bool {
	before := strings.TrimRight(t.Text[:at.Start], " ")
	for _, sign := range []string{"∈", "=", "×", "⊂", "⊆", "→"} {
		if strings.HasSuffix(before, sign) {
			return true
		}
	}
	if strings.Contains(t.Text[at.Start:at.End], ",") && beforeInterval[lastWord(strings.TrimSuffix(before, " of"))] {
		return true
	}
	return overlapsFormula(t.Formulas, doc.Span{Start: at.Start + 1, End: at.End - 1})
}

// notCiting are the words after which a number in parentheses is an equation's or an item's.
var notCiting = token.Set("eq eqs eqn equation equations formula step steps and or in by to from are is")

func mayCiteInParentheses(before string) bool {
	trimmed := strings.TrimRight(before, " ")
	if trimmed == "" || trimmed == before || strings.ContainsAny(trimmed[len(trimmed)-1:], ":;,") {
		return false
	}
	if strings.HasSuffix(trimmed, ".") {
		return strings.HasSuffix(trimmed, "al.")
	}
	return !notCiting[strings.ToLower(lastWord(trimmed))]
}

// longestWord bounds the look back from a bracket, in bytes.
const longestWord = 40

func lastWord(s string) string {
	s = s[max(0, len(s)-longestWord):]
	return s[strings.LastIndexAny(s, " (")+1:]
}
