package extract

import (
	"math"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// Table is a table's cells as they are printed, with nothing concluded of their meaning.
type Table struct {
	Table   int      `json:"table"`  // what the mentions in it have as their Table
	Number  Optional `json:"number"` // as printed, such as "3" or "IV"
	Page    Page     `json:"page"`
	Caption string   `json:"caption"`
	Rows    [][]Cell `json:"rows"`
}

// Cell is the text in one place of a table.
type Cell struct {
	Text string `json:"text"`
	// Box is its left, top, right and bottom, in whole points from the page's top left corner. A page is turned
	// so that its table reads upright. TEI gives no positions, but keeps blank cells, and says how many Columns one spans.
	Box     []int `json:"box,omitempty"`
	Columns int   `json:"columns,omitempty"`
}

func tablesOf(d *doc.Document) []Table {
	tables := []Table{}
	for i, f := range d.Figures {
		if len(f.Rows) == 0 {
			continue
		}
		t := Table{Table: i + 1, Number: Optional(f.Number), Page: Page(f.Page), Caption: f.Caption.Text, Rows: make([][]Cell, len(f.Rows))}
		for r, row := range f.Rows {
			t.Rows[r] = make([]Cell, len(row))
			for c, cell := range row {
				t.Rows[r][c] = Cell{Text: cell.Content.Text, Box: inPoints(cell.Box), Columns: cell.Columns}
			}
		}
		tables = append(tables, t)
	}
	return tables
}

func inPoints(b doc.Box) []int {
	if b == (doc.Box{}) {
		return nil
	}
	whole := func(x float64) int { return int(math.Round(x)) }
	return []int{whole(b.Left), whole(b.Top), whole(b.Right), whole(b.Bottom)}
}
