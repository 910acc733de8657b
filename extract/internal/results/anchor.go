package results

import (
	"slices"
	"strings"
)

// anchor is a cell whose number the text gives as the authors' own.
type anchor struct {
	row, column int // among the columns of scores
	stated      Score
}

// anchorsIn returns the cells whose number is stated, and stands once in the table.
func (r *reader) anchorsIn(t table) (anchors []anchor) {
	if len(r.stated) == 0 {
		return nil
	}
	cells := map[string][]anchor{}
	for i, row := range t.Rows {
		for j, column := range t.scored {
			if values := row.Cells[column].Values; len(values) == 1 {
				cells[values[0].Printed] = append(cells[values[0].Printed], anchor{row: i, column: j})
			}
		}
	}
	for _, s := range r.stated {
		if at := cells[s.Printed]; len(at) == 1 && isTelling(s.Printed) {
			anchors = append(anchors, anchor{row: at[0].row, column: at[0].column, stated: s})
		}
	}
	return anchors
}

// isTelling reports whether a number has too many digits to stand in two places by chance.
func isTelling(printed string) bool {
	const leastDigits = 3
	return len(strings.TrimLeft(strings.Replace(printed, ".", "", 1), "0")) >= leastDigits
}

// settle takes from the sentences that give a table's numbers what its labels leave open: whose a row is, and what a column holds.
// Their dataset goes before one that was guessed from other text, or taken from a caption that may be another table's.
func (r *reader) settle(t table, c *context, rows, columns []meaning) {
	anchors := r.anchorsIn(t)
	var datasets []string
	for _, a := range anchors {
		row, column := &rows[a.row], &columns[a.column]
		if row.method.cited || column.method.cited {
			continue
		}
		measure := column
		if methods := t.facetOf(namesMethods); methods != nil && !methods.ofRows {
			row, measure = column, row
		}
		if row.method.name != "" && !r.isYardstick(r.label(row.method.name)) {
			row.method.own = true
		}
		if row.metric == "" && measure.metric == "" && !measure.noScore && (len(c.metrics) != 1 || c.metricsFrom > inLead) {
			measure.metric = a.stated.Metric
		}
		if named := a.stated.Dataset; named != "" && !slices.ContainsFunc(datasets, func(d string) bool { return overlap(d, named) }) {
			datasets = append(datasets, named)
		}
	}
	if len(datasets) == 1 && isOpen(t, *c, rows, columns) {
		c.dataset = datasets[0]
	}
}

// isOpen reports whether a table is of one dataset, which neither its labels name, nor a caption that is surely its own.
func isOpen(t table, c context, rows, columns []meaning) bool {
	namesOne := func(m meaning) bool { return m.dataset != "" || m.average }
	return t.facetOf(namesDatasets) == nil && !slices.ContainsFunc(rows, namesOne) && !slices.ContainsFunc(columns, namesOne) &&
		(c.datasetFrom > inCaption || t.caption.mixed)
}
