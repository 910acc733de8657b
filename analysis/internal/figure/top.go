package figure

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/analysis/internal/chart"
	"github.com/markergraph/markergraph/internal/output/table"
)

// thinYear: in a year with under one in so many of the fullest year's papers, the ranking is mostly ties of a paper or two.
const thinYear = 50

// Top draws Figures 8 and 9: a row for each name that places in some year, and a column for each year.
// The measure "baselines" says that the answer counts those.
func Top(a *table.Answer[ask.Ranked], how Drawing) chart.Figure {
	papers := map[int]int{}
	for _, r := range a.Rows {
		papers[r.Year] = r.Of
	}
	years, dropped := drawnYears(papers)
	rows := slices.DeleteFunc(slices.Clone(a.Rows), func(r ask.Ranked) bool { return !slices.Contains(years, r.Year) })
	var kinds []string
	for _, r := range rows {
		if !slices.Contains(kinds, r.Kind+"s") {
			kinds = append(kinds, r.Kind+"s")
		}
	}
	var panels []chart.Panel
	for i, kind := range kinds {
		panel := heatMap(slices.DeleteFunc(slices.Clone(rows), func(r ask.Ranked) bool { return r.Kind+"s" != kind }))
		if len(kinds) > 1 {
			panel.Heading = fmt.Sprintf("(%c) The %s", 'a'+i, kind)
		}
		panels = append(panels, panel)
	}
	return compose(a, how, "Each year's ten most used "+cmp.Or(how.Measure, strings.Join(kinds, " and "), "names"), panels,
		"A cell is the share of that year's n papers that use the name. It is blank where the name is not among the ten,",
		"though it may tie with the tenth.", dropped, noteIf(rows, func(r ask.Ranked) bool { return r.Incomplete }, "* is incomplete."))
}

// drawnYears takes the papers of each year, and returns the latest years that have enough, with a note on the others.
func drawnYears(papers map[int]int) (years []int, note string) {
	if len(papers) == 0 {
		return nil, ""
	}
	fullest := slices.Max(slices.Collect(maps.Values(papers)))
	years = slices.DeleteFunc(slices.Sorted(maps.Keys(papers)), func(year int) bool { return thinYear*papers[year] < fullest })
	years = years[max(0, len(years)-chart.MostColumns):]
	others := 0
	for year, n := range papers {
		if !slices.Contains(years, year) {
			others += n
		}
	}
	if others > 0 {
		note = fmt.Sprintf("Not drawn: %s, with %s in all.", table.Count(len(papers)-len(years), "other year"), table.Count(others, "paper"))
	}
	return years, note
}

// heatMap takes the rankings of one kind. Names come in the order in which they enter, so the eye can follow a change of fashion.
func heatMap(rows []ask.Ranked) (m chart.HeatMap) {
	slices.SortFunc(rows, func(a, b ask.Ranked) int { return cmp.Or(a.Year-b.Year, a.Rank-b.Rank) })
	years := slices.CompactFunc(slices.Clone(rows), func(a, b ask.Ranked) bool { return a.Year == b.Year })
	for _, y := range years {
		m.Columns = append(m.Columns, chart.Column{Label: starred(y.Year, y.Incomplete), Detail: "n=" + strconv.Itoa(y.Of)})
	}
	for _, r := range rows {
		row := slices.IndexFunc(m.Rows, func(row chart.Row) bool { return row.Label == r.Name })
		if row < 0 {
			row, m.Rows = len(m.Rows), append(m.Rows, chart.Row{Label: r.Name, Cells: make([]chart.Cell, len(years))})
		}
		column := slices.IndexFunc(years, func(y ask.Ranked) bool { return y.Year == r.Year })
		m.Rows[row].Cells[column] = chart.Cell{Value: r.Share, Text: percent(r.Share)}
	}
	return m
}

func starred(year int, incomplete bool) string {
	if incomplete {
		return strconv.Itoa(year) + "*"
	}
	return strconv.Itoa(year)
}

// With draws what the users of a marker also use. The measure "baselines" says that the answer counts those.
func With(a *table.Answer[ask.UsedWith], how Drawing) chart.Figure {
	rows, cut := largest(a.Rows, how.Bars, func(u ask.UsedWith) float64 { return u.Share })
	panels := barsOf(rows, "", "% of those papers", func(u ask.UsedWith) chart.Bar {
		text := fmt.Sprintf("%s (%s)", percent(u.Share), table.Count(u.Papers, "paper"))
		return chart.Bar{Label: u.Name + " (" + u.Kind + ")", Value: 100 * u.Share, Text: text}
	})
	return compose(a, how, "The "+cmp.Or(how.Measure, "other names")+" in papers that use "+how.Subject, panels, cut)
}

// TaskShares draws Table 5.
func TaskShares(a *table.Answer[ask.TaskShare], how Drawing) chart.Figure {
	papers := map[int]int{}
	for _, r := range a.Rows {
		papers[r.Year] = r.Of
	}
	years, dropped := drawnYears(papers)
	rows := slices.DeleteFunc(slices.Clone(a.Rows), func(r ask.TaskShare) bool { return !slices.Contains(years, r.Year) })
	slices.SortFunc(rows, func(x, y ask.TaskShare) int { return x.Year - y.Year })
	panels := barsOf(rows, "", "% of the uses of the ten", func(r ask.TaskShare) chart.Bar {
		text := percent(r.ShareOfTop) + ": " + cmp.Or(strings.Join(r.Datasets, ", "), "none")
		return chart.Bar{Label: strconv.Itoa(r.Year), Value: 100 * r.ShareOfTop, Text: text, Hollow: r.Incomplete}
	})
	return compose(a, how, "The share of "+how.Subject+" in each year's ten most used datasets", panels,
		dropped, noteIf(rows, func(r ask.TaskShare) bool { return r.Incomplete }, hollowBar))
}
