package grid

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// GROBID gives no positions. It numbers its own columns, and often runs several printed cells into one that spans some of them.
// So the printed columns are found by counting each row's numbers, and GROBID's columns only settle what counting leaves open.

// run is a cell as GROBID gives it.
type run struct {
	reach        // in GROBID's columns
	words []word // all of it
	label []word // its words before the numbers at its end
	items []Cell // those numbers, and dashes among them
}

// word is a word, and whether a citation follows it.
type word struct {
	text       string
	references []int
}

// flowedRow is the cells of a row that are not empty.
type flowedRow []run

func labelOfWords(words []word) Label {
	var texts []string
	var references []int
	for _, w := range words {
		texts, references = append(texts, w.text), append(references, w.references...)
	}
	return labelOf(strings.TrimSpace(strings.Join(texts, " ")), references)
}

func wordsOf(t doc.Text) (words []word) {
	text, references := marked(t)
	for field := range strings.FieldsSeq(text) {
		bare, cited := strings.CutSuffix(field, citeMark)
		if bare != "" || len(words) == 0 {
			words = append(words, word{text: bare})
		}
		if last := &words[len(words)-1]; cited && len(references) > 0 {
			last.references, references = append(last.references, references[0]), references[1:]
		}
	}
	return words
}

func flowedRows(f doc.Figure) (rows []flowedRow) {
	for _, cells := range f.Rows {
		var row flowedRow
		at := 0
		for _, c := range cells {
			r := run{reach: reach{at, at + min(max(c.Columns, 1), MaxColumns)}, words: wordsOf(c.Content)}
			if at = r.to; len(r.words) > 0 {
				r.label, r.items = splitRun(r.words)
				row = append(row, r)
			}
		}
		if len(row) > 0 {
			rows = append(rows, unstacked(row)...)
		}
	}
	return rows
}

// splitRun parts a cell's label from the numbers at its end. A whole number directly after words belongs to them, as in "ResNet 50".
func splitRun(words []word) (label []word, items []Cell) {
	phrases := numberPhrases(words)
	start := len(phrases)
	for start > 0 && phrases[start-1].Kind != Text {
		start--
	}
	whole := !slices.ContainsFunc(phrases[start:], phrase.isDecimal) && len(phrases)-start > 2
	for !whole && start > 0 && start < len(phrases) && phrases[start].continuesLabel(phrases[start-1]) {
		start++
	}
	n := len(words)
	if start < len(phrases) {
		n = phrases[start].at
	}
	for _, p := range phrases[start:] {
		items = append(items, p.Cell)
	}
	return words[:n], items
}

// phrase is a word, or a number with all that belongs to it.
type phrase struct {
	Cell
	at int // its first word
}

func (p phrase) continuesLabel(before phrase) bool {
	if strings.HasSuffix(before.Text, "=") || p.Cited && p.Kind != Number {
		return true
	}
	return !before.Cited && p.Kind != Blank && !strings.ContainsAny(p.Text, ".±%") && (before.Kind == Text || p.Kind == Amount)
}

// numberPhrases joins to each number its spread, its unit, its marks and what follows a slash.
func numberPhrases(words []word) (phrases []phrase) {
	for i := 0; i < len(words); {
		n := 1
		if startsNumber(words[i].text) || words[i].text == "-/" || words[i].text == "-" && i+1 < len(words) && words[i+1].text == "/" {
			n = numberWords(words[i:])
		}
		label := labelOfWords(words[i : i+n])
		// GROBID glues a dash to the next number, as it does a hyphen at the end of a line.
		for len(words) > 1 && len(label.Text) > 1 && label.Text[0] == '-' && (label.Text[1] == '-' || startsNumber(label.Text)) {
			phrases, label.Text = append(phrases, phrase{Cell: Cell{Label: Label{Text: "-"}}, at: i}), label.Text[1:]
		}
		c := cellOf(label)
		if strings.Trim(label.Text, marks) == "" && len(words) > 1 {
			c.Kind = Text
		}
		phrases = append(phrases, phrase{Cell: c, at: i})
		i += n
	}
	return phrases
}

func startsNumber(text string) bool { return numberLength(strings.TrimLeft(text, dashes+"+/")) > 0 }

// numberWords returns how many words belong to the number that they begin with.
func numberWords(words []word) int {
	const longest = 8
	n := 1
	for n < min(len(words), longest) {
		before, next := words[n-1].text, words[n].text
		switch {
		case strings.HasSuffix(before, "±"), strings.HasSuffix(before, "/"), strings.HasSuffix(before, "×"), before == "+/-":
		case strings.Count(before, "(") > strings.Count(before, ")") && len(next) < maxNumberCell:
		case before == "?" && isSmaller(next, words[0].text):
		case strings.Trim(next, marks+"%") == "", units[strings.ToLower(next)], next == "dB":
		case strings.IndexAny(next, "±/×(↑↓") == 0, next == "+/-":
		case next[0] == '?' && (startsNumber(next[1:]) || strings.HasPrefix(next, "?.")):
		default:
			return n
		}
		n++
	}
	return n
}

// isSmaller reports whether a number is small enough to be the spread of a score.
func isSmaller(spread, score string) bool {
	s, kind := valueOf(spread)
	v, _ := valueOf(score)
	return kind == Number && 3*s.Number <= v.Number
}

// parts returns the cells that label a row, and from its first number on, a cell of the grid for each printed one.
func (row flowedRow) parts() (labels []run, items []item) {
	for i, r := range row {
		leads := i == 0 && len(row) > 1 && len(r.items) == 1 && len(r.label) == 0 && !r.items[0].isDecimal()
		switch {
		case leads:
			r.label = r.words
			labels = append(labels, r)
			continue
		case len(r.label) > 0 && len(items) == 0:
			labels = append(labels, r)
		case len(r.label) > 0:
			items = append(items, item{Cell: Cell{Label: labelOfWords(r.label), Kind: Text}, reach: r.reach})
		}
		// Numbers that fill their cell's columns have one each.
		fill := len(r.label) == 0 && len(r.items) == r.to-r.from
		for k, c := range r.items {
			if items = append(items, item{Cell: c, reach: r.reach}); fill {
				items[len(items)-1].reach = reach{r.from + k, r.from + k + 1}
			}
		}
	}
	return labels, items
}

// item is a printed cell, somewhere within some of GROBID's columns.
type item struct {
	Cell
	reach
}

func (row flowedRow) hasDecimal() bool {
	return slices.ContainsFunc(row, func(r run) bool { return slices.ContainsFunc(r.items, Cell.isDecimal) })
}

func (row flowedRow) label() (all Label) {
	for _, r := range row {
		all = all.join(labelOfWords(r.words))
	}
	return all
}

// width returns the number of a row's cells from its first number on.
func (row flowedRow) width() int {
	_, items := row.parts()
	return len(items)
}
