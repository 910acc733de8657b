package figure

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/analysis/internal/chart"
	"github.com/markergraph/markergraph/internal/output/table"
)

// introduced is what a row introduced of one kind.
type introduced struct{ count, rate, low, high float64 }

var kindsIntroduced = map[string]func(ask.Rate) introduced{
	"methods": func(r ask.Rate) introduced {
		return introduced{count: table.Float(r.Methods), rate: r.MethodRate, low: r.MethodLow, high: r.MethodHigh}
	},
	"datasets": func(r ask.Rate) introduced {
		return introduced{count: table.Float(r.Datasets), rate: r.DatasetRate, low: r.DatasetLow, high: r.DatasetHigh}
	},
}

const intervals = "A line is a 95% interval, which covers chance and not the choice of papers. " +
	"Older papers have had more time to be used."

// Rates draws what the papers of each country, venue, institution or sector introduced. The measure is the share of introducing
// papers, or else "methods" or "datasets" for Figures 4 and 5, or "rates" for Figures 6 and 7.
func Rates(a *table.Answer[ask.Rate], how Drawing) chart.Figure {
	if of := kindsIntroduced[how.Measure]; of != nil {
		rows, cut := largest(a.Rows, how.Bars, func(r ask.Rate) float64 { return of(r).count })
		panels := barsOf(rows, "", "effective "+how.Measure, func(r ask.Rate) chart.Bar {
			return chart.Bar{Label: groupOf(r), Value: of(r).count, Text: number(of(r).count) + " from " + papersOf(r)}
		})
		return compose(a, how, "Effective "+how.Measure+" introduced, by "+how.Subject, panels, effective, cut, tiers(rows))
	}
	if how.Measure == "rates" {
		return perPaper(a, how)
	}
	rows, cut := largest(a.Rows, how.Bars, func(r ask.Rate) float64 { return table.Float(r.Papers) })
	slices.SortStableFunc(rows, func(x, y ask.Rate) int { return cmp.Compare(y.IntroducingShare, x.IntroducingShare) })
	panels := barsOf(rows, "", "% of its papers", func(r ask.Rate) chart.Bar {
		some, all := table.Float(r.IntroducingPapers), table.Float(r.Papers)
		text := fmt.Sprintf("%s (%s of %s)", percent(r.IntroducingShare), number(some), number(all))
		return chart.Bar{Label: groupOf(r), Value: 100 * r.IntroducingShare, Low: 100 * r.ShareLow, High: 100 * r.ShareHigh, Text: text}
	})
	if cut != "" {
		cut += " They have most papers."
	}
	title := "Papers that introduced an effective method or dataset, by " + how.Subject
	return compose(a, how, title, panels, effective, intervals, cut, tiers(rows))
}

func perPaper(a *table.Answer[ask.Rate], how Drawing) chart.Figure {
	var panels []chart.Panel
	for _, kind := range []string{"methods", "datasets"} {
		of := kindsIntroduced[kind]
		rows, _ := largest(a.Rows, how.Bars, func(r ask.Rate) float64 { return of(r).count })
		heading := fmt.Sprintf("(%c) Effective %s, for those that introduced most", 'a'+len(panels), kind)
		panels = append(panels, barsOf(rows, heading, "effective "+kind+" per paper", func(r ask.Rate) chart.Bar {
			own := of(r)
			text := fmt.Sprintf("%s (%s from %s)", rate(own.rate), number(own.count), papersOf(r))
			return chart.Bar{Label: groupOf(r), Value: own.rate, Low: own.low, High: own.high, Text: text}
		})...)
	}
	return compose(a, how, "Effective methods and datasets introduced per paper, by "+how.Subject, panels, effective, intervals, tiers(a.Rows))
}

func groupOf(r ask.Rate) string {
	if r.Tier != "" {
		return r.Venue + " (" + r.Tier + ")"
	}
	return cmp.Or(r.Institution, r.Sector, r.Venue, countryName(r.Country))
}

func papersOf(r ask.Rate) string {
	if papers := table.Float(r.Papers); papers != 1 {
		return number(papers) + " papers"
	}
	return "1 paper"
}

func tiers(rows []ask.Rate) string {
	return noteIf(rows, func(r ask.Rate) bool { return r.Tier != "" }, "A, B and C are the tiers of the China Computer Federation.")
}
