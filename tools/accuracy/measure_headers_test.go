package main

import "testing"

func TestSameCell(t *testing.T) {
	for _, c := range []struct {
		column, got, want string
		same              bool
	}{
		{column: "venue", got: "J Smoke Res", want: "Journal of Smoke Research|J. Smoke Res.", same: true},
		{column: "venue", got: "Smoke", want: "Journal of Smoke Research"},
		{column: "year", got: "", want: "2020"},
		{column: "title", got: "FINDING SMOKE IN AERIAL IMAGE", want: "Finding Smoke in Aerial Images", same: true},
		{column: "title", got: "Finding Smoke in Aerial", want: "Finding Smoke in Aerial Images"},
	} {
		if sameCell(c.column, c.got, c.want) != c.same {
			t.Errorf("%+v", c)
		}
	}
}
