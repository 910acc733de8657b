// Package grid finds a table's structure: which heads stand over each number, and which labels beside it.
// It concludes nothing of what they mean.
package grid

import (
	"slices"
	"unicode/utf8"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// Grid is rows that share their heads. A printed table holds several if its heads change, or its parts stand side by side.
type Grid struct {
	Columns []Column
	Rows    []Row
	// Positioned is false if the source has only the order of the cells. Appended grids of such a table may be other tables.
	Positioned, Appended bool
	Title                string // lines among the rows that belong to the caption
	// Caption is all that the captions say of this grid: with its Title and its Subcaption, and without those of the table's other grids.
	Caption string
	// Subcaption is what is said of this grid alone, such as "(b) Results on Reef", or "Reef" in "Results on Lagoon (left) and Reef (right)".
	Subcaption string
}

// Column has a head for each level of the header, from the top down. A head is empty where the column has none.
type Column struct {
	Heads []Label
}

// Row has a cell for each column. A label that stands for several rows is repeated in each.
type Row struct {
	Group Label // the line that heads its part of the table
	Cells []Cell
}

// Label is a text without its citations.
type Label struct {
	Text  string
	Cited bool
	Cites []int // the references of those citations that lead somewhere
}

// Read returns the grids of a table that hold numbers.
func Read(f doc.Figure) []Grid {
	positioned := slices.ContainsFunc(f.Rows, func(row []doc.Cell) bool { return len(row) > 0 && row[0].Box != doc.Box{} })
	read := readUnplaced
	if positioned {
		read = readPlaced
	}
	grids := read(f)
	setCaptions(grids, captionOf(f))
	return grids
}

// Head returns a column's heads as one text.
func (c Column) Head() string {
	var all Label
	for _, head := range c.Heads {
		all = all.join(head)
	}
	return all.Text
}

// IsNumeric reports whether most of what a column holds is numbers.
func (g Grid) IsNumeric(column int) bool {
	lead := 0
	for _, r := range g.Rows {
		switch c := r.Cells[column]; {
		case c.Kind == Number:
			lead++
		case c.Kind == Amount, c.Kind == Text && utf8.RuneCountInString(c.Text) > 1: // a cross may stand for a missing score
			lead--
		}
	}
	return lead > 0
}

// MaxColumns is the most columns of a table that is read. The widest in print have a column for each of some forty classes.
const MaxColumns = 200
