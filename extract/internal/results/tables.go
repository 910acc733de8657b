package results

import (
	"fmt"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/results/evidence"
	"github.com/markergraph/markergraph/extract/internal/results/grid"
)

// Tables returns the grids of a paper's tables, and a warning for each table that is too large to read.
func Tables(d *doc.Document) (tables []evidence.Table, warnings []string) {
	read := 0
	for _, f := range d.Figures {
		cells, columns := sizeOf(f)
		if why := refusal(cells, columns, read); why != "" {
			warnings = append(warnings, fmt.Sprintf("The scores of %s were not read: %s.", tableName(f), why))
			continue
		}
		read += cells
		for _, g := range grid.Read(f) {
			if slices.ContainsFunc(g.Rows, hasNumber) {
				tables = append(tables, evidence.Table{Grid: g, Number: f.Number, Page: f.Page, Caption: captionOf(g)})
			}
		}
	}
	return tables, warnings
}

func hasNumber(r grid.Row) bool {
	return slices.ContainsFunc(r.Cells, func(c grid.Cell) bool { return c.Kind == grid.Number })
}

// maxCaption is the bytes that are read of a caption. What is longer has swallowed the text after it.
const maxCaption = 1000

func captionOf(g grid.Grid) string {
	if g.Appended && !g.Positioned { // GROBID has run another table into this one, and lost its caption
		return ""
	}
	return strings.ToValidUTF8(g.Caption[:min(len(g.Caption), maxCaption)], "")
}
