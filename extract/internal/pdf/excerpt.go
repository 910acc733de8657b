package pdf

import (
	"math"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/internal/text/names"
)

// Excerpt is a part of a page to draw: a table around one of its cells, or else the surroundings of a sentence.
type Excerpt struct {
	Page        int    // from 1
	Text        string // of the cell, or the sentence
	Cell, Table layout.Box
}

// view is the part of a turned page that shows an excerpt.
type view struct {
	turn       layout.Turn
	page, area layout.Box
	found      []layout.Box
}

// The margins of a picture, in points.
const (
	sideMargin    = 14
	captionMargin = 52 // above and below: four lines of a caption, or of the text around a sentence
)

func (e Excerpt) locate(d layout.Drawn) view {
	var v view
	if e.Cell != (layout.Box{}) {
		v = e.locateCell(d.Glyphs)
	} else {
		v = locateSentence(d.Glyphs, e.Text)
	}
	v.page = (&layout.Page{Width: d.Width, Height: d.Height}).Turned(layout.Box{Right: d.Width, Bottom: d.Height}, v.turn)
	if len(v.found) == 0 {
		v.area = v.page
		return v
	}
	v.area.Top, v.area.Bottom = max(0, v.area.Top-captionMargin), min(v.page.Bottom, v.area.Bottom+captionMargin)
	text, narrow := view{turn: v.turn}, v.area
	for _, g := range d.Glyphs {
		text.add(g)
	}
	for _, line := range text.found { // a caption may be wider than its table
		if line.OverlapX(narrow) > 0 && line.OverlapY(narrow) > 0 {
			v.area.Left, v.area.Right = min(v.area.Left, line.Left), max(v.area.Right, line.Right)
		}
	}
	v.area.Left, v.area.Right = max(0, v.area.Left-sideMargin), min(v.page.Right, v.area.Right+sideMargin)
	return v
}

// locateCell finds the turn at which the cell's box holds its text, since the facts do not say how the page was turned.
func (e Excerpt) locateCell(glyphs []layout.Glyph) view {
	const rounding = 1 // the facts have whole points
	var inCell [layout.Slanted + 1]string
	for _, g := range glyphs {
		x := (g.X + g.Right) / 2
		if x >= e.Cell.Left-rounding && x <= e.Cell.Right+rounding && g.Y >= e.Cell.Top && g.Y <= e.Cell.Bottom+rounding {
			inCell[g.Object.Turn] += string(g.Letter)
		}
	}
	for turn := range layout.Slanted {
		if strings.Contains(names.Fold(inCell[turn]), names.Fold(e.Text)) {
			return view{turn: turn, area: e.Table.Union(e.Cell), found: []layout.Box{e.Cell}}
		}
	}
	return view{}
}

// leastRun is how many letters of a sentence must stand together to count as a part of it. Fewer, a long word, may be anywhere.
const leastRun = 20

// locateSentence finds the letters of a sentence. A figure or the end of a column may interrupt it, and the page may end before it does.
func locateSentence(glyphs []layout.Glyph, sentence string) (v view) {
	var letters []rune
	var owners []layout.Glyph // of each letter; a ligature has several
	for _, g := range glyphs {
		for _, letter := range names.Fold(string(g.Letter)) {
			letters, owners = append(letters, letter), append(owners, g)
		}
	}
	wanted := []rune(names.Fold(sentence))
	for i, r := range commonRuns(wanted, letters, max(1, min(leastRun, len(wanted)))) {
		if i == 0 {
			v.turn = owners[r.start].Object.Turn % layout.Slanted
		}
		for _, g := range owners[r.start : r.start+r.length] {
			v.add(g)
		}
	}
	return v
}

// add takes a glyph into the box of the last line, or begins another.
func (v *view) add(g layout.Glyph) {
	const ascent, descent, widestGap = 0.8, 0.25, 5 // in ems; a gap holds punctuation
	if g.Object.Turn != v.turn {
		return
	}
	em := g.Object.Size
	box := layout.Box{Left: g.X, Right: g.Right, Top: g.Y - ascent*em, Bottom: g.Y + descent*em}
	if len(v.found) == 0 {
		v.area, v.found = box, []layout.Box{box}
	}
	v.area = v.area.Union(box)
	if line := &v.found[len(v.found)-1]; math.Abs(line.Middle()-box.Middle()) < ascent*em && math.Abs(box.Left-line.Right) < widestGap*em {
		*line = line.Union(box)
	} else {
		v.found = append(v.found, box)
	}
}

// run is some letters in a row of a page.
type run struct{ start, length int }

// commonRuns returns the longest part of a text that the page has, and then likewise those of what is before and after it.
func commonRuns(text, page []rune, least int) []run {
	var longest run
	end := 0                            // of the longest, in the text
	lengths := make([]int, len(page)+1) // of the common part that ends before each place on the page
	for i, letter := range text {
		for j := len(page); j > 0; j-- {
			if lengths[j] = 0; page[j-1] == letter {
				lengths[j] = lengths[j-1] + 1
			}
			if lengths[j] > longest.length {
				longest, end = run{start: j - lengths[j], length: lengths[j]}, i+1
			}
		}
	}
	if longest.length < least {
		return nil
	}
	runs := append([]run{longest}, commonRuns(text[:end-longest.length], page, least)...)
	return append(runs, commonRuns(text[end:], page, least)...)
}
