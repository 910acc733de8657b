package scores

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/vocab"
)

// asItWasRead returns a score without its corrections.
func (p *Paper) asItWasRead(i int) *score {
	if s, changed := p.asRead[i]; changed {
		return &s
	}
	return &p.scores[i]
}

// inLine keeps out of an address what a correction's line would take for its own syntax.
var inLine = strings.NewReplacer("|", " ", "=>", " ", "->", " ", "→", " ", "#", " ", `"`, " ", "“", " ", "”", " ", "\n", " ", "\r", " ")

// addresses returns for each score the text by which a correction names just that one: "PAPER | METHOD | VALUE | Table 2 | no. 2".
func (p *Paper) addresses() []string {
	type place struct {
		method, table string
		value         float64
	}
	all, same := make([]string, len(p.scores)), map[place][]int{}
	for i := range p.scores {
		s := p.asItWasRead(i)
		method, table := strings.TrimSpace(inLine.Replace(p.texts.all[s.Method])), inLine.Replace(p.texts.all[s.Table])
		if method == "" {
			method = "?"
		}
		all[i] = fmt.Sprintf("%s | %s | %s | Table %s", p.file.Work.ID, method, strconv.FormatFloat(s.Value, 'f', -1, 64), table)
		if table == "" {
			all[i] += "?"
		}
		at := place{names.Fold(method), names.Fold(table), s.Value}
		same[at] = append(same[at], i)
	}
	for _, indexes := range same {
		for nth, i := range indexes {
			if len(indexes) > 1 {
				all[i] += fmt.Sprint(" | no. ", nth+1)
			}
		}
	}
	return all
}

// numberAfter returns the number in a hint such as "no. 2" or "column 3", or 0.
func numberAfter(word, hint string) int {
	rest, found := strings.CutPrefix(names.Fold(hint), word)
	if n, err := strconv.Atoi(rest); found && err == nil {
		return n
	}
	return 0
}

// findScores returns the indexes of the scores that an address names, as they were read or else as they are now.
// A paper may print one score in several tables, and without a hint all of those are meant.
func (p *Paper) findScores(method, printed string, hints []string) (found []int, err error) {
	value, err := parseValue(printed)
	if err != nil {
		return nil, err
	}
	nth := 0
	if last := len(hints) - 1; last >= 0 && numberAfter("no", hints[last]) > 0 {
		nth, hints = numberAfter("no", hints[last]), hints[:last]
	}
	found = p.where(func(s *score) bool {
		return s.Value == value && names.Fold(p.texts.all[s.Method]) == names.Fold(method) && p.hasAll(s, hints)
	})
	if len(found) == 0 || nth > len(found) {
		return nil, fmt.Errorf("that paper has no such score of %s for %.100q", printed, method)
	}
	if nth > 0 {
		return found[nth-1 : nth], nil
	}
	first := p.asItWasRead(found[0])
	another := func(i int) bool {
		s := p.asItWasRead(i)
		return s.Dataset != first.Dataset || s.Metric != first.Metric || s.Conditions != first.Conditions
	}
	if slices.ContainsFunc(found, another) {
		return nil, fmt.Errorf(`%d scores fit; after the value, add | and the dataset, the metric, the table's number or "no. 1"`, len(found))
	}
	return found, nil
}

// where returns the indexes of the scores that pass a test as they were read or, if none does, as they are now.
func (p *Paper) where(wanted func(*score) bool) (found []int) {
	for _, at := range []func(int) *score{p.asItWasRead, func(i int) *score { return &p.scores[i] }} {
		for i := range p.scores {
			if wanted(at(i)) {
				found = append(found, i)
			}
		}
		if len(found) > 0 {
			break
		}
	}
	return found
}

// hasAll reports whether each hint is the score's table, or one of its labels.
func (p *Paper) hasAll(s *score, hints []string) bool {
	return !slices.ContainsFunc(hints, func(hint string) bool { return !p.inTable(s, hint) && !p.hasLabel(s, hint) })
}

func (p *Paper) inTable(s *score, table string) bool {
	number := names.Fold(p.texts.all[s.Table])
	return names.Fold(table) == "table"+number || names.Fold(table) == number && number != ""
}

