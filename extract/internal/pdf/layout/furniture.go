package layout

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/internal/text/pattern"
)

const (
	watermarkSize = 1.8  // times the size of the running text, at least
	edgeBand      = 0.16 // of the page's height, in which running heads and feet lie; small formats on large paper need so much
	sideBand      = 0.09 // of the page's width, in which stamps run up or down
	edgeRows      = 4    // of furniture at the top, and at the bottom, at most
	rowStray      = 4.0  // points by which a running head may move between pages
	stampedPages  = 0.6  // of the pages must have a line in the same place for it to be a stamp, wherever it stands
)

// takeWatermarks parts a page's words from those of a watermark: large, and slanted, pale or on every page.
func takeWatermarks(pages [][]Word, body float64) (marks [][]Word) {
	large := func(w Word) bool { return w.Size > watermarkSize*body }
	repeats := map[spot]int{}
	for _, words := range pages {
		for _, w := range words {
			if large(w) {
				repeats[spotOf(w.Text, w.Box)]++
			}
		}
	}
	marks = make([][]Word, len(pages))
	for i := range pages {
		pages[i] = slices.DeleteFunc(pages[i], func(w Word) bool {
			is := large(w) && (w.Turn == Slanted || w.Pale || repeats[spotOf(w.Text, w.Box)] >= max(2, len(pages)/2))
			if is {
				marks[i] = append(marks[i], w)
			}
			return is
		})
	}
	return marks
}

// spot is a text in its place.
type spot struct {
	text string
	x, y int
}

func spotOf(text string, b Box) spot {
	return spot{text: text, x: int(b.Left / rowStray), y: int(b.Top / rowStray)}
}

var pageNumber = pattern.MustCompile(`^(?i:page )?[-– ]*(\d{1,6}|[ivx]{1,5})([-:]\d+)?( ?(of|/) ?\d+)?[-– ]*$`)

// withoutNumbers returns what stays of a running head from page to page.
func withoutNumbers(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return r
		}
		return -1
	}, text)
}

// sweeper knows which lines come again on other pages.
type sweeper struct {
	pages    int
	anywhere map[spot]int
	atEdges  map[string][]Line // by their letters
	textArea Box               // its top and bottom are the baselines between which running text stands
}

// takeFurniture moves running heads and feet, page numbers and stamps out of the pages' lines.
func takeFurniture(pages []Page) {
	s := sweeper{pages: len(pages), anywhere: map[spot]int{}, atEdges: map[string][]Line{}}
	for i := range pages {
		for _, l := range pages[i].Lines {
			if pages[i].nearEdge(l) && pages[i].isInTable(l) { // like tables may begin or end several pages
				continue
			}
			s.anywhere[spotOf(l.Text, l.Box)]++
			if pages[i].nearEdge(l) {
				s.atEdges[withoutNumbers(l.Text)] = append(s.atEdges[withoutNumbers(l.Text)], l)
			}
		}
	}
	s.textArea = s.findTextArea(pages)
	for i := range pages {
		p := &pages[i]
		p.take(func(l Line) bool { return s.stamp(p, l) })
		for _, outwards := range []float64{-1, 1} {
			for range edgeRows {
				if !s.takeOuterRow(p, outwards) {
					break
				}
			}
		}
	}
}

// findTextArea returns how far up and down the prose that is not repeated reaches on a good share of the pages.
// What stands there is no running head, though tables that begin several pages repeat their label and first row.
func (s sweeper) findTextArea(pages []Page) Box {
	const leastPages, oneIn = 3, 4
	var tops, bottoms []float64
	for _, p := range pages {
		top, bottom := math.Inf(1), math.Inf(-1)
		for _, l := range p.Lines {
			if l.Turn == Upright && isProse(l) && (!p.nearEdge(l) || len(s.atEdges[withoutNumbers(l.Text)]) <= 1) {
				top, bottom = min(top, l.Baseline), max(bottom, l.Baseline)
			}
		}
		tops, bottoms = append(tops, top), append(bottoms, bottom)
	}
	rank := max(leastPages, len(pages)/oneIn)
	if rank > len(pages) {
		return Box{}
	}
	slices.Sort(tops)
	slices.Sort(bottoms)
	return Box{Top: tops[rank-1] - rowStray, Bottom: bottoms[len(pages)-rank] + rowStray}
}

