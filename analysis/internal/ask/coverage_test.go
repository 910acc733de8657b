package ask

import "testing"

func TestCompleteYears(t *testing.T) {
	const start, present = 2018, 2024
	for name, c := range map[string]struct {
		papers      []int // from the start on
		first, last int
	}{
		"no years":                  {},
		"strays at both ends":       {papers: []int{4, 5, 100, 90, 4}, first: 2019, last: 2021},
		"a last year, broken off":   {papers: []int{80, 100, 49}, first: 2018, last: 2019},
		"few papers halve by luck":  {papers: []int{8, 10, 2}, first: 2018, last: 2020},
		"the present is never over": {papers: []int{9, 9, 9, 9, 9, 9, 9}, first: 2018, last: 2023},
	} {
		var years []yearCount
		for i, papers := range c.papers {
			years = append(years, yearCount{Year: start + i, Papers: papers})
		}
		if first, last := completeYears(years, present); first != c.first || last != c.last {
			t.Errorf("%s: got %d to %d, want %d to %d", name, first, last, c.first, c.last)
		}
	}
}
