package figure

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/analysis/internal/chart"
	"github.com/markergraph/markergraph/internal/output/table"
)

const (
	divergence = "A scene is a field of research. The divergence of two is in bits: 0 if the same papers work in both, and 1 if none does."
	degreeAxis = "degree of influence"
	degreeNote = "The degree sums the divergence from a method's own scene, over the papers elsewhere that use it within three years."
	rateNote   = "The rate is the mean divergence from a method's own scene, of the papers elsewhere that use it within three years."
	daggerNote = "† has an inferred scene."
)

// SceneInfluence draws how often each scene cluster takes up methods from others, with formula (1).
func SceneInfluence(a *table.Answer[ask.SceneInfluence], how Drawing) chart.Figure {
	rows, cut := largest(a.Rows, how.Bars, func(s ask.SceneInfluence) float64 { return float64(s.Pairs) })
	panels := barsOf(rows, "", "pairs of a paper and an origin", func(s ask.SceneInfluence) chart.Bar {
		return chart.Bar{Label: s.Scene, Value: float64(s.Pairs), Text: fmt.Sprintf("%d, rate %.3f", s.Pairs, s.Rate)}
	})
	return compose(a, how, "The scenes that take up most from others", panels,
		"A pair is a paper and the origin, in another scene, of a method that it uses within three years. The rate is their mean divergence.",
		divergence, cut)
}

// MethodInfluence draws the methods of the highest degree.
func MethodInfluence(a *table.Answer[ask.MethodInfluence], how Drawing) chart.Figure {
	rows, cut := largest(a.Rows, how.Bars, func(m ask.MethodInfluence) float64 { return m.Degree })
	panels := barsOf(rows, "", degreeAxis, influenceBar)
	return compose(a, how, "The methods with most influence on other scenes", panels, slices.Concat(
		[]string{degreeNote, divergence, cut}, marks(rows, hollowBar))...)
}

// Winners makes Table 6 or, with the measure "rate", Table 7. Where there are too many years, it keeps the latest.
func Winners(a *table.Answer[ask.Winner], how Drawing) chart.Figure {
	years, dropped := winningYears(a.Rows, how.Bars)
	title, head, meaning := "Each year's method with the highest degree of influence", "Degree", degreeNote
	if how.Measure == "rate" {
		title, head, meaning = "Each year's method with the highest rate of influence", "Rate", rateNote+" "+ask.RankingOfRates
	}
	t := chart.Table{Heads: []chart.Head{
		{Label: "Year"}, {Label: "Method"}, {Label: "Type"}, {Label: "Venue"}, {Label: "Papers", Numbers: true}, {Label: head, Numbers: true},
	}}
	var drawn []ask.MethodInfluence
	for _, w := range years {
		m, value, tied := w.First, fmt.Sprintf("%.1f", w.Degree), w.Tied
		if how.Measure == "rate" {
			m, value, tied = w.FirstByRate, fmt.Sprintf("%.3f", w.Rate), w.TiedByRate
		}
		drawn, t.Rows = append(drawn, m), append(t.Rows, []string{
			starred(w.Year, w.Incomplete), daggered(m.FullName(), m.Inferred) + ties(tied), m.Type, cmp.Or(m.Venue, "–"),
			strconv.Itoa(m.Papers), value,
		})
	}
	var panels []chart.Panel
	if len(t.Rows) > 0 {
		panels = append(panels, t)
	}
	return compose(a, how, title, panels, slices.Concat([]string{meaning, divergence, dropped}, marks(drawn, "* is incomplete."))...)
}

// winningYears leaves out the first years as long as they are incomplete and thin, and keeps at most so many. 0 is no limit.
func winningYears(all []ask.Winner, most int) (years []ask.Winner, note string) {
	fullest := 0
	for _, w := range all {
		fullest = max(fullest, w.Papers)
	}
	for years = all; len(years) > 0 && years[0].Incomplete && thinYear*years[0].Papers < fullest; {
		years = years[1:]
	}
	if most > 0 {
		years = years[max(0, len(years)-most):]
	}
	if len(years) < len(all) {
		note = fmt.Sprintf("Methods from before %d are not shown.", years[0].Year)
	}
	return years, note
}

func ties(others []string) string {
	switch len(others) {
	case 0:
		return ""
	case 1:
		return ", tied with " + others[0]
	}
	return fmt.Sprintf(", tied with %d more", len(others))
}

func daggered(name string, inferred bool) string {
	if inferred {
		return name + "†"
	}
	return name
}

// These many characters leave room in a label for the year.
const longestName, longestVenue = 33, 12

func influenceBar(m ask.MethodInfluence) chart.Bar {
	label := daggered(table.Shorten(m.Method, longestName), m.Inferred)
	if m.Venue != "" {
		label += " (" + table.Shorten(m.Venue, longestVenue) + ")"
	}
	text := fmt.Sprintf("%.1f, from %s", m.Degree, table.Count(m.Papers, "paper"))
	return chart.Bar{Label: fmt.Sprintf("%s, %d", label, m.Year), Value: m.Degree, Text: text, Hollow: m.Incomplete}
}

func marks(drawn []ask.MethodInfluence, incomplete string) []string {
	return []string{
		noteIf(drawn, func(m ask.MethodInfluence) bool { return m.Inferred }, daggerNote),
		noteIf(drawn, func(m ask.MethodInfluence) bool { return m.Incomplete }, incomplete),
	}
}
