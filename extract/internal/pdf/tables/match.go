package tables

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// likeness is how much a region looks like a table.
type likeness int

const (
	noTable   likeness = iota
	ruledText          // text between rules, as a prompt is set
	placedRows
	bareRows
	ruledRows
)

const leastRows = 2

func (r Region) likeness() likeness {
	rows, placed := 0, 0
	for i, l := range r.Lines {
		if l.InFigure {
			placed++
		}
		if isRow(l) || i > 0 && sideBySide(r.Lines[i-1], l) {
			rows++
		}
	}
	ruled := len(r.Rules) >= 2
	switch {
	case rows < leastRows && ruled && len(r.Lines) > 0:
		return ruledText
	case rows < leastRows:
		return noTable
	case 2*placed > len(r.Lines):
		return placedRows
	case ruled:
		return ruledRows
	}
	return bareRows
}

func sideBySide(a, b *flow.Line) bool {
	return a.OverlapX(b.Box) < 0 && a.OverlapY(b.Box) > a.Height()/2
}

// Match returns the table of each caption, and takes its lines. Captions with a table on one side only choose first,
// which settles a stack of tables from its end.
func (t *Finder) Match(captions []layout.Box) []Region {
	found, done := make([]Region, len(captions)), make([]bool, len(captions))
	for range captions {
		var best choice
		at := -1
		for i, caption := range captions {
			if done[i] {
				continue
			}
			if c := t.choose(caption); at < 0 || c.certainty > best.certainty {
				best, at = c, i
			}
			if best.certainty == onlySide {
				break
			}
		}
		found[at], done[at] = best.region, true
		best.region.Take(flow.Row)
	}
	for i, caption := range captions {
		if len(found[i].Lines) > 0 {
			continue
		}
		if r := t.Alongside(caption); r.likeness() >= bareRows {
			found[i] = r
			r.Take(flow.Row)
		} else {
			found[i] = t.shareOut(caption, found)
		}
	}
	return found
}

type certainty int

const (
	neitherSide certainty = iota
	nearerSide
	likelierSide
	onlySide
)

type choice struct {
	region    Region
	certainty certainty
}

func (t *Finder) choose(caption layout.Box) choice {
	best, other := t.Beside(caption, Above), t.Beside(caption, Below)
	like, otherLike := best.likeness(), other.likeness()
	if otherLike > like || otherLike == like && other.Distance < best.Distance {
		best, like, otherLike = other, otherLike, like
	}
	switch {
	case like == noTable:
		return choice{}
	case otherLike == noTable:
		return choice{region: best, certainty: onlySide}
	case otherLike < like:
		return choice{region: best, certainty: likelierSide}
	}
	return choice{region: best, certainty: nearerSide}
}

// What has no caption is a table if it has rows of a name and numbers: a few, and one line in so many.
const (
	leastScoreRows = 2
	scoreShare     = 4
)

// maxTries bounds the rules of a sheet that are tried as the top of such a table.
const maxTries = 60

// uncaptioned takes the ruled tables of numbers that are left.
func (t *Finder) uncaptioned() (found []Region) {
	open := slices.DeleteFunc(slices.Clone(t.sheet.Lines), func(l *flow.Line) bool { return l.Role != flow.Open })
	if countScoreRows(open) < leastScoreRows {
		return nil
	}
	tried, tries := map[layout.Box]bool{}, 0
	for _, it := range t.items[Below] {
		if it.line != nil || tried[it.Box] {
			continue
		}
		if tries++; tries > maxTries {
			break
		}
		r := t.Beside(layout.Box{Left: it.Left, Right: it.Right, Top: it.Top - 1, Bottom: it.Top - 1}, Below)
		for _, rule := range r.Rules {
			tried[rule] = true
		}
		if r.likeness() == ruledRows && countScoreRows(r.Lines) >= max(leastScoreRows, len(r.Lines)/scoreShare) {
			r.Lines = append(t.headsAbove(it.Box), r.Lines...)
			r.Take(flow.Row)
			found = append(found, r)
		}
	}
	return found
}

// headsAbove returns the lines right above a table's first rule, where that stands under the heads.
func (t *Finder) headsAbove(rule layout.Box) (heads []*flow.Line) {
	above := []item{{Box: facing(rule, Above)}}
	for _, it := range t.items[Above] {
		if it.Middle() > above[0].Bottom && it.OverlapX(rule) > 0 {
			above = append(above, it)
		}
	}
	for _, it := range withHeads(above, 1)[1:] {
		if !it.line.Running {
			heads = append(heads, it.line)
		}
	}
	return heads
}

// countScoreRows counts the lines that have a name and a number, or several numbers with a fraction.
func countScoreRows(lines []*flow.Line) (n int) {
	const leastDecimals = 3
	for _, l := range lines {
		if l.InFigure || !strings.Contains(l.Text, layout.Gap) {
			continue
		}
		numbers, decimals := 0, 0
		for _, cell := range l.Cells()[1:] {
			if isNumber(cell.Words[0].Text) {
				numbers++
			}
			if isDecimal(cell.Words[0].Text) {
				decimals++
			}
		}
		if numbers > 0 && l.WordCount() > 0 || decimals >= leastDecimals {
			n++
		}
	}
	return n
}
