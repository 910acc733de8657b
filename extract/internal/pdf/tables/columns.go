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
	monoGap   = 0.7  // the same, in a typewriter's font
	spreadGap = 2.0  // a column of spreads may stand this far from its scores
)

const (
	slots        = 1500 // into which a table's width is divided
	crossingRows = 0.25 // of the rows may cross the blank between two columns, as spanning headers do
	smallerType  = 0.9  // of a score's size: what is set smaller after it is its spread or its gain
)

// columns says, for each slot of a table's width, how many rows have a word there and how many are surely cut there.
type columns struct {
	box        layout.Box
	rows       int
	words, cut [slots]int
}

func (c *columns) slot(x float64) int {
	return min(max(int((x-c.box.Left)/max(c.box.Width(), 1)*slots), 0), slots-1)
}

func (c *columns) count(into *[slots]int, left, right float64) {
	for i := c.slot(left); i <= c.slot(right); i++ {
		into[i]++
	}
}

func measureColumns(rows []*row) *columns {
	c := &columns{box: rows[0].words[0].Box, rows: len(rows)}
	for _, r := range rows {
		for _, w := range r.words {
			c.box = c.box.Union(w.Box)
		}
	}
	for _, r := range rows {
		for i, w := range r.words {
			c.count(&c.words, w.Left, w.Right)
			if i > 0 && surelyParted(r.words[i-1], w, r.em) {
				c.count(&c.cut, r.words[i-1].Right, w.Left)
			}
		}
	}
	return c
}

// cutCells cuts each row where its own gaps, a stroke, or the columns of the whole table say so.
func cutCells(rows []*row, sheet *flow.Sheet) {
	c := measureColumns(rows)
	for _, r := range rows {
		strokes := slices.DeleteFunc(slices.Clone(sheet.Down), func(s layout.Box) bool {
			return s.Top > r.baseline-r.em/2 || s.Bottom < r.baseline
		})
		start := 0
		for i := 1; i <= len(r.words); i++ {
			if i == len(r.words) || c.parted(r.words[i-1], r.words[i], r.em) || strokeBetween(r.words[i-1], r.words[i], strokes) {
				r.cells = append(r.cells, newCell(r.words[start:i:i], sheet.Page))
				start = i
			}
		}
	}
}

func newCell(words []layout.Word, page int) Cell {
	for i := 1; i < len(words); i++ {
		// A spread in small type would otherwise run into its score, as in 71.20.3.
		if words[i].Size < smallerType*words[i-1].Size && isNumber(words[i-1].Text) && isNumber(words[i].Text) {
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
	twoScores := isDecimal(a.Text) && isDecimal(b.Text) && !b.Glued && flow.SameSize(a.Size, b.Size)
	return gap > sureGap*em || twoScores
}

func (c *columns) parted(a, b layout.Word, em float64) bool {
	if surelyParted(a, b, em) {
		return true
	}
	if b.Glued || belongTogether(a, b) {
		return false
	}
	from, to := c.slot(a.Right), c.slot(b.Left)
	at := from
	for i := from; i <= to; i++ {
		if c.words[i] < c.words[at] {
			at = i
		}
	}
	if !c.isBlank(at) {
		return false
	}
	if gap := b.Left - a.Right; gap > monoGap*em || gap > narrowGap*em && (!a.Mono || !b.Mono) {
		return true
	}
	// A plain space parts cells only where other rows are cut, and by little more. In a wider blank it is a spanning header's.
	return 2*c.cut[at] >= c.rows && 2*(to-from) >= c.blankWidth(at)
}

func (c *columns) isBlank(slot int) bool { return float64(c.words[slot]) <= crossingRows*float64(c.rows) }

// blankWidth counts the slots of the blank between two columns.
func (c *columns) blankWidth(slot int) int {
	from, to := slot, slot
	for from > 0 && c.isBlank(from-1) {
		from--
	}
	for to+1 < slots && c.isBlank(to+1) {
		to++
	}
	return to - from
}

// belongTogether reports whether a word adds to the one before it: a spread, a citation, a mark or the rest of a list.
func belongTogether(a, b layout.Word) bool {
	last, _ := utf8.DecodeLastRuneInString(a.Text)
	first, _ := utf8.DecodeRuneInString(b.Text)
	return strings.ContainsRune("±,/([", last) || strings.ContainsRune("±/([*∗†‡↑↓", first) || b.Raised || b.Lowered
}

// isNumber reports whether a word is a number, with any sign, unit or mark.
func isNumber(word string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(word, "+-−–<>~∼≈$."))
	const unitLetters = 1 // as in 7B and 3e-4
	return unicode.IsDigit(first) && layout.Letters(word) <= unitLetters
}

// isDecimal reports whether a word is a number with a decimal point, and nothing that leads on to another.
func isDecimal(word string) bool {
	whole, fraction, found := strings.Cut(strings.TrimRight(strings.TrimLeft(word, "+-−"), "%*"), ".")
	return found && fraction != "" && strings.Trim(whole+fraction, "0123456789") == ""
}
