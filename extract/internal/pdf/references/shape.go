package references

import (
	"math"
	"slices"

	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

const (
	leastIndent  = 2.5 // points; protruding punctuation moves a line by less
	widestIndent = 8   // ems: room for a key of letters
	sampledLines = 40  // of a list's start show its shape
	usualLeading = 1.2 // ems
	mostMargins  = 16  // two columns on odd and even pages, under labels of several widths
)

// shape is how a list is set.
type shape struct {
	size     float64
	inFigure bool
	leading  float64 // from one baseline to the next within an entry
	indent   float64 // of an entry's later lines against its first: negative if the first is indented, 0 if all are flush
	spaced   bool    // a wider step parts the entries

	margins, indented []float64 // where first and later lines have started so far
}

// shapeOf measures the list that some lines start with.
func shapeOf(lines []layout.Line) shape {
	s := shape{size: sizeOf(lines[0]), inFigure: lines[0].InFigure}
	s.leading = usualLeading * s.size
	var steps []float64
	for i := 1; i < min(len(lines), sampledLines); i++ {
		last, l := lines[i-1], lines[i]
		step, shift := l.Baseline-last.Baseline, l.Left-last.Left
		if l.Bold && !lines[0].Bold && l.Size > s.size-sizeTolerance {
			break
		}
		if !s.fits(l) || !s.fits(last) || l.Page != last.Page || step < s.size/2 || step > widestStep*s.size {
			continue
		}
		steps = append(steps, step)
		if s.indent == 0 && math.Abs(shift) > leastIndent && math.Abs(shift) < widestIndent*s.size {
			s.indent = indentShownBy(last, l, i == 1)
		}
	}
	if len(steps) > 0 {
		slices.Sort(steps)
		s.leading = steps[len(steps)/5] // nearly the least, since entries of one line may be many
		s.spaced = steps[len(steps)-1-len(steps)/10] > wideLeading*s.leading
	}
	return s
}

// sizeOf leaves out an address, which may fill most of a line in a type of its own.
func sizeOf(l layout.Line) float64 {
	if l.Mono {
		if at := slices.IndexFunc(l.Words, func(w layout.Word) bool { return !w.Mono && layout.Letters(w.Text) > 1 }); at >= 0 {
			return l.Words[at].Size
		}
	}
	return l.Size
}

// indentShownBy takes two lines that start at different places. A shift to the left shows a hanging indent too, if it starts an entry.
func indentShownBy(last, next layout.Line, lastIsFirst bool) float64 {
	shift := next.Left - last.Left
	if shift < 0 && !lastIsFirst && endsSentence(last) {
		return -shift
	}
	return shift
}

// fits reports whether a line is in the list's type.
func (s *shape) fits(l layout.Line) bool {
	tolerance := sizeTolerance
	if l.Mono {
		tolerance *= 2
	}
	near := math.Abs(l.Size-s.size) < tolerance || math.Abs(l.Largest-s.size) < tolerance
	near = near || l.Mono && math.Abs(sizeOf(l)-s.size) < sizeTolerance
	return near && l.Turn == layout.Upright && l.InFigure == s.inFigure
}

// note remembers where the lines of entries start.
func (s *shape) note(entries []entry) {
	for _, e := range entries {
		if !s.isAtMargin(e[0]) && len(s.margins) < mostMargins {
			s.margins = append(s.margins, e[0].Left)
		}
		if len(e) > 1 && !s.isIndented(e[1]) && len(s.indented) < mostMargins {
			s.indented = append(s.indented, e[1].Left)
		}
	}
}

func (s *shape) isAtMargin(l layout.Line) bool { return startsAtAny(l, s.margins) }
func (s *shape) isIndented(l layout.Line) bool { return startsAtAny(l, s.indented) }

func startsAtAny(l layout.Line, places []float64) bool {
	return slices.ContainsFunc(places, func(x float64) bool { return math.Abs(l.Left-x) < leastIndent })
}
