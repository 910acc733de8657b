package figure

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/analysis/internal/chart"
	"github.com/markergraph/markergraph/internal/output/table"
)

// spreadYears is how many years have room for their labels.
const spreadYears = 12

// SpreadRates draws Figure 10.
func SpreadRates(a *table.Answer[ask.SpreadRate], how Drawing) chart.Figure {
	const title = "How many datasets a method meets in its first years"
	if len(a.Rows) == 0 {
		return compose(a, how, title, nil)
	}
	rows := slices.SortedFunc(slices.Values(a.Rows), func(x, y ask.SpreadRate) int { return x.Year - y.Year })
	first, dropped := rows[len(rows)-1].Year-spreadYears+1, ""
	if rows[0].Year < first {
		dropped = fmt.Sprintf("Methods from before %d are not drawn.", first)
	}
	rows = slices.DeleteFunc(rows, func(r ask.SpreadRate) bool { return r.Year < first })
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

// FirstUses draws Figure 11: the datasets that a method met in its first two years, as two rings.
func FirstUses(a *table.Answer[ask.FirstUses], how Drawing) chart.Figure {
	if len(a.Rows) == 0 {
		return compose(a, how, "The datasets that the method met first", nil)
	}
	years := joinedUpToOrigin(a.Rows)
	rings, notes := chart.Rings{Centre: years[0].Method}, []string{
		"A dataset stands in the year in which a paper first used it with the method. Its dot grows with those papers of that year,",
		"and has the colour of the scene that most of them are in.",
	}
	for i, most := range []int{chart.MostInner, chart.MostOuter}[:min(2, len(years))] {
		y := years[i]
		met := slices.SortedStableFunc(slices.Values(y.Met), func(x, y ask.Meeting) int { return y.Papers - x.Papers })
		ring := chart.Ring{Label: starred(y.Year, y.Incomplete)}
		for _, m := range met[:min(most, len(met))] {
			ring.Dots = append(ring.Dots, chart.Dot{Label: m.Dataset, Group: m.Scene, Size: m.Papers})
		}
		rings.Rings, notes = append(rings.Rings, ring), append(notes, ringNote(y, len(ring.Dots), i == 0 && a.Rows[0].Year < y.Year))
	}
	colourScenes(&rings)
	later := 0
	for _, y := range years[len(rings.Rings):] {
		later += len(y.Met)
	}
	if later > 0 {
		notes = append(notes, fmt.Sprintf("Later years add %d.", later))
	}
	notes = append(notes, noteIf(years[:len(rings.Rings)], func(y ask.FirstUses) bool { return y.Incomplete }, "* is incomplete."))
	return compose(a, how, "The datasets that "+rings.Centre+" met first", []chart.Panel{rings}, notes...)
}

func ringNote(y ask.FirstUses, drawn int, withEarlier bool) string {
	note := fmt.Sprintf("%d has %s", y.Year, table.Count(len(y.Met), "new dataset"))
	if withEarlier {
		note += ", counting earlier uses"
	}
	if drawn < len(y.Met) {
		note += fmt.Sprintf("; the %d most used are drawn", drawn)
	}
	return note + "."
}

// joinedUpToOrigin makes one year of all up to the method's origin. The earlier uses are of its preprint, or have a wrong year.
func joinedUpToOrigin(years []ask.FirstUses) []ask.FirstUses {
	years = slices.Clone(years)
	for len(years) > 1 && years[1].Delta != nil && *years[1].Delta <= 0 {
		years[1].Met = slices.Concat(years[0].Met, years[1].Met)
		years = years[1:]
	}
	return years
}

// colourScenes gives colours to the scenes that have most dots, and sets the dots of one scene side by side.
func colourScenes(r *chart.Rings) {
	dots := map[string]int{}
	for _, ring := range r.Rings {
		for _, dot := range ring.Dots {
			dots[dot.Group]++
		}
	}
	scenes := slices.SortedFunc(maps.Keys(dots), func(a, b string) int { return cmp.Or(dots[b]-dots[a], cmp.Compare(a, b)) })
	named := slices.DeleteFunc(slices.Clone(scenes), func(scene string) bool { return scene == "" })
	if r.Groups = named[:min(len(named), chart.MostGroups)]; len(r.Groups) < len(scenes) {
		r.Others = "another scene, or none"
	}
	order := slices.Concat(named, []string{""})
	for _, ring := range r.Rings {
		slices.SortStableFunc(ring.Dots, func(a, b chart.Dot) int { return slices.Index(order, a.Group) - slices.Index(order, b.Group) })
	}
}
