package tables

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// Gaps between words, in ems.
const (
	sureGap   = 0.95 // wider than any space in a cell
	narrowGap = 0.5  // wider than a space that is not stretched
	thinSpace = 0.3  // wider than the space in 10 000
	monoGap   = 0.7  // the same, in a typewriter's font
	spreadGap = 2.0  // a column of spreads may stand this far from its scores
)

const (
	slots        = 1500 // into which a table's width is divided
	crossingRows = 0.25 // of the rows may cross the blank between two columns, as spanning headers do
	smallerType  = 0.9  // of a score's size: what is set smaller after it is its spread or its gain
)

// coverage says, for each slot of a table's width, how many rows have a word there.
type coverage struct {
	box    layout.Box
	rows   int
	words  [slots]int
	spaces Spaces
}

func (c *coverage) slot(x float64) int {
	return min(max(int((x-c.box.Left)/max(c.box.Width(), 1)*slots), 0), slots-1)
}

func measureCoverage(rows []*row) *coverage {
	c := &coverage{box: rows[0].words[0].Box, rows: len(rows)}
	for _, r := range rows {
		for _, w := range r.words {
			c.box = c.box.Union(w.Box)
		}
	}
	for _, r := range rows {
		for _, w := range r.words {
			for i := c.slot(w.Left); i <= c.slot(w.Right); i++ {
				c.words[i]++
			}
		}
	}
	return c
}

// cutCells cuts each row where its own gaps, a stroke, or the blanks of the whole table say so.
func cutCells(rows []*row, sheet *flow.Sheet, spaces Spaces) {
	c := measureCoverage(rows)
	c.spaces = spaces
	for _, r := range rows {
		var strokes []layout.Box
		for _, s := range sheet.Down {
			if s.Top < r.baseline-r.em/2 && s.Bottom > r.baseline {
				strokes = append(strokes, s)
			}
		}
		start := 0
		for i := 1; i <= len(r.words); i++ {
			if i == len(r.words) || c.parted(r.words[i-1], r.words[i], r.em) || strokeBetween(r.words[i-1], r.words[i], strokes) {
				r.cells = append(r.cells, newCell(r.words[start:i:i], sheet.Page))
				start = i
			}
		}
	}
	cutByColumns(rows, sheet, spaces)
}

func newCell(words []layout.Word, page int) Cell {
	for i := 1; i < len(words); i++ {
		// A spread in small type would otherwise run into its score, as in 71.20.3.
		power := strings.HasSuffix(words[i-1].Text, "10") && !strings.Contains(words[i-1].Text, ".10") && words[i].Baseline < words[i-1].Baseline
		if words[i].Size < smallerType*words[i-1].Size && isNumber(words[i-1].Text) && isNumber(words[i].Text) && !power {
			words[i].Glued = false
		}
	}
	l := layout.NewLine(words, page)
	return Cell{Box: l.Box, Lines: []layout.Line{l}}
}

func strokeBetween(a, b layout.Word, strokes []layout.Box) bool {
	return !b.Glued && slices.ContainsFunc(strokes, func(s layout.Box) bool { return a.Right-1 < s.Centre() && s.Centre() < b.Left+1 })
}

func surelyParted(a, b layout.Word, em float64) bool {
	gap := b.Left - a.Right
	if strings.HasSuffix(a.Text, "±") || strings.HasPrefix(b.Text, "±") {
		return gap > spreadGap*em
	}
	twoScores := isDecimal(strings.TrimPrefix(a.Text, "±")) && isDecimal(b.Text) && !b.Glued && b.Size > smallerType*a.Size &&
		!b.Raised && !b.Lowered && gap > 0
	return gap > sureGap*em || twoScores
}

func (c *coverage) parted(a, b layout.Word, em float64) bool {
	if surelyParted(a, b, em) {
		return true
	}
	gap := b.Left - a.Right
	wide := gap > monoGap*em || gap > narrowGap*em && (!a.Mono || !b.Mono) && !c.spaces.isSpace(a, b, em)
	twoNumbers := isNumber(a.Text) && isNumber(b.Text) && gap > thinSpace*em && a.Size == b.Size
	beforeScore := isDecimal(b.Text) && gap > thinSpace*em && !b.Lowered && !c.spaces.isSpace(a, b, em)
	if b.Glued || !wide && !twoNumbers && !beforeScore || belongTogether(a, b) {
		return false
	}
	return float64(slices.Min(c.words[c.slot(a.Right):c.slot(b.Left)+1])) <= max(1, crossingRows*float64(c.rows))
}

// belongTogether reports whether a word adds to the one before it: a spread, a citation, a mark, or the rest of a list or formula.
func belongTogether(a, b layout.Word) bool {
	last, _ := utf8.DecodeLastRuneInString(a.Text)
	first, _ := utf8.DecodeRuneInString(b.Text)
	return strings.ContainsRune("±,/([×=≤≥→∈&", last) || a.Text == "#" && !a.Glued ||
		strings.ContainsRune("±/([*∗†‡↑↓×=∈&", first) || b.Text == "→" || b.Raised || b.Lowered
}

// isNumber reports whether a word is a number, with any sign, unit or mark.
func isNumber(word string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(word, "+-−–<>~∼≈$."))
	const unitLetters = 1 // as in 7B and 3e-4
	return unicode.IsDigit(first) && layout.Letters(word) <= unitLetters
}

// isDecimal reports whether a word is a number with a decimal point, and nothing that leads on to another.
func isDecimal(word string) bool {
	word, _, _ = strings.Cut(word, "±")
	whole, fraction, found := strings.Cut(strings.TrimRight(strings.TrimLeft(word, "+-−"), "%*∗†‡"), ".")
	return found && fraction != "" && strings.Trim(whole+fraction, "0123456789") == ""
}
