package body

import (
	"math"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// smallestProse is the least size of prose, as a share of the running text's. Methods and acknowledgements may be in small print.
const smallestProse = 0.72

// takeProse sorts the lines that are left into prose, displayed formulas, and the labels of figures that are drawn on the page itself.
func (r *reader) takeProse() {
	lines := r.Open()
	margins := marginsOf(lines)
	var above, lastProse *flow.Line
	for i, l := range lines {
		var below *flow.Line
		if i+1 < len(lines) {
			below = lines[i+1]
		}
		switch {
		case hasEquationNumber(l):
			l.Role = flow.Formula
		case l.Running || lastProse != nil && r.goesOn(lastProse, l) || r.isSentence(l, below, margins):
			l.Role, lastProse = flow.Prose, l
		case hasMathematics(l) || above != nil && above.Role == flow.Formula && l.OverlapY(above.Box) > -l.Size:
			l.Role = flow.Formula
		default:
			l.Role = flow.Label
		}
		above = l
	}
}

// margin is where lines of the running text begin. Odd and even pages may differ.
type margin struct {
	odd   bool
	units int // from the page's left edge
}

func marginOf(l *flow.Line) margin {
	return margin{odd: l.Page%2 == 1, units: int(l.Left / marginUnit)}
}

// marginUnit is the step, in points, to which margins are rounded.
const marginUnit = 6

func marginsOf(lines []*flow.Line) map[margin]bool {
	margins := map[margin]bool{}
	for _, l := range lines {
		if l.Running {
			m := marginOf(l)
			margins[m] = true
			m.units++
			margins[m] = true
		}
	}
	return margins
}

// goesOn reports whether a line continues a line of prose: under it, or beside it where a formula broke it.
func (r *reader) goesOn(prose, l *flow.Line) bool {
	if l.Page != prose.Page {
		return false
	}
	if math.Abs(l.Baseline-prose.Baseline) < r.Pages.Body.Size && l.Left > prose.Left-l.Size && l.Left < prose.Right+l.Size {
		return l.Baseline < prose.Baseline+prose.Size*besideShift || !r.InBodySize(l)
	}
	return r.Follows(prose, l) && flow.SameSize(l.Size, prose.Size) && l.Left < prose.Left+flow.Indent*l.Size && !l.HasCells()
}

// besideShift is how far, in ems, the rest of a broken line may lie under its start.
const besideShift = 0.9

// isSentence reports whether a line that is not full, or not in the usual size, is prose.
func (r *reader) isSentence(l, below *flow.Line, margins map[margin]bool) bool {
	atMargin := margins[marginOf(l)]
	hasLeadIn := atMargin && strings.Count(l.Text, layout.Gap) == 1 && l.IsWordy()
	switch {
	case l.Em() < smallestProse*r.Pages.Body.Size || l.HasCells() && !hasLeadIn:
		return false
	case !r.InBodySize(l):
		inBlock := below != nil && r.Follows(l, below) && flow.SameSize(l.Size, below.Size)
		return l.IsWordy() && (l.Width() > shortLine*r.Pages.Column || atMargin && (inBlock || l.EndsSentence()))
	case atMargin:
		return l.WordCount() > 0 && (flow.IsWord(l.Words[0]) || !hasMathematics(l)) || l.IsWordy() || l.Width() > fullFormula*r.Pages.Column
	}
	return l.IsWordy() && !strings.Contains(l.Text, "=") || l.WordCount() > 0 && (isItem(l) || l.EndsSentence() && !hasMathematics(l))
}

// fullFormula is the share of a column from which a line of symbols at the margin is part of a paragraph, as displays are centred.
const fullFormula = 0.97

// hasEquationNumber reports whether a line ends in a number in brackets that stands apart, or is one.
func hasEquationNumber(l *flow.Line) bool {
	last := l.Text[strings.LastIndex(l.Text, layout.Gap)+1:]
	const longest = len("(A.100a)")
	return len(last) <= longest && strings.HasPrefix(last, "(") && strings.HasSuffix(last, ")") && strings.ContainsAny(last, "0123456789")
}

func hasMathematics(l *flow.Line) bool {
	return strings.ContainsAny(l.Text, "=≤≥∑∏∫∈≈←→") || slices.ContainsFunc(l.Words, func(w layout.Word) bool { return w.Math })
}

// bullets end with that of Word's symbol font.
var bullets = []string{"•", "◦", "▪", "●", "– ", "\uf0b7"}

// isItem reports whether a line begins with a bullet.
func isItem(l *flow.Line) bool {
	return slices.ContainsFunc(bullets, func(bullet string) bool { return strings.HasPrefix(l.Text, bullet) })
}
