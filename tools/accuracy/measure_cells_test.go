package main

import "testing"

func TestFindCell(t *testing.T) {
	row := []factsCell{{Text: "71.2 ± 0.3"}, {Text: "60.5 (9.1)"}, {Text: "1.5 2.5"}}
	tables := []factsTable{{Number: "II", Page: 4, Rows: [][]factsCell{row}}}
	for _, c := range []struct {
		page          int
		number, value string
		want          placement
	}{
		{page: 4, number: "II", value: "71.2", want: placement{found: true, numbered: true, alone: true, leading: true, cell: "71.2 ± 0.3"}},
		{page: 4, number: "II", value: "60.5", want: placement{found: true, numbered: true, leading: true, cell: "60.5 (9.1)"}},
		{page: 4, number: "I", value: "2.5", want: placement{found: true, cell: "1.5 2.5"}},
		{page: 4, number: "II", value: "1.2"},
		{page: 5, number: "II", value: "71.2"},
	} {
		if got := findCell(tables, c.page, c.number, c.value); got != c.want {
			t.Errorf("%s on page %d: got %+v, want %+v", c.value, c.page, got, c.want)
		}
	}
}
