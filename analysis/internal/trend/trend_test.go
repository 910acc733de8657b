package trend

import (
	"fmt"
	"strings"
	"testing"
)

func TestBarsBeginBeforeTheFirstUseAndShareOneScale(t *testing.T) {
	var rows []Row
	for _, p := range []Point{
		{Year: 1999, Papers: 0, Of: 1}, {Year: 2019, Papers: 0, Of: 10}, {Year: 2020, Papers: 1, Of: 500},
		{Year: 2021, Papers: 10, Of: 20}, {Year: 2022, Papers: 1, Of: 4, Incomplete: true},
	} {
		rows = append(rows, Row{Name: "Kite\x1bNet", Point: p})
	}
	series, _ := Gather(rows)
	want := "Kite\ufffdNet\n  2019    0 of 10    0.0%\n  2020    1 of 500   0.2%  █\n" +
		"  2021   10 of 20   50.0%  " + strings.Repeat("█", 50) + "\n  2022    1 of 4    25.0%  " + strings.Repeat("░", 25) +
		"  (incomplete)\n" +
		"\n░ a share of fewer than 10 papers\n"
	if got := Bars(series); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestGatherDrawsTheFirstGroupsOfEveryMarker(t *testing.T) {
	var rows []Row
	for _, kind := range []string{"method", "dataset"} {
		for _, group := range strings.Fields("CN US DE FR JP") {
			rows = append(rows, Row{Name: "Kite", Kind: kind, Group: group, Point: Point{Year: 2020, Papers: 1, Of: 2}})
		}
	}
	series, leftOut := Gather(rows)
	if got := fmt.Sprint(len(series), leftOut, series[5]); got != "6 2 {Kite (dataset), DE [{2020 1 2 false}]}" {
		t.Error(got)
	}
}
