package tables

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// Cell is the lines in one place of a table.
type Cell struct {
	layout.Box
	Lines  []layout.Line
	Turned bool // it runs across the other cells
}

// Table is a region's rows from the top down, and its strokes.
type Table struct {
	Rows  [][]Cell
	Rules []layout.Box
	Parts []Part // if it is several tables
}

// Part is one of several tables under one caption.
type Part struct {
	FirstRow int
	Caption  []layout.Line // its own, if it has one
}

// Cut finds the rows and cells of a region.
func (t *Finder) Cut(r Region) (table Table) {
	if len(r.Lines) == 0 {
		return table
	}
	box := r.Box()
	box = layout.Box{Left: box.Left - flow.Touch, Top: box.Top - flow.Touch, Right: box.Right + flow.Touch, Bottom: box.Bottom + flow.Touch}
	for _, stroke := range t.sheet.Strokes {
		if box.Holds(stroke) {
			table.Rules = append(table.Rules, stroke)
		}
	}
	parts := r.parts(r.subcaptions)
	for _, part := range parts {
		if len(parts) > 1 {
			table.Parts = append(table.Parts, Part{FirstRow: len(table.Rows), Caption: r.subcaptionOf(part)})
		}
		rows := rowsOf(part.Lines)
		cutCells(rows, t.sheet, t.spaces)
		rows = joinWrapped(joinCentred(rows), table.Rules)
		for _, row := range addTurned(rows, turnedCells(part.Turned, rows, t.sheet.Down)) {
			table.Rows = append(table.Rows, row.cells)
		}
	}
	return table
}

// row is what stands on one baseline.
type row struct {
	words    []layout.Word
	cells    []Cell
	baseline float64 // of its last line, once wrapped cells are joined
	em       float64
}

// Distances between baselines, in ems.
const (
	sameRow    = 0.4
	halfRow    = 0.8 // a cell that is centred beside two lines stands within this of both
	wrappedRow = 1.45
)

func rowsOf(lines []*flow.Line) (rows []*row) {
	for _, l := range slices.SortedStableFunc(slices.Values(lines), func(a, b *flow.Line) int { return cmp.Compare(a.Baseline, b.Baseline) }) {
		if len(rows) == 0 || l.Baseline-rows[len(rows)-1].baseline > sameRow*l.Size {
			rows = append(rows, &row{baseline: l.Baseline})
		}
		last := rows[len(rows)-1]
		last.words, last.em = append(last.words, l.Words...), max(last.em, l.Size)
		last.words[len(last.words)-len(l.Words)].Glued = false
	}
	for _, r := range rows {
		r.words = joinNumbers(leftToRight(r.words))
	}
	return rows
}

// leftToRight sorts words. Scripts that stand one above the other, as the bounds of a score do, stay in the order of drawing.
func leftToRight(words []layout.Word) []layout.Word {
	var runs [][]layout.Word
	start, right := 0, words[0].Right
	for i := 1; i <= len(words); i++ {
		if i < len(words) && (words[i].Raised || words[i].Lowered) && words[i].Left >= words[start].Left && words[i].Left < right+words[i].Size/2 {
			right = max(right, words[i].Right)
			continue
		}
		run := words[start:i:i]
		run[len(run)-1].Right = right // what follows is parted from them all
		if runs, start = append(runs, run), i; i < len(words) {
			right = words[i].Right
		}
	}
	slices.SortStableFunc(runs, func(a, b []layout.Word) int { return cmp.Compare(a[0].Left, b[0].Left) })
	return slices.Concat(runs...)
}

// joinNumbers makes one word of a number whose point or signs come from another font.
func joinNumbers(words []layout.Word) (joined []layout.Word) {
	const longest = 40 // bytes; more are a row of dots
	for _, w := range words {
		n := len(joined)
		if n > 0 && touches(joined[n-1], w) && len(joined[n-1].Text) < longest && layout.Letters(joined[n-1].Text+w.Text) == 0 {
			last := &joined[n-1]
			last.Text, last.Box, last.Math, last.Bold = last.Text+w.Text, last.Union(w.Box), false, last.Bold || w.Bold
		} else {
			joined = append(joined, w)
		}
	}
	return joined
}

// touches reports whether a word follows one of its size with no space. In turned text the PDF engine may see one that is not there.
func touches(a, b layout.Word) bool {
	const kern = 0.05 // ems
	return a.Size == b.Size && math.Abs(a.Baseline-b.Baseline) < a.Size/4 && (b.Glued || math.Abs(b.Left-a.Right) < kern*a.Size)
}

