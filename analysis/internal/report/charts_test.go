package report

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/beevik/etree"
)

// textsOf returns a function that gives the texts of a chart that begin with a prefix, in the order in which they are drawn.
func textsOf(t *testing.T, prefix string) func(string, error) []string {
	return func(svg string, err error) (texts []string) {
		t.Helper()
		parsed := etree.NewDocument()
		if err == nil {
			err = parsed.ReadFromString(svg)
		}
		if err != nil {
			t.Fatal(err)
		}
		for _, e := range parsed.FindElements("//text") {
			if text := strings.TrimSpace(e.Text()); strings.HasPrefix(text, prefix) {
				texts = append(texts, text)
			}
		}
		return texts
	}
}

func expect(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBarsShowTheTenLargestFromTheBottomUp(t *testing.T) {
	var bars []Bar
	for i := range 12 {
		value := 5 * i % 12
		bars = append(bars, Bar{Label: fmt.Sprint("v", value), Value: float64(value)})
	}
	expect(t, textsOf(t, "v")(Bars("degree", bars)), "v2", "v3", "v4", "v5", "v6", "v7", "v8", "v9", "v10", "v11")
}

func TestLabelsStayText(t *testing.T) {
	bars := []Bar{{Label: "</text><script>\x1b" + strings.Repeat("x", 99)}}
	expect(t, textsOf(t, "<")(Bars("degree", bars)), "</text><script>\ufffd"+strings.Repeat("x", 21)+"…")
}

func TestRatesAreOrderedByWhatWasIntroduced(t *testing.T) {
	expect(t, textsOf(t, "Land")(Rates("method", []Rate{
		{Label: "Land A", Papers: 90, Introduced: 9, Rate: 0.1, Low: 0.05, High: 0.2},
		{Label: "Land B", Papers: 1, Introduced: 1, Rate: 1, Low: 0.02, High: 5.6},
	})), "Land B, n = 1", "Land A, n = 90")
}

func TestSpreadShowsTheCompleteWindowsOfTwelveYears(t *testing.T) {
	var windows []Window
	for year := 2020; year >= 2000; year-- {
		for delta := range 3 {
			windows = append(windows, Window{Year: year, Delta: delta, Rate: 1, Incomplete: year+delta > 2019})
		}
	}
	expect(t, textsOf(t, "20")(Spread(windows)), "2010", "2012", "2014", "2016", "2018")
	if svg, err := Spread(windows[:3]); svg != "" || err != nil {
		t.Errorf("incomplete windows alone gave %d bytes, %v", len(svg), err)
	}
}

func TestRankingShowsTheLastEightYearsThatHaveEnoughPapers(t *testing.T) {
	var ranks []Rank
	papers := map[int]int{2019: 2, 2020: 1}
	for year := 2010; year <= 2020; year++ {
		ranks = append(ranks, Rank{Year: year, Rank: 1, Name: fmt.Sprint("m", year-2000), Share: 0.5})
		if year < 2019 {
			papers[year] = 200
		}
	}
	expect(t, textsOf(t, "m")(Ranking(ranks, papers)), "m12", "m13", "m14", "m15", "m16", "m17", "m18", "m19")
}
