package figure

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/analysis/internal/chart"
	"github.com/markergraph/markergraph/internal/output/table"
)

func expect(t *testing.T, want, got any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func expectNote(t *testing.T, f chart.Figure, want string) {
	t.Helper()
	if !slices.Contains(f.Notes, want) {
		t.Errorf("got the notes %q, want %q among them", f.Notes, want)
	}
}

func TestACutThroughATieIsNoted(t *testing.T) {
	drawn, note := largest([]float64{2, 0, 5, 2, 1, 2}, 2, func(v float64) float64 { return v })
	expect(t, []float64{5, 2}, drawn)
	expect(t, "Drawn are the first 2 of 5, and the last is tied with 2 more.", note)
}

func TestSharesAreDrawnForTheLargestGroupsAndRankedAmongThem(t *testing.T) {
	rate := func(country string, some, all int) ask.Rate {
		return ask.Rate{Country: country, IntroducingPapers: some, Papers: all, IntroducingShare: float64(some) / float64(all)}
	}
	a := &table.Answer[ask.Rate]{Rows: []ask.Rate{rate("US", 10, 100), rate("MT", 1, 1), rate("DE", 5, 20)}}
	a.Notef("Advice for the terminal.")
	a.Caveatf("Something is left out.")
	f := Rates(a, Drawing{Subject: "country", Bars: 2})
	expect(t, []chart.Bar{
		{Label: "Germany", Value: 25, Text: "25% (5 of 20)"}, {Label: "United States", Value: 10, Text: "10% (10 of 100)"},
	}, f.Panels[0].(chart.Bars).Rows)
	expectNote(t, f, "Something is left out.")
	if strings.Contains(strings.Join(f.Notes, " "), "Advice") {
		t.Errorf("the picture gives advice: %q", f.Notes)
	}
}

func TestTopStarsAnIncompleteYearAndLeavesOutAThinOne(t *testing.T) {
	f := Top(&table.Answer[ask.Ranked]{Rows: []ask.Ranked{
		{Year: 2021, Kind: "method", Rank: 1, Name: "New", Share: 0.5, Of: 20, Incomplete: true},
		{Year: 2020, Kind: "method", Rank: 1, Name: "Old", Share: 0.25, Of: 500},
		{Year: 1999, Kind: "method", Rank: 1, Name: "Stray", Share: 1, Of: 1, Incomplete: true},
	}}, Drawing{})
	expect(t, []chart.Panel{chart.HeatMap{
		Columns: []chart.Column{{Label: "2020", Detail: "n=500"}, {Label: "2021*", Detail: "n=20"}},
		Rows: []chart.Row{
			{Label: "Old", Cells: []chart.Cell{{Value: 0.25, Text: "25%"}, {}}}, {Label: "New", Cells: []chart.Cell{{}, {Value: 0.5, Text: "50%"}}},
		},
	}}, f.Panels)
	expectNote(t, f, "Not drawn: 1 other year, with 1 paper in all.")
}

func TestUsesOfAPreprintJoinTheInnerRing(t *testing.T) {
	var years []ask.FirstUses
	for i, dataset := range []string{"Early", "Own", "Next", "Late"} {
		years = append(years, ask.FirstUses{Year: 2015 + i, Delta: new(i - 1), Method: "Zorb", Met: []ask.Meeting{{Dataset: dataset, Papers: 1}}})
	}
	f := FirstUses(&table.Answer[ask.FirstUses]{Rows: years}, Drawing{})
	expect(t, []chart.Ring{
		{Label: "2016", Dots: []chart.Dot{{Label: "Early", Group: noScene, Size: 1}, {Label: "Own", Group: noScene, Size: 1}}},
		{Label: "2017", Dots: []chart.Dot{{Label: "Next", Group: noScene, Size: 1}}},
	}, f.Panels[0].(chart.Rings).Rings)
	expectNote(t, f, "2016 has 2 new datasets, counting earlier uses.")
	expectNote(t, f, "Later years add 1.")
}

func TestRingsHoldOnlyTheMainFieldsAndNoScraps(t *testing.T) {
	met := []ask.Meeting{{Dataset: "Misspelt", Scene: "field 0", Papers: 1, Ever: 1}}
	for i := range chart.MostGroups + 1 {
		met = append(met, ask.Meeting{Dataset: fmt.Sprint("set ", i), Scene: fmt.Sprint("field ", i), Papers: 20 - i, Ever: 500})
	}
	rings := FirstUses(&table.Answer[ask.FirstUses]{Rows: []ask.FirstUses{{Year: 2020, Met: met}}}, Drawing{}).Panels[0].(chart.Rings)
	expect(t, chart.MostGroups, len(rings.Rings[0].Dots))
	for i, dot := range rings.Rings[0].Dots {
		expect(t, []string{fmt.Sprint("set ", i), rings.Groups[i]}, []string{dot.Label, dot.Group})
	}
}

func TestIncompleteYearsLeaveALineThatHasEnoughOthers(t *testing.T) {
	rows := []ask.SpreadRate{{Year: 2018}, {Year: 2019}, {Year: 2020}, {Year: 2021, Incomplete: true}}
	drawn, _ := comparableYears(rows)
	expect(t, rows[:3], drawn)
	drawn, _ = comparableYears(rows[1:])
	expect(t, rows[1:], drawn)
}

func TestWinnersAreATableWithTiesAndNoThinFirstYear(t *testing.T) {
	far := ask.MethodInfluence{Method: "Far", Type: "loss", Papers: 20, Inferred: true}
	f := Winners(&table.Answer[ask.Winner]{Rows: []ask.Winner{
		{Year: 2010, Papers: 1, Incomplete: true},
		{Year: 2020, Papers: 100, Rate: 0.95, FirstByRate: far, TiedByRate: []string{"Near"}, Incomplete: true},
	}}, Drawing{Measure: "rate"})
	expect(t, [][]string{{"2020*", "Far†, tied with Near", "loss", "–", "20", "0.950"}}, f.Panels[0].(chart.Table).Rows)
	expectNote(t, f, "Methods from before 2020 are not shown.")
}
