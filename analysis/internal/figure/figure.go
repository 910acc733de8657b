// Package figure makes a figure for print of each of the study's answers, with the answer's caveats in the picture.
//
// The numbers of figures and tables are those of the paper that docs/study.md repeats. Package chart does the drawing.
package figure

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/chart"
	"github.com/markergraph/markergraph/internal/biblio/region"
	"github.com/markergraph/markergraph/internal/output/table"
)

// Drawing says how an answer is drawn.
type Drawing struct {
	Scope   string // the years and papers that were asked about
	Subject string // what the rows are by or about, where the answer does not say: "country", a marker or a task
	Measure string // which of the answer's numbers; empty for the usual one
	Bars    int    // the most bars in a panel; 0 is no limit
}

// effective explains the word wherever a figure uses it.
const effective = "A method or dataset is effective if two papers use it."

// compose puts a title and notes around the panels. Without any, it gives all the answer's notes, which say why it is empty.
func compose[Row any](a *table.Answer[Row], how Drawing, title string, panels []chart.Panel, notes ...string) chart.Figure {
	f := chart.Figure{Title: title, Subtitle: how.Scope, Panels: panels, Notes: slices.Concat(notes, a.Caveats)}
	if len(panels) == 0 {
		f.Notes = slices.Concat([]string{"There is nothing to draw."}, a.Caveats)
		if len(a.Rows) == 0 {
			f.Notes = slices.Concat(f.Notes[:1], a.Notes)
		}
	}
	return f
}

// largest returns the rows that have most of something, and a note on those that it leaves out. Rows with none are not drawn.
func largest[Row any](rows []Row, most int, of func(Row) float64) (drawn []Row, note string) {
	all := slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return of(r) <= 0 })
	slices.SortStableFunc(all, func(a, b Row) int { return cmp.Compare(of(b), of(a)) })
	if most == 0 || len(all) <= most {
		return all, ""
	}
	tied := 0
	for _, r := range all[most:] {
		if of(r) == of(all[most-1]) {
			tied++
		}
	}
	if note = fmt.Sprintf("Drawn are the first %d of %d", most, len(all)); tied > 0 {
		note += fmt.Sprintf(", and the last is tied with %d more", tied)
	}
	return all[:most], note + "."
}

// barsOf returns a panel with a bar for each row, or none if there are no rows.
func barsOf[Row any](rows []Row, heading, axis string, bar func(Row) chart.Bar) []chart.Panel {
	if len(rows) == 0 {
		return nil
	}
	panel := chart.Bars{Heading: heading, Axis: axis}
	for _, r := range rows {
		panel.Rows = append(panel.Rows, bar(r))
	}
	return []chart.Panel{panel}
}

// noteIf returns a note if any row calls for it.
func noteIf[Row any](rows []Row, calls func(Row) bool, note string) string {
	if slices.ContainsFunc(rows, calls) {
		return note
	}
	return ""
}

const hollowBar = "A hollow bar is incomplete."

// number writes a count, which may hold a fraction.
func number(value float64) string { return strings.TrimSuffix(fmt.Sprintf("%.1f", value), ".0") }

// small is a share or a rate below which one more digit is written.
const small = 0.095

func percent(share float64) string {
	if share > 0 && share < small {
		return fmt.Sprintf("%.1f%%", 100*share)
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}

func rate(value float64) string {
	if value > 0 && value < small {
		return fmt.Sprintf("%.3f", value)
	}
	return fmt.Sprintf("%.2f", value)
}

func countryName(code string) string { return cmp.Or(region.Name(code), code) }
