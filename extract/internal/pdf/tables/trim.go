package tables

import (
	"strings"

	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// trim drops what follows a table's last rule or row: its notes, a heading, or the labels of a figure.
func trim(taken []item) []item {
	end, rules, widest := 0, 0, 0.0
	for i, it := range taken {
		if it.line == nil && it.Width() > widest/2 {
			end, widest = i+1, max(widest, it.Width())
			rules++
		}
	}
	// Rows go on without a rule at their end, if none is much further from the last than the rows are high.
	for i := end; i < len(taken); i++ {
		it := taken[i]
		if it.line == nil {
			continue
		}
		if i > 0 && end > 0 && it.Top-taken[i-1].Bottom > it.line.Size*openRowReach(taken[i-1], rules) {
			break
		}
		if isRow(it.line) {
			end = i + 1
		}
	}
	return taken[:end]
}

// withHeads gives a table back the lines at its top that trim took: heads that no wide gaps part, or that no rule stands above.
func withHeads(grown []item, kept int) []item {
	const afterRule, afterLine = 0.7, 1.0 // the widest blanks, in ems
	for ; kept > 0 && kept < len(grown); kept++ {
		it, last, reach := grown[kept], grown[kept-1], afterLine
		if last.line == nil {
			reach = afterRule
		}
		if it.line == nil || it.Top-last.Bottom > reach*it.line.Size || it.line.Role != flow.Open ||
			flow.StartsLower(it.line.Text) && it.line.IsWordy() || it.line.Running && it.line.EndsSentence() {
			break
		}
	}
	return grown[:kept]
}

// openRowReach is the widest blank, in ems, before a row that no rule follows.
// After a second rule it is less, since that may close the table.
func openRowReach(before item, rules int) float64 {
	const afterRule, afterRow = 1.0, 1.8
	if before.line == nil && rules > 1 {
		return afterRule
	}
	return afterRow
}

// isRow reports whether a line has cells, or is all numbers, as a row with narrow gaps or a cell drawn by itself is.
func isRow(l *flow.Line) bool {
	if l.HasCells() {
		return true
	}
	numbers, words := 0, strings.Fields(l.Text)
	for _, w := range words {
		if isNumber(w) {
			numbers++
		}
	}
	return 2*numbers > len(words) || strings.Contains(l.Text, layout.Gap) && isNumber(words[len(words)-1])
}
