package extract

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/internal/text/names"
)

// placedCell is a Cell with its row.
type placedCell struct {
	layout.Box
	text string
	row  int
}

// isNumber reports whether the cell holds more digits than letters, as a score with its spread does.
func (c placedCell) isNumber() bool {
	key := names.Fold(c.text)
	letters := strings.Map(func(r rune) rune {
		if '0' <= r && r <= '9' {
			return -1
		}
		return r
	}, key)
	return 2*len(letters) < len(key)
}

// cellInTable is a score's cell among all cells of its table. It is zero if the facts do not have that table.
type cellInTable struct {
	cell placedCell
	all  []placedCell
}

func findCell(score Result, tables []Table) cellInTable {
	box := boxOf(score.Box)
	for _, t := range tables {
		var all []placedCell
		for row, cells := range t.Rows {
			for _, c := range cells {
				all = append(all, placedCell{Box: boxOf(c.Box), text: c.Text, row: row})
			}
		}
		at := slices.IndexFunc(all, func(c placedCell) bool { return c.OverlapX(box) > 0 && c.Top < box.Middle() && box.Middle() < c.Bottom })
		if at >= 0 && t.Page == score.Page {
			return cellInTable{cell: placedCell{Box: box, row: all[at].row}, all: all}
		}
	}
	return cellInTable{cell: placedCell{Box: box}}
}

func (t cellInTable) extent() layout.Box {
	box := t.cell.Box
	for _, c := range t.all {
		box = box.Union(c.Box)
	}
	return box
}

// heads returns the cells that say what a score is: its row's label, the head straight above it,
// and those that print what it was taken to be. So a head that was misread shows where it stands.
func (t cellInTable) heads(score Result) (boxes []layout.Box) {
	mark := func(fits func(placedCell) bool) {
		if c, found := t.nearest(fits); found && !slices.Contains(boxes, c.Box) {
			boxes = append(boxes, c.Box)
		}
	}
	const shortestLabel = 3 // in letters: "n/a" and a tick are no labels
	isLabel := func(c placedCell) bool { return !c.isNumber() && len(names.Fold(c.text)) >= shortestLabel }
	mark(func(c placedCell) bool { return c.row == t.cell.row && c.Right <= t.cell.Left && isLabel(c) })
	mark(func(c placedCell) bool {
		return c.row < t.cell.row && c.OverlapX(t.cell.Box) > 0 && !c.isNumber() && names.Fold(c.text) != ""
	})
	labels := []string{string(score.Method), string(score.Dataset), string(score.Metric), string(score.Split)}
	for _, label := range append(labels, score.Conditions...) {
		mark(func(c placedCell) bool { return t.mayHead(c) && prints(c.text, label) })
	}
	return boxes
}

// mayHead reports whether a cell stands above or before the score's. A label of several rows may stand below the first of them.
func (t cellInTable) mayHead(c placedCell) bool { return c.row < t.cell.row || c.Right <= t.cell.Left }

// prints reports whether a cell's text is a label, perhaps with a citation or a unit after it, or is the number in "horizon 96".
func prints(text, label string) bool {
	if i := strings.IndexAny(text, "(["); i > 0 && names.Fold(text) != names.Fold(label) {
		text = text[:i]
	}
	key := names.Fold(text)
	return key != "" && (key == names.Fold(label) || strings.HasSuffix(label, " "+text) && placedCell{text: text}.isNumber())
}

// nearest measures a head across the table, and a label down it, since each stands for its whole column or row.
func (t cellInTable) nearest(fits func(placedCell) bool) (placedCell, bool) {
	fitting := slices.DeleteFunc(slices.Clone(t.all), func(c placedCell) bool { return !fits(c) })
	if len(fitting) == 0 {
		return placedCell{}, false
	}
	const lesserWeight = 0.02 // the other direction only decides among those in one line
	distance := func(c placedCell) float64 {
		across, down := math.Abs(c.Centre()-t.cell.Centre()), math.Abs(c.Middle()-t.cell.Middle())
		if c.OverlapX(t.cell.Box) > 0 {
			across = 0
		}
		return min(across, down) + lesserWeight*max(across, down)
	}
	return slices.MinFunc(fitting, func(a, b placedCell) int { return cmp.Compare(distance(a), distance(b)) }), true
}
