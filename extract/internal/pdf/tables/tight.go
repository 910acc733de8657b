package tables

import (
	"math"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/internal/text/token"
)

// cutter cuts the cells that no more than a space parts from their neighbours, as the heads of narrow columns often are.
type cutter struct {
	spaces  Spaces
	columns *row
	row     *row
	near    []*row       // the rows above and under it
	rules   []layout.Box // the strokes under the row
	lowest  bool         // numbers follow, so that each column needs a head of its own

	overRepeats bool // the heads under the cell recur, so that it should be a head for each run of them
}

func cutByColumns(rows []*row, sheet *flow.Sheet, spaces Spaces) {
	columns := columnsByRow(rows)
	for i, r := range slices.Backward(rows) {
		c := cutter{spaces: spaces, columns: columns[i], row: r, near: rows[max(i-1, 0):min(i+2, len(rows))]}
		if i+1 < len(rows) {
			c.rules = rulesUnder(r, rows[i+1], sheet)
		}
		next := slices.IndexFunc(rows[i+1:], func(r *row) bool { return len(r.cells) > 1 })
		c.lowest = len(r.cells) > 1 && r.hasNumbers() || next >= 0 && rows[i+1+next].hasNumbers()
		var cells []Cell
		for _, cell := range r.cells {
			cells = append(cells, c.cut(cell)...)
		}
		r.cells = cells
	}
}

func rulesUnder(r, next *row, sheet *flow.Sheet) (rules []layout.Box) {
	const underline = 0.3 // ems under the baseline, at most
	for _, rule := range sheet.Across {
		if r.baseline+underline*r.em < rule.Middle() && rule.Middle() < next.baseline-next.em/2 {
			rules = append(rules, rule)
		}
	}
	return rules
}

// What speaks for a cut, against the half ems by which the pieces miss their places.
const (
	ruledCut   = 3.0 // the words stand over different strokes
	oddGapCut  = 1.2 // the gap is no space
	lowestCut  = 0.4 // each piece would head a column of numbers
	strayPiece = 0.8 // the most that a piece counts against it
	strayWhole = 0.2 // and the cell if it stays whole
)

// plainlyOdd is the ems by which a gap must miss the width of a space to count in full.
const plainlyOdd = 0.05

// linkingWords neither end a head nor begin one.
var linkingWords = token.Set("of on with and for")

// maxCutWords bounds the words of a cell that is tried: a few for each column of a wide table.
const maxCutWords = 150

// edges give the places by which the cells of a column line up.
var edges = []func(layout.Box) float64{
	layout.Box.Centre, func(b layout.Box) float64 { return b.Left }, func(b layout.Box) float64 { return b.Right },
}

// cut returns the pieces of a cell that best stand over columns, or the cell whole.
func (c cutter) cut(cell Cell) []Cell {
	words := cell.Lines[0].Words
	if len(words) < 2 || len(words) > maxCutWords || len(c.rules) < 2 && !c.standsOverTwo(cell) {
		return []Cell{cell}
	}
	c.overRepeats = c.isOverRepeats(cell)
	gains := make([]float64, len(words)+1) // of a cut before each word
	for i := 1; i < len(words); i++ {
		gains[i] = c.gain(words[i-1], words[i])
	}
	best, ends := math.Inf(-1), []int(nil)
	for _, edge := range edges {
		if sum, cuts := c.bestCuts(words, gains, edge); sum > best {
			best, ends = sum, cuts
		}
	}
	if len(ends) == 1 || len(c.row.cells) == 1 && len(ends)+2 < len(c.columns.cells) && !slices.ContainsFunc(ends, func(end int) bool {
		return gains[end] > lowestCut
	}) { // the label of a group, whose words happen to stand over columns
		return []Cell{cell}
	}
	pieces, start := []Cell(nil), 0
	for _, end := range ends {
		pieces, start = append(pieces, newCell(words[start:end:end], cell.Lines[0].Page)), end
	}
	return pieces
}