func (p *Page) nearEdge(l Line) bool {
	return l.Turn == Upright && (l.Bottom < edgeBand*p.Height || l.Top > (1-edgeBand)*p.Height)
}

var (
	tableLabel = pattern.MustCompile(`^(?:Table|TABLE|Tab\.) ?[A-Z]?[\dIVX]`)
	lastScore  = pattern.MustCompile(`\t[^\pL\t]*\d[.,·]\d+[^\pL\t]*$`)
)

// isInTable reports whether a line begins a table's caption, is a row of scores, or is one of a few lines right above such a row.
func (p *Page) isInTable(l Line) bool {
	const headLines, rowPitch = 4, 1.9 // ems; a running head stands further from the text
	if tableLabel.MatchString(l.Text) {
		return true
	}
	for range headLines {
		if lastScore.MatchString(l.Text) {
			return true
		}
		next := slices.IndexFunc(p.Lines, func(other Line) bool {
			step := other.Baseline - l.Baseline
			return step > l.Size/2 && step < rowPitch*l.Size && other.OverlapX(l.Box) > 0 && strings.Contains(other.Text, Gap)
		})
		if next < 0 {
			break
		}
		l = p.Lines[next]
	}
	return false
}

// take moves lines to the furniture, and reports whether there were any.
func (p *Page) take(is func(Line) bool) bool {
	before := len(p.Furniture)
	p.Lines = slices.DeleteFunc(p.Lines, func(l Line) bool {
		if !is(l) {
			return false
		}
		p.Furniture = append(p.Furniture, l)
		return true
	})
	return len(p.Furniture) > before
}

// stamp is true of text along a side of the page, and of text that most pages have in one place.
func (s sweeper) stamp(p *Page, l Line) bool {
	if l.Turn == Upward || l.Turn == Downward {
		if b := p.Unturned(l.Box, l.Turn); b.Centre() < sideBand*p.Width || b.Centre() > (1-sideBand)*p.Width {
			return true
		}
	}
	const leastLetters = 5 // shorter text can be a table's cell
	repeats := s.anywhere[spotOf(l.Text, l.Box)]
	return repeats >= 2 && float64(repeats) >= stampedPages*float64(s.pages) && Letters(l.Text) >= leastLetters
}

// takeOuterRow takes the furniture from the topmost row, if outwards is -1, or from the lowest. It reports whether the row is gone.
func (s sweeper) takeOuterRow(p *Page, outwards float64) bool {
	upright := slices.DeleteFunc(slices.Clone(p.Lines), func(l Line) bool { return l.Turn != Upright || l.InFigure && !p.nearEdge(l) })
	if len(upright) == 0 {
		return false
	}
	outermost := slices.MaxFunc(upright, func(a, b Line) int { return cmp.Compare(outwards*a.Baseline, outwards*b.Baseline) })
	inRow := func(l Line) bool { return l.Turn == Upright && math.Abs(l.Baseline-outermost.Baseline) < rowStray }
	p.take(func(l Line) bool {
		return inRow(l) && (pageNumber.MatchString(Plain(l.Text)) && apart(l, upright) || p.nearEdge(l) && s.running(l))
	})
	return !slices.ContainsFunc(p.Lines, inRow)
}

// apart reports whether a line is no part of a block, as the last line of a reference or of a table's column is.
func apart(l Line, lines []Line) bool {
	return !slices.ContainsFunc(lines, func(other Line) bool { return other.Precedes(l) || l.Precedes(other) })
}

// running reports whether other pages have the line at the same height. A head that alternates is on every second page.
func (s sweeper) running(l Line) bool {
	letters := withoutNumbers(l.Text)
	pages := map[int]bool{}
	for _, other := range s.atEdges[letters] {
		if math.Abs(other.Baseline-l.Baseline) < rowStray && math.Abs(other.Size-l.Size) < sameSize {
			pages[other.Page] = true
		}
	}
	const shortPaper, longPaper = 6, 24 // pages; in a long one, tables that go on for a few pages repeat their heads
	switch {
	case s.textArea.Top < l.Baseline && l.Baseline < s.textArea.Bottom:
		return false
	case letters == "": // an ornament, if it is the same sign throughout
		return len(pages) > s.pages/2 && !strings.ContainsFunc(l.Text, unicode.IsDigit)
	case s.pages <= shortPaper:
		return len(pages) >= 2
	case s.pages <= longPaper:
		return len(pages) >= 3
	}
	return len(pages) >= 5
}
