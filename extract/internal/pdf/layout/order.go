package layout

import (
	"cmp"
	"slices"
	"strings"
)

const (
	proseWords    = 4   // on each side of a gap, for it to be a gutter rather than a table's
	gutterLines   = 6   // that must have such a gap in one place
	columnLines   = 3   // make a block a piece of a column
	orderedBlocks = 400 // on a page at most; beyond, it is a drawing, and the order of drawing stays
	overfullShare = 5   // one line in so many may stick out of its block
	blockOverlap  = 3.0 // points by which blocks may overlap and still stand beside, or above, each other
)

// partColumns cuts the lines that were drawn across the gutter between two columns, and reports whether there were any.
func partColumns(lines []Line) ([]Line, bool) {
	var gaps []Box
	for _, l := range lines {
		if l.Turn != Upright || l.InFigure || strings.Count(l.Text, Gap) != 1 {
			continue
		}
		if cells := l.Cells(); len(cells) == 2 && isProse(cells[0]) && isProse(cells[1]) {
			gaps = append(gaps, Box{Left: cells[0].Right, Right: cells[1].Left})
		}
	}
	gutter, crossing := commonest(gaps)
	if crossing < gutterLines || 4*crossing < len(lines) { // a table of two columns of text fills less of its page
		return lines, false
	}
	var parted []Line
	for _, l := range lines {
		at := slices.IndexFunc(l.Words, func(w Word) bool { return w.Right > gutter })
		if l.Turn == Upright && at > 0 && l.Words[at].Left > gutter && l.Words[at].Left-l.Words[at-1].Right > cellGap*l.Size {
			parted = append(parted, NewLine(l.Words[:at:at], l.Page), NewLine(l.Words[at:], l.Page))
		} else {
			parted = append(parted, l)
		}
	}
	return parted, true
}

func isProse(l Line) bool { return len(l.Words) >= proseWords && 2*Letters(l.Text) > len(l.Text) }

// commonest returns the place from left to right that most gaps cover, and how many do.
func commonest(gaps []Box) (x float64, covering int) {
	for _, candidate := range gaps {
		n := 0
		for _, g := range gaps {
			n += count(g.Left < candidate.Centre() && candidate.Centre() < g.Right)
		}
		if n > covering {
			x, covering = candidate.Centre(), n
		}
	}
	return x, covering
}

// block is lines that follow each other.
type block struct {
	Box
	lines []Line
}

func blocksOf(lines []Line, across bool) (blocks []block) {
	reach := 1 // how many of the last blocks a line may go on
	if across {
		reach = 4
	}
	for _, l := range lines {
		open := blocks[max(0, len(blocks)-reach):]
		at := slices.IndexFunc(open, func(b block) bool {
			last := b.lines[len(b.lines)-1]
			// A column that starts under a wide line is a block of its own.
			return last.Precedes(l) && (!across || last.Width() < 1.5*l.Width() || last.Left > l.Left-l.Size)
		})
		if at < 0 {
			blocks = append(blocks, block{Box: l.Box, lines: []Line{l}})
		} else {
			open[at].Box, open[at].lines = open[at].Union(l.Box), append(open[at].lines, l)
		}
	}
	for i := range blocks {
		blocks[i].trim()
	}
	return blocks
}

// trim leaves out of a long block's box the few lines that stick out into the next column.
func (b *block) trim() {
	rights := make([]float64, len(b.lines))
	for i, l := range b.lines {
		rights[i] = l.Right
	}
	slices.Sort(rights)
	b.Right = rights[len(rights)-1-len(rights)/overfullShare]
}

// before reports whether a must be read before b: it stands over b, or they are columns side by side.
func (a block) before(b block) bool {
	if a.OverlapX(b.Box) > blockOverlap {
		return a.Bottom < b.Top+blockOverlap && a.Top < b.Top
	}
	columns := len(a.lines) >= columnLines && len(b.lines) >= columnLines && isProse(a.lines[1]) && isProse(b.lines[1])
	return columns && a.Left < b.Left && a.OverlapY(b.Box) > blockOverlap
}

// inReadingOrder keeps the order of drawing, which is right in most PDFs, as far as the blocks' places allow.
// On a page that was drawn across its columns, it takes the leftmost block that can be read.
func inReadingOrder(lines []Line, across bool) []Line {
	blocks := blocksOf(lines, across)
	if len(blocks) > orderedBlocks {
		return lines
	}
	if across {
		slices.SortStableFunc(blocks, func(a, b block) int { return cmp.Compare(a.Left, b.Left) })
	}
	ordered, begun := make([]Line, 0, len(lines)), make([]bool, len(blocks))
	var read func(i int)
	read = func(i int) {
		begun[i] = true
		for j, other := range blocks {
			if !begun[j] && other.before(blocks[i]) {
				read(j)
			}
		}
		ordered = append(ordered, blocks[i].lines...)
	}
	for i := range blocks {
		if !begun[i] {
			read(i)
		}
	}
	return ordered
}

// order sorts a page's lines: the upright ones, those of each other turn, and those in figures.
func (p *Page) order() {
	var inFigures []Line
	var byTurn [Slanted + 1][]Line
	for _, l := range p.Lines {
		if l.InFigure {
			inFigures = append(inFigures, l)
		} else {
			byTurn[l.Turn] = append(byTurn[l.Turn], l)
		}
	}
	p.Lines = nil
	for _, lines := range byTurn {
		p.Lines = append(p.Lines, inReadingOrder(partColumns(lines))...)
	}
	p.Lines = append(p.Lines, inFigures...)
}
