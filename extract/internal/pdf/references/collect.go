package references

import (
	"math"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// entry is the lines of one reference.
type entry []layout.Line

// list is one reference list among a paper's lines.
type list struct {
	start, end              int // of its lines, the heading included
	entries                 []entry
	floats                  []layout.Line // what stands between its entries and is none
	kind                    labelKind
	titled                  bool // a line that is set as a heading announces it
	firstNumber, lastNumber int  // 0 if it is not numbered
}

// share returns the share of the entries that pass a test.
func (l list) share(passes func(entry) bool) float64 {
	return float64(countFunc(l.entries, passes)) / float64(max(1, len(l.entries)))
}

func countFunc[T any](items []T, passes func(T) bool) (n int) {
	for _, item := range items {
		if passes(item) {
			n++
		}
	}
	return n
}

const (
	// mostFloatPages is the pages of figures and tables that may interrupt a list.
	mostFloatPages = 6
	// mostFloatBlocks bounds the search for more of a list that has not yet shown itself to be one.
	mostFloatBlocks = 60
	// A list's lines differ in size by less than this, in points. Addresses in typewriter type may differ by twice as much.
	sizeTolerance = 0.6
	// widestStep is the most ems from one baseline to the next within a block: a manuscript is double-spaced.
	widestStep = 2.7
	// A step of more than wideLeading times the list's usual one parts two paragraphs.
	wideLeading = 1.12
)

// collector gathers a list block by block. A block is lines that follow each other closely in one column.
type collector struct {
	list
	pages *layout.Document
	shape shape
}

// collect returns the list whose first entry starts at a line.
func collect(pages *layout.Document, lines []layout.Line, start int) list {
	first := labelOf(lines[start].Text)
	if first.kind == bare && first.number != 1 && !opensWithNames(first.rest) {
		first = label{}
	}
	c := collector{pages: pages, shape: shapeOf(lines[start:])}
	c.list = list{start: start, end: start, kind: first.kind, firstNumber: first.number, lastNumber: max(0, first.number-1)}
	passed := 0
	for at := start; at < len(lines) && !c.endsAt(lines, at); {
		block := c.blockAt(lines[at:])
		if c.take(block, at > c.end) {
			c.floats = append(c.floats, lines[c.end:at]...)
			c.end = at + len(block)
			passed = 0
		} else if passed++; len(c.entries) == 0 || len(c.entries) < leastWithoutHeading && passed > mostFloatBlocks {
			break
		}
		at += len(block)
	}
	return c.list
}

// endsAt reports whether the list cannot go on at or after a line.
func (c *collector) endsAt(lines []layout.Line, at int) bool {
	if at == c.start {
		return false
	}
	l := lines[at]
	if l.Page > lines[c.end-1].Page+mostFloatPages || isListHeading(l) && !l.InFigure {
		return true
	}
	return !c.isNextLabel(l, c.lastNumber) && isHeading(c.pages, l) && (l.Bold || !c.shape.fits(l))
}

// fits reports whether a line is in the list's type, or bears its next number.
func (c *collector) fits(l layout.Line) bool {
	if c.shape.fits(l) {
		return true
	}
	label := labelOf(l.Text)
	return c.kind == bracketed && label.kind == bracketed && label.number == c.lastNumber+1 && opensWithNames(label.rest)
}

func (c *collector) isFootnote(l layout.Line) bool {
	return c.kind != bare && strings.HasPrefix(l.Text, layout.Raise)
}

// blockAt returns the block that some lines start with.
func (c *collector) blockAt(lines []layout.Line) []layout.Line {
	n := 1
	for n < len(lines) && c.continues(lines[0], lines[n-1], lines[n]) {
		n++
	}
	return lines[:n]
}

func (c *collector) continues(first, last, next layout.Line) bool {
	step := next.Baseline - last.Baseline
	if next.Page != last.Page || next.Turn != last.Turn || next.InFigure != last.InFigure {
		return false
	}
	if isBeside(last, next) {
		return true
	}
	if step <= 0 || step > widestStep*c.shape.size || next.Left > last.Right+widestIndent*c.shape.size || next.Right < first.Left {
		return false
	}
	if step <= c.shape.leading*wideLeading && math.Abs(next.Size-c.shape.size) < 2*sizeTolerance && !next.Bold && c.shape.fits(first) {
		return !opensBackMatter(next) || !endsSentence(last) || next.Left > first.Left+leastIndent
	}
	return c.continuesAfterSpace(first, last, next)
}

func (c *collector) continuesAfterSpace(first, last, next layout.Line) bool {
	closely := next.Baseline-last.Baseline < c.shape.leading*wideLeading*wideLeading
	switch {
	case closely && !next.Bold && c.fits(first) && next.Left > first.Left+leastIndent && math.Abs(next.Left-last.Left) < leastIndent:
		return true // indented like the line before, whatever its size: that of a bitmap font is a guess
	case c.isFootnote(next) && !closely:
		return false
	case isCaption(next), opensBackMatter(next), isListHeading(next), isHeading(c.pages, next) && (next.Bold || !c.shape.fits(next)):
		return false
	case isCaption(first) || !c.fits(first):
		return last.Precedes(next) && c.shape.fits(next) == c.shape.fits(first) && (closely || !c.shape.fits(next))
	case closely && c.kind == bracketed && labelOf(next.Text).number > 0:
		return true
	case !c.shape.fits(next):
		return closely && !next.Bold && next.Size < c.shape.size+2*sizeTolerance && next.Size > c.shape.size-4*sizeTolerance
	case c.kind != unlabelled:
		return closely || labelOf(next.Text).kind == c.kind
	}
	return closely || !next.Bold
}

// isBeside reports whether next is the rest of last's line.
func isBeside(last, next layout.Line) bool {
	return next.Page == last.Page && math.Abs(next.Baseline-last.Baseline) < last.Size/2 && next.Left > last.Left &&
		next.Left-last.Right < widestIndent*last.Size
}

// take adds a block to the list, if it belongs there.
func (c *collector) take(block []layout.Line, interrupted bool) bool {
	first := block[0]
	if !c.fits(first) || isCaption(first) || c.isFootnote(first) || len(c.entries) > 0 && (opensBackMatter(first) || opensBiography(block)) {
		return false
	}
	rest, entries, number := c.cut(block)
	switch {
	case len(entries) == 0 && !c.goesOn(rest, interrupted):
		return false
	case len(entries) > 0 && len(c.entries) > 0 && !c.areEntries(entries, interrupted):
		return false
	case len(c.entries) > 0:
		last := len(c.entries) - 1
		c.entries[last] = append(slices.Clip(c.entries[last]), rest...)
	}
	c.entries = append(c.entries, entries...)
	c.lastNumber = number
	c.shape.note(entries)
	return true
}

// goesOn reports whether a block without any entry's start is more of the last entry.
func (c *collector) goesOn(block []layout.Line, interrupted bool) bool {
	if len(c.entries) == 0 || block[0].Bold || 2*countFunc(block, isRow) > len(block) {
		return false
	}
	lastEntry := c.entries[len(c.entries)-1]
	last, first := lastEntry[len(lastEntry)-1], block[0]
	if last.Page == first.Page && last.OverlapX(first.Box) > 0 && !interrupted || first.Page > last.Page+1 && isFinished(lastEntry) {
		return false // it stands apart in the same column, or far away
	}
	if c.shape.indent > 0 && c.shape.isIndented(first) {
		return !interrupted || !isFinished(lastEntry) || len(block) <= 2 && looksLikeEnding(block)
	}
	if c.shape.indent > 0 && c.shape.isAtMargin(first) {
		return false
	}
	return !isFinished(lastEntry) && (!interrupted || looksLikeEnding(block))
}

// areEntries reports whether what was cut from a later block are references, and not an appendix's paragraphs or items.
func (c *collector) areEntries(entries []entry, interrupted bool) bool {
	last := entries[len(entries)-1]
	if !looksLikeReference(last) && opensWithNames(labelOf(last[0].Text).rest) { // it goes on in the next column
		entries = entries[:len(entries)-1]
	}
	switch {
	case c.kind != unlabelled && !interrupted:
		return true
	case c.kind == unlabelled && interrupted:
		return 2*countFunc(entries, isSurelyReference) >= len(entries) && (len(entries) > 0 || c.shape.isAtMargin(last[0]))
	}
	return 2*countFunc(entries, looksLikeReference) >= len(entries)
}