// hasLabel reports whether a text is the score's method, dataset, metric, task or split, or one of its conditions or settings.
func (p *Paper) hasLabel(s *score, label string) bool {
	texts, key := p.texts.all, names.Fold(label)
	dataset := vocab.ParseDatasetName(texts[s.Dataset])
	own := slices.Concat([]string{texts[s.Method], texts[s.Dataset], dataset.Name, texts[s.Metric], texts[s.Task], texts[s.Split]},
		strings.Split(texts[s.Setting], ", "), strings.Split(texts[s.Conditions], ", "), dataset.Remarks)
	return key != "" && slices.ContainsFunc(own, func(text string) bool {
		return names.Fold(text) == key || parseMethod(text).id == key || text != "" && vocab.Synonymous(text, label)
	})
}

// findInTable returns the indexes of a table's scores, or of those in the rows and columns that some labels name.
func (p *Paper) findInTable(table string, labels []string) ([]int, error) {
	found := p.where(func(s *score) bool { return p.inTable(s, table) })
	if len(found) == 0 {
		return nil, fmt.Errorf("no score of that paper was read in %.40q; %s", table, p.tableList())
	}
	columns := p.columnNumbers(found)
	for _, label := range labels {
		fits := func(i int) bool { return columns[i] == numberAfter("column", label) }
		if numberAfter("column", label) == 0 {
			label = withoutAxis(label)
			fits = func(i int) bool { return p.hasLabel(p.asItWasRead(i), label) || p.hasLabel(&p.scores[i], label) }
		}
		if found = slices.DeleteFunc(found, func(i int) bool { return !fits(i) }); len(found) == 0 {
			return nil, fmt.Errorf("that table has no such row or column as %.100q", label)
		}
	}
	return found, nil
}

// withoutAxis returns DLinear for "row: DLinear".
func withoutAxis(label string) string {
	word, rest, found := strings.Cut(strings.Replace(label, ":", " ", 1), " ")
	if found && (strings.EqualFold(word, "row") || strings.EqualFold(word, "column")) {
		return strings.TrimSpace(rest)
	}
	return label
}

func (p *Paper) tableList() string {
	var numbers []string
	for _, s := range p.scores {
		if number := p.texts.all[s.Table]; number != "" && !slices.Contains(numbers, number) {
			numbers = append(numbers, number)
		}
	}
	if len(numbers) == 0 {
		return "it has none in a numbered table"
	}
	return "its tables with scores are " + strings.Join(numbers, ", ")
}

// columnOf returns the indexes of the scores that stand in one column with a score.
func (p *Paper) columnOf(index int) []int {
	own := p.asItWasRead(index)
	table := p.where(func(s *score) bool { return s.Table == own.Table && s.Page == own.Page })
	columns := p.columnNumbers(table)
	return slices.DeleteFunc(table, func(i int) bool { return columns[i] != columns[index] })
}

// columnNumbers gives each of a table's scores the number of its column among those with scores, from 1.
// Where the cells have no places, that is its place among the scores of its method.
func (p *Paper) columnNumbers(indexes []int) map[int]int {
	numbers, ofMethod := map[int]int{}, map[text]int{}
	column, right := 0, int16(math.MinInt16)
	fromLeft := func(a, b int) int { return int(p.scores[a].Left) - int(p.scores[b].Left) }
	for _, i := range slices.SortedStableFunc(slices.Values(indexes), fromLeft) {
		s := p.asItWasRead(i)
		if s.Right == 0 {
			ofMethod[s.Method]++
			numbers[i] = ofMethod[s.Method]
			continue
		}
		if s.Left >= right {
			column, right = column+1, s.Right
		}
		numbers[i] = column
	}
	return numbers
}

var plainDigits = strings.NewReplacer("%", "", " ", "", ",", ".", "−", "-").Replace

// parseValue reads a number as people type it: 91.2, 91,2 or 91.2%.
func parseValue(typed string) (float64, error) {
	value, err := strconv.ParseFloat(plainDigits(typed), 64)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		return 0, fmt.Errorf("%.40q is no number", typed)
	}
	return value, nil
}