// joinCentred moves cells into the fuller row that stands half a line from them, and has nothing in their place.
func joinCentred(rows []*row) (joined []*row) {
	hosts := make([]*row, len(rows))
	for i := range rows {
		for _, near := range []int{i - 1, i + 1} {
			if hosts[i] == nil && near >= 0 && near < len(rows) && hosts[near] == nil && rows[near].hasRoomFor(rows[i]) &&
				(near > i || near == 0 || hosts[near-1] != rows[near] || rows[near-1].pairsWith(rows[i])) {
				hosts[i] = rows[near]
			}
		}
	}
	for i, r := range rows {
		if hosts[i] == nil {
			joined = append(joined, r)
		} else {
			hosts[i].add(r.cells)
		}
	}
	return joined
}

func (r *row) hasRoomFor(guest *row) bool {
	return math.Abs(r.baseline-guest.baseline) < halfRow*max(r.em, guest.em) && len(r.cells) > len(guest.cells) &&
		!slices.ContainsFunc(guest.cells, func(c Cell) bool { return len(r.over(c)) > 0 })
}

// pairsWith reports whether no cell of a row stands over several of the next, as a spanning head does.
func (r *row) pairsWith(next *row) bool {
	return !slices.ContainsFunc(r.cells, func(c Cell) bool { return len(next.over(c)) > 1 })
}

// over returns the indexes of the row's cells that share some of a cell's width.
func (r *row) over(c Cell) (at []int) {
	first, _ := slices.BinarySearchFunc(r.cells, c.Left, func(own Cell, left float64) int { return cmp.Compare(own.Right, left) })
	for i := first; i < len(r.cells) && r.cells[i].Left < c.Right; i++ {
		at = append(at, i)
	}
	return at
}

// add continues the row's cells with those that stand under them, and inserts the others.
func (r *row) add(cells []Cell) {
	for _, c := range cells {
		if at := r.over(c); len(at) > 0 {
			own := &r.cells[at[0]]
			own.Box, own.Lines = own.Union(c.Box), append(own.Lines, c.Lines...)
			continue
		}
		at, _ := slices.BinarySearchFunc(r.cells, c.Left, func(own Cell, left float64) int { return cmp.Compare(own.Left, left) })
		r.cells = slices.Insert(r.cells, at, c)
	}
}

// joinWrapped joins to a row the further lines of its cells.
func joinWrapped(rows []*row, strokes []layout.Box) (joined []*row) {
	for _, r := range rows {
		if last := len(joined) - 1; last >= 0 && joined[last].goesOnIn(r) && !ruledApart(joined[last], r, strokes) {
			joined[last].add(r.cells)
			joined[last].baseline = r.baseline
		} else {
			joined = append(joined, r)
		}
	}
	return joined
}

func ruledApart(above, below *row, strokes []layout.Box) bool {
	return slices.ContainsFunc(strokes, func(s layout.Box) bool {
		return above.baseline < s.Top && s.Bottom < below.baseline && s.Left < below.cells[0].Centre() && below.cells[0].Centre() < s.Right
	})
}

// goesOnIn reports whether the next row only continues cells of this one. A row with a number of its own never does.
func (r *row) goesOnIn(next *row) bool {
	if next.baseline-r.baseline > wrappedRow*r.em {
		return false
	}
	continued, previous := 0, -1
	for _, c := range next.cells {
		at := r.over(c)
		if len(at) != 1 || at[0] == previous || isNumber(c.Lines[0].Words[0].Text) && len(c.Lines[0].Words) < wrappedWords {
			return false
		}
		previous = at[0]
		if r.cells[at[0]].goesOnIn(c) {
			continued++
		}
	}
	leadIsBlank := r.over(next.cells[0])[0] > 0
	return continued == len(next.cells) || leadIsBlank && 2*continued >= len(next.cells)
}

// How many words a cell has before it is likely to be wrapped, and before it is a sentence.
const (
	wrappedWords  = 3
	sentenceWords = 7
)

func (c Cell) goesOnIn(next Cell) bool {
	last, text := c.Lines[len(c.Lines)-1], next.Lines[0].Text
	broken := layout.Letters(last.Text) > 0 && (strings.HasSuffix(last.Text, "-") || strings.HasSuffix(last.Text, ","))
	added := strings.HasPrefix(text, "±") || strings.HasPrefix(text, "[") || strings.HasPrefix(text, "(") && !isItem(text)
	long := len(last.Words) >= wrappedWords || len(c.Lines) > 1
	inSentence := len(last.Words) >= sentenceWords && !strings.HasSuffix(last.Text, ".") && isNumber(next.Lines[0].Words[0].Text)
	return broken || added || inSentence || long && flow.StartsLower(text) && layout.Letters(last.Text) > 0
}

// isItem reports whether a text begins like "(a) ".
func isItem(text string) bool { return strings.Index(text, ") ") == len("(a") }
