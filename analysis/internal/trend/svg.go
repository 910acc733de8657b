package trend

import (
	"fmt"

	"github.com/markergraph/markergraph/analysis/internal/chart"
)

// SVG draws a line for each series, of which there must be one. A share of few papers, or of an incomplete year, gets a hollow dot.
func SVG(all []Series) (string, error) {
	lines := chart.Lines{YAxis: "% of the year's papers", Counts: sharedTotals(all)}
	anyThin, anyIncomplete := false, false
	for _, s := range all {
		line := chart.Series{Label: s.Label}
		for _, p := range s.Points {
			line.Points = append(line.Points, chart.Point{Year: p.Year, Value: 100 * p.Share(), Hollow: p.Thin() || p.Incomplete})
			anyThin, anyIncomplete = anyThin || p.Thin(), anyIncomplete || p.Incomplete && !p.Thin()
		}
		lines.Series = append(lines.Series, line)
	}
	switch {
	case anyThin && anyIncomplete:
		lines.XAxis = fmt.Sprintf("A hollow dot is a share of fewer than %d papers, or of an incomplete year.", Few)
	case anyThin:
		lines.XAxis = fmt.Sprintf("A hollow dot is a share of fewer than %d papers.", Few)
	case anyIncomplete:
		lines.XAxis = "A hollow dot is a share of an incomplete year."
	}
	return chart.Figure{Panels: []chart.Panel{lines}}.SVG()
}

// sharedTotals returns how many papers each year has, or nil unless all series are of the same papers.
func sharedTotals(all []Series) map[int]int {
	totals := map[int]int{}
	for i, s := range all {
		for _, p := range s.Points {
			if i > 0 && totals[p.Year] != p.Of {
				return nil
			}
			totals[p.Year] = p.Of
		}
	}
	return totals
}
