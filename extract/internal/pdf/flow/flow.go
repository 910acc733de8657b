// Package flow holds a paper's lines while the readers of captions, tables, headings and prose each take theirs.
package flow

import (
	"math"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// Role is what a line has been found to be.
type Role uint8

// The roles. A line is Open until a reader takes it.
const (
	Open Role = iota
	Caption
	Row
	Heading
	Prose
	Formula
	Algorithm
	Example
	Label // in a figure
	Footnote
)

// Line is a line of a page, with what is known of it.
type Line struct {
	layout.Line
	Role    Role
	Running bool // it looks like a line of a paragraph in the paper's own size
	Annex   bool
	Foreign bool // it is in the header or among the references, where only a float may claim it
}

// Flow is a paper's lines.
type Flow struct {
	Pages   *layout.Document
	Lines   []*Line  // of the main text and then of the annex, in reading order
	Sheets  []*Sheet // all lines, by page and turn
	Leading float64  // ems from one baseline of the running text to the next

	copied map[int]int // by page: the lines of running text in its graphics
}

// New measures the running text, and sorts the lines onto their sheets.
func New(pages *layout.Document, main, annex []layout.Line) *Flow {
	f := &Flow{Pages: pages}
	for _, l := range main {
		f.Lines = append(f.Lines, &Line{Line: l})
	}
	for _, l := range annex {
		f.Lines = append(f.Lines, &Line{Line: l, Annex: true})
	}
	f.dropCopiedPages()
	f.measureLeading()
	f.markRunning()
	f.fillSheets()
	return f
}

// Open returns the upright lines of the pages' own text that nobody has taken.
func (f *Flow) Open() []*Line {
	return slices.DeleteFunc(slices.Clone(f.Lines), func(l *Line) bool { return l.Role != Open || l.InFigure || l.Turn != layout.Upright })
}

// Take gives lines their role.
func Take(lines []*Line, role Role) {
	for _, l := range lines {
		l.Role = role
	}
}

// Bare returns lines as the layout has them.
func Bare(lines []*Line) []layout.Line {
	bare := make([]layout.Line, len(lines))
	for i, l := range lines {
		bare[i] = l.Line
	}
	return bare
}

// copiedLines is how many lines of running text in a page's graphics show that one is a page of its own.
const copiedLines = 4

// dropCopiedPages leaves out the text of figures that were cropped from a page of the paper or of its draft.
// The rest of that page is still in the file, though nobody sees it.
func (f *Flow) dropCopiedPages() {
	f.copied = map[int]int{}
	for _, l := range f.Lines {
		if l.InFigure && l.Font == f.Pages.Body.Font && f.InBodySize(l) && SameSize(l.Width(), f.Pages.Column) {
			f.copied[l.Page]++
		}
	}
	f.Lines = slices.DeleteFunc(f.Lines, func(l *Line) bool { return f.isCopy(l.Line) })
}

func (f *Flow) isCopy(l layout.Line) bool { return l.InFigure && f.copied[l.Page] >= copiedLines }

// Leadings, in ems.
const (
	singleSpacing = 1.2
	widestSpacing = 3.0
	leadingSlack  = 0.28 // a tall formula pushes lines apart by this much; the space around a heading or a float is more
)

func (f *Flow) measureLeading() {
	var steps []float64
	for i := 1; i < len(f.Lines); i++ {
		above, l := f.Lines[i-1], f.Lines[i]
		if step := (l.Baseline - above.Baseline) / l.Size; step > 1 && step < widestSpacing && f.isFull(above) && f.isFull(l) {
			steps = append(steps, step)
		}
	}
	f.Leading = singleSpacing
	if slices.Sort(steps); len(steps) > 0 {
		f.Leading = steps[len(steps)/2]
	}
}

// Follows reports whether a line stands right under another, with no more space than a paragraph has between its lines.
func (f *Flow) Follows(above, l *Line) bool {
	step := l.Baseline - above.Baseline
	return above.Page == l.Page && above.Turn == l.Turn && above.InFigure == l.InFigure && l.OverlapX(above.Box) > 0 &&
		step > 0 && step < (max(f.Leading, singleSpacing)+leadingSlack)*max(above.Em(), l.Em())
}

// Em is the size of a line's type, which for small capitals is that of the large ones.
func (l *Line) Em() float64 { return max(l.Size, l.Largest) }

// sizeSlack is the share by which two sizes may differ and be the same type. Type that is a point smaller differs by more.
const sizeSlack = 0.06

// SameSize reports whether two sizes are those of one type.
func SameSize(a, b float64) bool { return math.Abs(a-b) <= sizeSlack*max(a, b) }

// InBodySize reports whether a line is as large as the running text.
func (f *Flow) InBodySize(l *Line) bool {
	return SameSize(l.Size, f.Pages.Body.Size) || SameSize(l.Largest, f.Pages.Body.Size)
}

// IsSmall reports whether a line is smaller than the running text.
func (f *Flow) IsSmall(l *Line) bool { return l.Size < f.Pages.Body.Size && !f.InBodySize(l) }

const (
	fullLine = 0.8 // of the column, at least; ragged text comes to that
	// Indent is the most, in ems, by which the lines of a paragraph or of a list differ on the left.
	Indent = 3.2
)

func (f *Flow) isFull(l *Line) bool {
	return l.Width() >= fullLine*f.Pages.Column && !l.InFigure && l.Turn == layout.Upright && f.InBodySize(l) &&
		!l.HasCells() && l.IsWordy()
}

// markRunning marks the full lines, and the short ones that end their paragraphs.
func (f *Flow) markRunning() {
	wasFull := false
	for i, l := range f.Lines {
		full := f.isFull(l)
		l.Running = full
		if wasFull && !full {
			above := f.Lines[i-1]
			l.Running = f.Follows(above, l) && f.InBodySize(l) && math.Abs(l.Left-above.Left) < Indent*l.Size &&
				!strings.Contains(l.Text, layout.Gap)
		}
		wasFull = full
	}
}
