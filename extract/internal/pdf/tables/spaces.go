package tables

import (
	"math"

	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// Spaces knows how wide each font of a paper sets a space, in ems. Text in a cell is seldom stretched,
// so a gap of another width is likely to part two cells, however narrow it is.
type Spaces map[string]float64

// Widths of a space, in ems.
const (
	narrowestSpace = 0.19
	widestSpace    = 0.65 // a typewriter's
	spaceStep      = 0.01
	spaceStray     = 0.045
	// A font that is seldom used is taken to have a space between these.
	usualSpace, usualStray = 0.29, 0.1
)

// MeasureSpaces takes the width that most lines of a font have between their first two words.
func MeasureSpaces(lines []*flow.Line) Spaces {
	const leastLines = 3
	counts := map[string]map[int]int{}
	for _, l := range lines {
		for i := 1; i < len(l.Words); i++ {
			a, b := l.Words[i-1], l.Words[i]
			width := (b.Left - a.Right) / a.Size
			if a.Style != b.Style || width < narrowestSpace || width > widestSpace || !flow.IsWord(a) || !flow.IsWord(b) || endsInStop(a) {
				continue
			}
			if counts[a.Font] == nil {
				counts[a.Font] = map[int]int{}
			}
			counts[a.Font][int(math.Round(width/spaceStep))]++
			break
		}
	}
	spaces := Spaces{}
	for font, byWidth := range counts {
		best := 0
		for width, n := range byWidth {
			if n > byWidth[best] || n == byWidth[best] && width < best {
				best = width
			}
		}
		if byWidth[best] >= leastLines {
			spaces[font] = float64(best) * spaceStep
		}
	}
	return spaces
}

func endsInStop(w layout.Word) bool {
	last := w.Text[len(w.Text)-1]
	return last == '.' || last == ':' || last == ',' || last == ';'
}

// isSpace reports whether the gap between two words is as wide as a space in either's font, in a line of some size.
func (s Spaces) isSpace(a, b layout.Word, em float64) bool { return s.oddness(a, b, em) <= 0 }

// oddness returns by how many ems the gap between two words is too wide or too narrow for a space.
func (s Spaces) oddness(a, b layout.Word, em float64) float64 {
	gap, odd := b.Left-a.Right, math.Inf(1)
	for _, w := range []layout.Word{a, b} {
		if w.Math && a.Math != b.Math { // the space is set in the other's font
			continue
		}
		least, most := s.limits(w)
		if endsInStop(a) || (a.Italic || a.Math || a.Raised || a.Lowered) && layout.Letters(a.Text) > 0 {
			most += most / 4 // after a stop, or a slanting letter
		}
		if a.Italic || a.Math || b.Math || isNumber(a.Text) && isNumber(b.Text) {
			least = -1 // formulas have thin spaces
		}
		odd = min(odd, max(least*min(w.Size, em)-gap, gap-most*max(w.Size, min(em, w.Size/smallCapitals)))/em)
	}
	return odd
}

// smallCapitals is the size of small capitals as a share of their line's, whose spaces they have.
const smallCapitals = 0.78

// limits returns the narrowest and the widest space of a word's font.
func (s Spaces) limits(w layout.Word) (least, most float64) {
	if width, known := s[w.Font]; known {
		return width - spaceStray, width + spaceStray
	}
	if w.Size < smallType {
		return usualSpace - usualStray, usualSpace + 2*usualStray
	}
	return usualSpace - usualStray, usualSpace + usualStray
}

// smallType is the size in points under which TeX's fonts have wider letters and spaces.
const smallType = 7.5
