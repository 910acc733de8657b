package figure

import (
	"fmt"
	"slices"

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
	panels := barsOf(rows, "", degreeAxis, func(m ask.MethodInfluence) chart.Bar { return influenceBar(m, m.Degree, "%.1f", nil) })
	return compose(a, how, "The methods with most influence on other scenes", panels, slices.Concat(
		[]string{degreeNote, divergence, cut}, marks(rows))...)
}

// Winners draws Table 6 or, with the measure "rate", Table 7. Where there are too many years, it keeps the latest.
func Winners(a *table.Answer[ask.Winner], how Drawing) chart.Figure {
	years, dropped := a.Rows, ""
	if how.Bars > 0 && len(years) > how.Bars {
		years = years[len(years)-how.Bars:]
		dropped = fmt.Sprintf("Methods from before %d are not drawn.", years[0].Year)
	}
	title, axis, meaning := "Each year's method with the highest degree of influence", degreeAxis, degreeNote
	if how.Measure == "rate" {
		title, axis, meaning = "Each year's method with the highest rate of influence", "rate of influence", rateNote+" "+ask.RankingOfRates
	}
	var drawn []ask.MethodInfluence
	panels := barsOf(years, "", axis, func(w ask.Winner) chart.Bar {
		m := ask.MethodInfluence{Method: w.Method, Year: w.Year, Papers: w.Papers, Venue: w.Venue, Inferred: w.Inferred, Incomplete: w.Incomplete}
		value, format, tied := w.Degree, "%.1f", w.Tied
		if how.Measure == "rate" {
			m.Method, m.Papers, m.Venue, m.Inferred = w.MethodByRate, w.PapersByRate, w.VenueByRate, w.InferredByRate
			value, format, tied = w.Rate, "%.3f", w.TiedByRate
		}
		drawn = append(drawn, m)
		return influenceBar(m, value, format, tied)
	})
	return compose(a, how, title, panels, slices.Concat([]string{meaning, divergence, dropped}, marks(drawn))...)
}

// These many characters leave room in a label for the year.
const longestName, longestVenue = 33, 12

func influenceBar(m ask.MethodInfluence, value float64, format string, tied []string) chart.Bar {
	label, text := table.Shorten(m.Method, longestName), fmt.Sprintf(format+", from %s", value, table.Count(m.Papers, "paper"))
	if m.Inferred {
		label += "†"
	}
	if len(tied) == 1 {
		text += "; tied with " + tied[0]
	} else if len(tied) > 1 {
		text += fmt.Sprintf("; tied with %d more", len(tied))
	}
	if m.Venue != "" {
		label += " (" + table.Shorten(m.Venue, longestVenue) + ")"
	}
	return chart.Bar{Label: fmt.Sprintf("%s, %d", label, m.Year), Value: value, Text: text, Hollow: m.Incomplete}
}

func marks(drawn []ask.MethodInfluence) []string {
	return []string{
		noteIf(drawn, func(m ask.MethodInfluence) bool { return m.Inferred }, daggerNote),
		noteIf(drawn, func(m ask.MethodInfluence) bool { return m.Incomplete }, hollowBar),
	}
}
