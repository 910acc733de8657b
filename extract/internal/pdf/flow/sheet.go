package flow

import (
	"cmp"
	"math"
	"slices"

	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// Sheet is what runs one way on one page, as its reader sees it.
type Sheet struct {
	Page      int
	Turn      layout.Turn
	Height    float64
	Lines     []*Line      // in reading order
	Crosswise []*Line      // the page's own text that to this reader runs up, down or at a slant
	Strokes   []layout.Box // as they are drawn
	Across    []layout.Box // the horizontal strokes from the top down, with those that touch made one
	Down      []layout.Box // the vertical ones likewise
	Frames    []layout.Box
	Pictures  []layout.Box
}

// Beyond these a page is a drawing, whose further shapes say nothing of its text.
const (
	maxStrokes   = 3000
	maxFrames    = 400
	maxCrosswise = 200
)

type sheetID struct {
	page int
	turn layout.Turn
}

func (f *Flow) fillSheets() {
	sheets, headRules := map[sheetID]*Sheet{}, headRulesOf(f.Pages)
	for _, l := range append(slices.Clip(f.Lines), f.foreignLines()...) {
		id := sheetID{page: l.Page, turn: l.Turn}
		if sheets[id] == nil {
			sheets[id] = newSheet(f.Pages.Page(l.Page), l.Turn, headRules)
			f.Sheets = append(f.Sheets, sheets[id])
		}
		sheets[id].Lines = append(sheets[id].Lines, l)
	}
	for _, l := range f.Lines {
		host := sheets[sheetID{page: l.Page}]
		if l.Turn == layout.UpsideDown { // it runs up in a table that is turned
			host = sheets[sheetID{page: l.Page, turn: layout.Upward}]
		}
		if host != nil && !l.InFigure && l.Turn != layout.Upright && len(host.Crosswise) < maxCrosswise {
			host.Crosswise = append(host.Crosswise, l)
		}
	}
	slices.SortStableFunc(f.Sheets, func(a, b *Sheet) int { return a.Page - b.Page })
}

// foreignLines returns the lines of the header and of the references.
func (f *Flow) foreignLines() (foreign []*Line) {
	type place struct {
		page int
		box  layout.Box
	}
	own := make(map[place]bool, len(f.Lines))
	for _, l := range f.Lines {
		own[place{page: l.Page, box: l.Box}] = true
	}
	for _, p := range f.Pages.Pages {
		for _, l := range p.Lines {
			if !own[place{page: l.Page, box: l.Box}] && !f.isCopy(l) {
				line := &Line{Line: l, Foreign: true}
				line.Running = f.isFull(line)
				foreign = append(foreign, line)
			}
		}
	}
	return foreign
}

// headRulesOf returns the strokes that go with running heads and feet: most pages have them in one place.
func headRulesOf(pages *layout.Document) map[layout.Box]bool {
	const leastPages = 3
	seen, heads := map[layout.Box]int{}, map[layout.Box]bool{}
	for _, p := range pages.Pages {
		for _, rule := range p.Rules[:min(len(p.Rules), maxStrokes)] {
			if rule.Width() < p.Width/2 {
				continue
			}
			// Odd and even pages may differ, and the first may have none.
			if seen[rule]++; seen[rule] >= max(leastPages, len(pages.Pages)/2-1) {
				heads[rule] = true
			}
		}
	}
	return heads
}

func newSheet(p *layout.Page, turn layout.Turn, headRules map[layout.Box]bool) *Sheet {
	turned := func(boxes []layout.Box, limit int) (all []layout.Box) {
		for _, b := range boxes[:min(len(boxes), limit)] {
			if !headRules[b] {
				all = append(all, p.Turned(b, turn))
			}
		}
		return all
	}
	s := &Sheet{
		Page: p.Number, Turn: turn, Height: p.Turned(layout.Box{Right: p.Width, Bottom: p.Height}, turn).Height(),
		Strokes: turned(p.Rules, maxStrokes), Frames: turned(p.Frames, maxFrames), Pictures: turned(p.Pictures, maxFrames),
	}
	for _, b := range s.Strokes {
		if b.Width() > b.Height() {
			s.Across = append(s.Across, b)
		} else {
			s.Down = append(s.Down, mirrored(b))
		}
	}
	s.Across, s.Down = joinStrokes(s.Across), joinStrokes(s.Down)
	for i, b := range s.Down {
		s.Down[i] = mirrored(b)
	}
	return s
}

// mirrored swaps the horizontal and the vertical.
func mirrored(b layout.Box) layout.Box {
	return layout.Box{Left: b.Top, Top: b.Left, Right: b.Bottom, Bottom: b.Right}
}

// Touch is the distance in points within which shapes meet.
const Touch = 1.5

// joinStrokes makes one of the horizontal strokes that go on with each other, since word processors draw a rule cell by cell.
func joinStrokes(strokes []layout.Box) (joined []layout.Box) {
	slices.SortFunc(strokes, func(a, b layout.Box) int {
		return cmp.Or(cmp.Compare(math.Round(a.Middle()), math.Round(b.Middle())), cmp.Compare(a.Left, b.Left))
	})
	for _, b := range strokes {
		last := len(joined) - 1
		if last >= 0 && math.Abs(joined[last].Middle()-b.Middle()) < 1 && joined[last].OverlapX(b) > -Touch {
			joined[last] = joined[last].Union(b)
		} else {
			joined = append(joined, b)
		}
	}
	return joined
}

// RuleBetween reports whether a horizontal stroke parts two lines. A stroke that only underlines some words does not.
func (s *Sheet) RuleBetween(above, below *Line) bool {
	return slices.ContainsFunc(s.Across, func(r layout.Box) bool {
		return above.Baseline < r.Middle() && r.Middle() < below.Middle() && r.OverlapX(below.Box) > below.Width()-below.Size
	})
}

// Around returns the least box around some lines.
func Around(lines []*Line) (box layout.Box) {
	for i, l := range lines {
		if i == 0 {
			box = l.Box
		}
		box = box.Union(l.Box)
	}
	return box
}
