package tables

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// joinCentred moves cells into the fuller row that stands half a line from them, and has nothing in their place.
func joinCentred(rows []*row) (joined []*row) {
	hosts := make([]*row, len(rows))
	for i, r := range rows {
		switch {
		case i > 0 && hosts[i-1] == r: // it has a guest itself
		case i > 0 && hosts[i-1] == nil && rows[i-1].hasRoomFor(r) &&
			// Guests from both sides become one cell, as the lines of a label do. Heads in such places are levels.
			(i == 1 || hosts[i-2] != rows[i-1] || rows[i-1].hasNumbers() && rows[i-2].pairsWith(r)):
			hosts[i] = rows[i-1]
		case i+1 < len(rows) && rows[i+1].hasRoomFor(r):
			hosts[i] = rows[i+1]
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
