package results

import (
	"fmt"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/results/grid"
)

// The most cells that are read of a table, and of a paper. A table that fills a page has about a thousand.
const (
	maxTableCells = 20_000
	maxPaperCells = 50_000
)

// sizeOf counts a table's cells, and those of its longest row. Each of the numbers that GROBID ran into one cell counts.
func sizeOf(f doc.Figure) (cells, columns int) {
	for _, row := range f.Rows {
		columns = max(columns, len(row))
		for _, c := range row {
			cells += max(1, strings.Count(c.Content.Text, "."))
		}
	}
	return cells, columns
}

func refusal(cells, columns, readBefore int) string {
	switch {
	case cells > maxTableCells:
		return fmt.Sprintf("it has %d cells, and the limit is %d", cells, maxTableCells)
	case columns > grid.MaxColumns:
		return fmt.Sprintf("it has %d columns, and the limit is %d", columns, grid.MaxColumns)
	case readBefore+cells > maxPaperCells:
		return fmt.Sprintf("the paper's tables have more than the limit of %d cells", maxPaperCells)
	}
	return ""
}

func tableName(f doc.Figure) string {
	switch {
	case f.Number != "":
		return fmt.Sprintf("table %.20s", f.Number)
	case f.Page != 0:
		return fmt.Sprintf("a table on page %d", f.Page)
	}
	return "a table"
}
