package figure

import (
	"fmt"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/analysis/internal/chart"
	"github.com/markergraph/markergraph/internal/output/table"
)

// spreadYears is how many years have room for their labels.
const spreadYears = 12

// leastCompleteYears is how many make a line worth drawing without the incomplete years.
const leastCompleteYears = 3

// comparableYears returns the rows to draw, the earliest first, and a note on the others. The few methods of an incomplete year
// would set the line's course.
func comparableYears(all []ask.SpreadRate) (rows []ask.SpreadRate, note string) {
	all = slices.SortedFunc(slices.Values(all), func(x, y ask.SpreadRate) int { return x.Year - y.Year })
	rows = slices.DeleteFunc(slices.Clone(all), func(r ask.SpreadRate) bool { return r.Incomplete })
	if len(slices.CompactFunc(slices.Clone(rows), func(x, y ask.SpreadRate) bool { return x.Year == y.Year })) < leastCompleteYears {
		rows = slices.Clone(all)
	} else if len(rows) < len(all) {
		note = "Incomplete years are not drawn. "
	}
	if first := rows[len(rows)-1].Year - spreadYears + 1; rows[0].Year < first {
		rows = slices.DeleteFunc(rows, func(r ask.SpreadRate) bool { return r.Year < first })
		note += fmt.Sprintf("Methods from before %d are not drawn.", first)
	}
	return rows, note
}

// SpreadRates draws Figure 10.
func SpreadRates(a *table.Answer[ask.SpreadRate], how Drawing) chart.Figure {
	const title = "How many datasets a method meets in its first years"
	if len(a.Rows) == 0 {
		return compose(a, how, title, nil)
	}
	rows, dropped := comparableYears(a.Rows)
	lines := chart.Lines{
		XAxis: "year of origin, with its n effective methods", YAxis: "effective datasets per method", Counts: map[int]int{},
		Series: []chart.Series{{Label: "within two years"}, {Label: "within one year"}, {Label: "in the year of its origin"}},
	}
	for _, r := range rows {
		s := &lines.Series[len(lines.Series)-1-r.Delta] // in the order in which the lines lie, from the top
		s.Points, lines.Counts[r.Year] = append(s.Points, chart.Point{Year: r.Year, Value: r.Rate, Hollow: r.Incomplete}), r.Methods
	}
	return compose(a, how, title, []chart.Panel{lines}, "A method meets a dataset in a paper that uses both.", effective, dropped,
		noteIf(rows, func(r ask.SpreadRate) bool { return r.Incomplete }, "A hollow dot is incomplete."))
}

// Routes draws Figure 12, for one period.
func Routes(a *table.Answer[ask.Route], how Drawing) chart.Figure {
	rows, cut := largest(a.Rows, how.Bars, func(r ask.Route) float64 { return r.Degree })
	panels := barsOf(rows, "", "uses", func(r ask.Route) chart.Bar {
		return chart.Bar{Label: countryName(r.From) + " → " + countryName(r.To), Value: r.Degree, Text: number(r.Degree)}
	})
	return compose(a, how, "Uses of one country's effective methods in another's papers", panels,
		"A paper counts for its first author's country. A use counts 1 in an experiment chapter, and 0.5 in a methodology.", effective, cut)
}