// bestCuts returns where the pieces of some words end, such that the gains less the misses are greatest.
func (c cutter) bestCuts(words []layout.Word, gains []float64, edge func(layout.Box) float64) (sum float64, ends []int) {
	// For the words before each place: the best sum, and where its last piece begins.
	sums, starts := make([]float64, len(words)+1), make([]int, len(words)+1)
	for end := 1; end <= len(words); end++ {
		sums[end] = math.Inf(-1)
		box := words[end-1].Box
		for start := end - 1; start >= 0 && (gains[end] > 0 || end == len(words)); start-- {
			if box = box.Union(words[start].Box); start > 0 && gains[start] == 0 {
				continue
			}
			miss := c.miss(box, edge, gains[start] == lowestCut || gains[end] == lowestCut)
			if end-start == len(words) {
				miss = min(miss, strayWhole)
			}
			if sum := sums[start] + gains[start] - miss; sum >= sums[end] {
				sums[end], starts[end] = sum, start
			}
		}
	}
	for end := len(words); end > 0; end = starts[end] {
		ends = append(ends, end)
	}
	slices.Reverse(ends)
	return sums[len(words)], ends
}

func (c cutter) isOverRepeats(cell Cell) bool {
	next, seen := c.near[len(c.near)-1], map[string]bool{}
	if next == c.row || next.hasScores() {
		return false
	}
	under := next.over(cell)
	for _, at := range under {
		seen[next.cells[at].Lines[0].Text] = true
	}
	const fewCells = 2 // then the cell may be a title, unless it has just a word for each run
	return len(seen) < len(under) && (len(c.row.cells) > fewCells || len(cell.Lines[0].Words)*len(seen) == len(under))
}

// standsOverTwo reports whether a cell comes near to two columns, as heads do that are wider than their numbers.
func (c cutter) standsOverTwo(cell Cell) bool {
	cell.Left, cell.Right = cell.Left-c.row.em/2, cell.Right+c.row.em/2
	return len(c.columns.over(cell)) > 1
}

// gain returns what speaks for a cut between two words, or 0 if there can be none.
func (c cutter) gain(a, b layout.Word) float64 {
	bothBracketed := strings.IndexAny(a.Text, ")]") == len(a.Text)-1 && strings.IndexAny(b.Text, "([") == 0
	apart := b.Left-a.Right > narrowGap*c.row.em && !strings.Contains(a.Text+b.Text, "±")
	if b.Glued || belongTogether(a, b) && !bothBracketed && !apart {
		return 0
	}
	ruleOf := func(w layout.Word) int {
		return slices.IndexFunc(c.rules, func(r layout.Box) bool { return r.Left < w.Centre() && w.Centre() < r.Right })
	}
	odd := c.spaces.oddness(a, b, c.row.em)
	if left, right := ruleOf(a), ruleOf(b); left >= 0 && right >= 0 && left != right {
		return ruledCut
	}
	inColumn := slices.ContainsFunc(c.columns.cells, func(column Cell) bool {
		return column.Left+c.row.em/2 < a.Right && b.Left < column.Right-c.row.em/2
	})
	switch {
	case inColumn || linkingWords[a.Text] || linkingWords[b.Text]:
		return 0
	case odd > plainlyOdd:
		return oddGapCut
	case odd > 0 || c.overRepeats:
		return oddGapCut / 2
	case c.lowest || c.partsAdditions(a, b):
		return lowestCut
	}
	return 0
}

// partsAdditions reports whether two words stand over two cells in brackets, such as the units of two heads.
func (c cutter) partsAdditions(a, b layout.Word) bool {
	next := c.near[len(c.near)-1]
	left, right := next.over(Cell{Box: a.Box}), next.over(Cell{Box: b.Box})
	isAddition := func(at int) bool { return strings.IndexAny(next.cells[at].Lines[0].Text, "([") == 0 }
	return next != c.row && len(left) == 1 && len(right) == 1 && left[0] != right[0] && isAddition(left[0]) && isAddition(right[0])
}

// miss returns by how many half ems a piece misses its place over one column or, unless overOne, over several or under another cell.
func (c cutter) miss(piece layout.Box, edge func(layout.Box) float64, overOne bool) float64 {
	const mostSpanned = 8
	least, columns := math.Inf(1), c.columns.cells
	try := func(place layout.Box) { least = min(least, 2*math.Abs(edge(place)-edge(piece))/c.row.em) }
	for from, first := range columns {
		if (from == 0 || columns[from-1].Centre() < piece.Left) && (from+1 == len(columns) || columns[from+1].Centre() > piece.Right) {
			try(first.Box)
		}
		for to := from; !overOne && to < min(from+mostSpanned, len(columns)) && first.Left < piece.Right; to++ {
			try(first.Union(columns[to].Box))
		}
	}
	for _, r := range c.near {
		for _, at := range r.over(Cell{Box: piece}) {
			if r != c.row && (!overOne || !c.lowest) {
				try(r.cells[at].Box)
			}
		}
	}
	if overOne {
		return least
	}
	return min(least, strayPiece)
}
