package layout

import (
	"cmp"
	"slices"
	"strconv"
)

const (
	leastNumbers  = 4   // in a margin; every fifth line of a short page gives as many
	numberStray   = 3.0 // points by which the numbers of one margin may be out of line
	mostSteps     = 0.7 // of the steps between numbers must be the usual one; formulas and floats interrupt them
	numberedPages = 0.4 // of the pages must have them. A reference list or a table with bare numbers fills fewer.
	marginClutter = 0.1 // other words for each number that may reach into the margin, such as those of a wide title
)

// dropLineNumbers takes away the numbers that a review copy has in its margins.
func dropLineNumbers(pages [][]Word) {
	found, numbered := make([]map[int]bool, len(pages)), 0
	for i, words := range pages {
		found[i] = lineNumbers(words)
		numbered += count(len(found[i]) > 0)
	}
	fromTheStart := len(pages) > 1 && len(found[0]) > 0 && len(found[1]) > 0 // a long appendix may have none
	if !fromTheStart && float64(numbered) < numberedPages*float64(len(pages)) {
		return
	}
	for i, words := range pages {
		pages[i] = words[:0]
		for at, w := range words {
			if !found[i][at] {
				pages[i] = append(pages[i], w)
			}
		}
	}
}

type number struct {
	Box
	at, value int
}

// lineNumbers returns the indexes of the numbers that count up a column of their own.
func lineNumbers(words []Word) map[int]bool {
	numbers, found := numbersAmong(words), map[int]bool{}
	for _, edge := range []func(Box) float64{func(b Box) float64 { return b.Right }, func(b Box) float64 { return b.Left }} {
		for _, column := range alignedBy(edge, numbers) {
			if countsUp(column) && inMargin(column, words) && !labelsEntries(column, words) {
				for _, n := range column {
					found[n.at] = true
				}
			}
		}
	}
	addStrays(found, numbers, words)
	return found
}

func numbersAmong(words []Word) (numbers []number) {
	for at, w := range words {
		if w.Text[0] < '0' || w.Text[0] > '9' || w.Turn != Upright || isPartOfNumber(words, at) {
			continue
		}
		if value, err := strconv.Atoi(w.Text); err == nil {
			numbers = append(numbers, number{Box: w.Box, at: at, value: value})
		}
	}
	return numbers
}

// isPartOfNumber reports whether digits touch more of a number, as a score's subscript does, or its digits after a point in another font.
func isPartOfNumber(words []Word, at int) bool {
	return words[at].Glued && Letters(words[at-1].Text) == 0 || at+1 < len(words) && words[at+1].Glued && Letters(words[at+1].Text) == 0
}

// alignedBy sorts numbers by an edge, and cuts them into those that are in line.
func alignedBy(edge func(Box) float64, numbers []number) (columns [][]number) {
	slices.SortFunc(numbers, func(a, b number) int { return cmp.Compare(edge(a.Box), edge(b.Box)) })
	for len(numbers) > 0 {
		n := 1
		for n < len(numbers) && edge(numbers[n].Box)-edge(numbers[0].Box) < numberStray {
			n++
		}
		columns, numbers = append(columns, numbers[:n]), numbers[n:]
	}
	return columns
}

// addStrays adds the numbers that go on with the count at the end of a line, on the wrong side of their column.
// LaTeX puts them there when a paragraph crosses to the next column.
func addStrays(found map[int]bool, numbers []number, words []Word) {
	counted := map[int]Style{}
	for _, n := range numbers {
		if found[n.at] {
			counted[n.value] = words[n.at].Style
		}
	}
	for grown := len(counted) > 0; grown; {
		grown = false
		for _, n := range numbers {
			_, taken := counted[n.value]
			if style := words[n.at].Style; !taken && (counted[n.value-1] == style || counted[n.value+1] == style) {
				found[n.at], counted[n.value], grown = true, style, true
			}
		}
	}
}

// countsUp reports whether numbers rise down the page in steps of one, five or ten.
func countsUp(column []number) bool {
	if len(column) < leastNumbers {
		return false
	}
	column = slices.SortedFunc(slices.Values(column), func(a, b number) int { return cmp.Compare(a.Top, b.Top) })
	steps := map[int]int{}
	for i, n := range column[1:] {
		steps[n.value-column[i].value]++
	}
	return float64(max(steps[1], steps[5], steps[10])) >= mostSteps*float64(len(column)-1)
}

func stripOf(column []number) Box {
	strip := column[0].Box
	for _, n := range column {
		strip = strip.Union(n.Box)
	}
	return strip
}

// labelsEntries reports whether the numbers count entries of several lines each, as the bare labels of a reference list do.
func labelsEntries(column []number, words []Word) bool {
	const (
		labelReach    = 30  // points from a label to its entry
		linesPerEntry = 1.5 // at least; a ruler beside small type has up to 1.3 lines for a number
	)
	strip, rows := stripOf(column), map[int]bool{}
	for _, w := range words {
		if w.Left > strip.Left && w.Left < strip.Right+labelReach && strip.OverlapY(w.Box) > 0 && Letters(w.Text) > 1 {
			rows[int(w.Baseline)] = true
		}
	}
	byValue := func(a, b number) int { return a.value - b.value }
	counted := slices.MaxFunc(column, byValue).value - slices.MinFunc(column, byValue).value + 1
	return float64(len(rows)) >= linesPerEntry*float64(counted)
}

// inMargin reports whether hardly any other text shares the numbers' strip of the page, as it would that of a list or a table.
func inMargin(column []number, words []Word) bool {
	strip := stripOf(column)
	const headAndFoot = 3 // words above or below the numbers that may cross their strip
	beside, elsewhere := 0, 0
	for _, w := range words {
		if w.Turn == Upright && strip.OverlapX(w.Box) > numberStray/2 && Letters(w.Text) > 1 {
			beside += count(strip.OverlapY(w.Box) > 0)
			elsewhere += count(strip.OverlapY(w.Box) <= 0)
		}
	}
	return float64(beside) <= marginClutter*float64(len(column)) && elsewhere <= headAndFoot+len(column)/2
}
