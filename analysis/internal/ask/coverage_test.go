package ask

import (
	"slices"
	"testing"

	"github.com/markergraph/markergraph/internal/output/table"
)

func TestCompleteYears(t *testing.T) {
	const start, present = 2018, 2024
	for name, c := range map[string]struct {
		papers []int // from the start on
		want   []int
	}{
		"no years":                  {},
		"strays at both ends":       {papers: []int{4, 5, 100, 90, 4}, want: []int{2019, 2020, 2021}},
		"a last year, broken off":   {papers: []int{80, 100, 49}, want: []int{2018, 2019}},
		"few papers halve by luck":  {papers: []int{8, 10, 2}, want: []int{2018, 2019, 2020}},
		"the present is never over": {papers: []int{9, 9, 9, 9, 9, 9, 9}, want: []int{2018, 2019, 2020, 2021, 2022, 2023}},
		"a gap":                     {papers: []int{100, 2, 90}, want: []int{2018, 2020}},
	} {
		var years []yearCount
		for i, papers := range c.papers {
			years = append(years, yearCount{Year: start + i, Papers: papers})
		}
		if got := completeYears(years, present); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestTheNoteOnIncompleteYearsShowsAGap(t *testing.T) {
	var a table.Answer[Ranked]
	coverage{complete: []int{2017, 2018, 2019, 2023}}.noteIncomplete(&a, "A year")
	if want := "A year is incomplete unless it lies within 2017–2019 or 2023, which the collection covers."; a.Caveats[0] != want {
		t.Errorf("got %q, want %q", a.Caveats, want)
	}
}
