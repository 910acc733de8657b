package grid

import (
	"slices"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// GROBID often ends a table too early, and gives its last rows to the caption or the note. Those are mostly the paper's own.

// spilledRows returns the rows in a text that have a short label and as many numbers as a model row, laid out in its columns.
func spilledRows(t doc.Text, model flowedRow) (rows []flowedRow) {
	const longestLabel = 6 // words
	_, wanted := model.parts()
	words := wordsOf(t)
	phrases := numberPhrases(words)
	for from := 0; from < len(phrases); {
		start := from
		for start < len(phrases) && (phrases[start].Kind == Text || start > from && phrases[start].continuesLabel(phrases[start-1])) {
			start++
		}
		end := start
		for end < len(phrases) && phrases[end].Kind != Text {
			end++
		}
		if end-start == len(wanted) && start > from && phrases[start].at-phrases[from].at <= longestLabel &&
			isLike(phrases[start:end], wanted) {
			label := words[phrases[from].at:phrases[start].at]
			row := flowedRow{{reach: reach{model[0].from, model[0].from + 1}, words: label, label: label}}
			for i, p := range phrases[start:end] {
				row = append(row, run{reach: wanted[i].reach, words: []word{{text: p.Text}}, items: []Cell{p.Cell}})
			}
			rows = append(rows, row)
		}
		from = end
	}
	return rows
}

// isLike reports whether each number is of the size of that in the model row. Rows of another table are mostly not.
func isLike(numbers []phrase, model []item) bool {
	const factor = 3
	compared := 0
	for i, p := range numbers {
		if p.Kind != Number || model[i].Kind != Number {
			continue
		}
		a, b := p.Values[0].Number, model[i].Values[0].Number
		if len(p.Values) != len(model[i].Values) || a > factor*b || b > factor*a {
			return false
		}
		compared++
	}
	return compared > 1 && slices.ContainsFunc(numbers, phrase.isDecimal)
}

// withSpilled appends to a table's rows those in its caption and its note, if they continue its last row of scores.
func withSpilled(rows []flowedRow, f doc.Figure) []flowedRow {
	for _, last := range slices.Backward(rows) {
		if labels, _ := last.parts(); last.hasDecimal() && len(labels) > 0 {
			return slices.Concat(rows, spilledRows(f.Caption, last), spilledRows(doc.Text{Text: f.Note}, last))
		}
	}
	return rows
}
