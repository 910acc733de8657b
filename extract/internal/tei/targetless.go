package tei

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	citations "github.com/markergraph/markergraph/extract/internal/cite"
	"github.com/markergraph/markergraph/extract/internal/doc"
)

// linkTargetless links the citations that GROBID left without a target, where only one reference can be meant.
func (*reader) linkTargetless(d *doc.Document) {
	texts := citingTexts(d)
	if !slices.ContainsFunc(texts, hasTargetless) {
		return
	}
	numbers := printedNumbers(texts, len(d.References))
	entries := make([]citations.Entry, len(d.References))
	for i, reference := range d.References {
		entries[i] = citations.Entry{Reference: i, Authors: reference.Authors, Year: reference.Year}
	}
	for number, reference := range numbers {
		entries = append(entries, citations.Entry{Reference: reference, Label: strconv.Itoa(number)})
	}
	l := linker{index: citations.NewIndex(entries), numbers: numbers, references: d.References}
	for _, t := range texts {
		if !hasTargetless(t) {
			continue
		}
		var cites []doc.Cite
		for _, c := range t.Cites {
			cites = append(cites, l.linked(c, t.Text)...)
		}
		t.Cites = cites
	}
}

func citingTexts(d *doc.Document) (texts []*doc.Text) {
	add := func(t *doc.Text) {
		if len(t.Cites) > 0 {
			texts = append(texts, t)
		}
	}
	for i := range d.Abstract {
		add(&d.Abstract[i])
	}
	for _, section := range d.Sections {
		for i := range section.Paragraphs {
			add(&section.Paragraphs[i])
		}
	}
	for i := range d.Figures {
		add(&d.Figures[i].Caption)
		for _, row := range d.Figures[i].Rows {
			for j := range row {
				add(&row[j].Content)
			}
		}
	}
	return texts
}

func hasTargetless(t *doc.Text) bool {
	return slices.ContainsFunc(t.Cites, func(c doc.Cite) bool { return c.Reference == doc.None && c.Start < c.End })
}

type linker struct {
	index      *citations.Index
	numbers    map[int]int // references by their printed number
	references []doc.Reference
}

// linked returns a citation with its reference, if that can be found. A range becomes several.
func (l linker) linked(c doc.Cite, text string) []doc.Cite {
	if c.Reference != doc.None {
		return []doc.Cite{c}
	}
	printed := text[c.Start:c.End]
	if number, is := printedNumber(printed); is {
		if reference, known := l.numbers[number]; known && l.index.Find(bracketsAround(text, c)) != nil {
			c.Reference = reference
		}
		return []doc.Cite{c}
	}
	found := l.index.Find(printed)
	if len(found) == 0 || hasYearLetter(printed) || l.isMerged(printed, found[0].Reference) {
		return []doc.Cite{c}
	}
	for i := range found {
		found[i] = found[i].Shift(c.Start)
	}
	found[0].Start = c.Start
	return found
}

// isMerged reports whether "Doe and Roe 2019" leads to an entry of more authors: GROBID has joined two, and the title is the other's.
func (l linker) isMerged(printed string, reference int) bool {
	const mostNamed = 2
	named := strings.ContainsFunc(printed, unicode.IsLetter) && !strings.Contains(printed, " al") && strings.Count(printed, ",") < mostNamed
	return named && reference != doc.None && len(l.references[reference].Authors) > mostNamed
}

// hasYearLetter finds "2019a". TEI does not keep the letters, so it cannot tell which of the year's works is meant.
func hasYearLetter(printed string) bool {
	for i := 1; i < len(printed); i++ {
		if '0' <= printed[i-1] && printed[i-1] <= '9' && 'a' <= printed[i] && printed[i] <= 'z' {
			return true
		}
	}
	return false
}

// bracketsAround returns the "[3, 4]" of which a citation is a part, or "". GROBID also marks the ends of the interval [0, 1].
func bracketsAround(text string, c doc.Cite) string {
	const reach = 100 // bytes
	from := max(0, c.Start-reach)
	start := strings.LastIndexByte(text[from:c.End], '[')
	if start < 0 {
		return ""
	}
	rest := text[from+start : min(len(text), c.End+reach)]
	end := strings.IndexByte(rest, ']')
	if from+start+end < c.Start {
		return ""
	}
	return rest[:end+1]
}

func printedNumber(printed string) (number int, is bool) {
	number, err := strconv.Atoi(strings.Trim(printed, "[],; "))
	return number, err == nil && number > 0
}

// printedNumbers returns the reference of each number for which it is sure. GROBID can split or merge entries, so a number is not
// a place in its list. But between two linked numbers that are as far apart as their references, nothing has slipped.
func printedNumbers(texts []*doc.Text, references int) map[int]int {
	sure, highest := linkedNumbers(texts)
	if len(sure) == 0 {
		return nil
	}
	anchors := maps.Clone(sure)
	anchors[0] = -1 // the places before the list and after it
	anchors[highest+1] = references
	order := slices.Sorted(maps.Keys(anchors))
	for i, to := range order[1:] {
		from := order[i]
		if anchors[to]-anchors[from] != to-from {
			continue
		}
		for number := from + 1; number < to; number++ {
			sure[number] = anchors[from] + number - from
		}
	}
	return sure
}

// linkedNumbers returns the numbers that GROBID links to one reference throughout, and the highest that is cited at all.
func linkedNumbers(texts []*doc.Text) (linked map[int]int, highest int) {
	const highestNumber = 999 // more is a year
	linked = map[int]int{}
	var doubtful []int
	for _, t := range texts {
		for _, c := range t.Cites {
			number, is := printedNumber(t.Text[c.Start:c.End])
			if !is || number > highestNumber {
				continue
			}
			highest = max(highest, number)
			if earlier, seen := linked[number]; seen && c.Reference != doc.None && earlier != c.Reference {
				doubtful = append(doubtful, number)
			} else if c.Reference != doc.None {
				linked[number] = c.Reference
			}
		}
	}
	for _, number := range doubtful {
		delete(linked, number)
	}
	return linked, highest
}
