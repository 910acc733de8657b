package main

import (
	"slices"
	"strings"
	"testing"
)

// The organisations are invented.
func TestGazetteer(t *testing.T) {
	university := record{
		ID: "https://ror.org/0invented", Name: "Kite University", Aliases: []string{"Kite Коршун"}, Country: "NO", City: "Kit",
		Links: []string{"https://www.kite.no/"},
	}
	const line = "Kite University;NO;academia;0invented;kiteuniversity;kite.no"
	inCity := func(n int, country string) []record {
		return slices.Repeat([]record{{City: "Kitefield", Country: country}}, n)
	}
	for about, test := range map[string]struct {
		records []record
		want    string
	}{
		"a university": {[]record{university}, line},
		"its school":   {[]record{university, {Name: "Kite University School of Law", Country: "NO", City: "Kit"}}, line},
		"its name in the other list": {
			[]record{university, {Name: "Falcon College", Country: "NO", Domains: []string{"kite.no"}}},
			"Kite University;NO;academia;0invented;kiteuniversity|falconcollege;kite.no",
		},
		"a company":         {[]record{{Name: "Kite, Inc. (Norway)", Country: "NO", City: "Kit"}}, "Kite;NO;industry;;kite;"},
		"a museum":          {[]record{{Name: "Kite Museum", Country: "NO", City: "Kit"}}, ""},
		"a city":            {inCity(6, "NO"), ";NO;;;kitefield"},
		"a small town":      {inCity(5, "NO"), ""},
		"four fifths agree": {append(inCity(8, "NO"), inCity(2, "SE")...), ";NO;;;kitefield"},
		"fewer agree":       {append(inCity(7, "NO"), inCity(2, "SE")...), ""},
	} {
		places := newGazetteer()
		for _, r := range test.records {
			places.add(r)
		}
		if got := strings.ReplaceAll(strings.Join(places.lines(), "\n"), "\t", ";"); got != test.want {
			t.Errorf("%s: %q, want %q", about, got, test.want)
		}
	}
}
