package main

import (
	"maps"
	"slices"
	"testing"
)

// The organisations are invented.

func TestDistinctive(t *testing.T) {
	for name, want := range map[string]bool{
		"The University of Kitefield":   true,
		"Hochschule Falkenau":           true,
		"Politecnico di Nibbio":         true,
		"École des Milans":              true,
		"Kite AI (Norway)":              true,
		"Kite Airways":                  false,
		"Kitefield Bakery":              false,
		"Kiteuniversity":                false,
		"Institute of Computer Science": false,
		"Kite University Коршун":        false,
		"Kitefield University of the Flight of Birds, Bats, Insects and Seeds": false,
	} {
		if got := distinctive(key(name)); got != want {
			t.Errorf("%q: %v, want %v", name, got, want)
		}
	}
}

func TestGazetteer(t *testing.T) {
	college := organisation{
		Name: "Kite College", Aliases: []string{"Kite Institute"}, Country: "NO", Domains: []string{"kite.no", "kite.edu"},
	}
	times := func(n int, o organisation) []organisation { return slices.Repeat([]organisation{o}, n) }
	inCity := func(n int, country string) []organisation {
		return times(n, organisation{City: "Kitefield", Country: country})
	}
	for about, test := range map[string]struct {
		records []organisation
		want    map[string]string
	}{
		"names, and domains whose ending does not tell": {
			records: times(1, college),
			want:    map[string]string{"o kite college": "NO", "o kite institute": "NO", "d kite.edu": "NO"},
		},
		"an American .edu": {
			records: times(1, organisation{Name: "Kite College", Country: "US", Domains: []string{"kite.edu"}}),
			want:    map[string]string{"o kite college": "US"},
		},
		"a shop's domain":   {records: times(1, organisation{Name: "Kite Bakery", Country: "NO", Domains: []string{"kite.com"}})},
		"a city":            {records: inCity(6, "NO"), want: map[string]string{"c kitefield": "NO"}},
		"a small town":      {records: inCity(5, "NO")},
		"a short name":      {records: times(6, organisation{City: "Kit", Country: "NO"})},
		"four fifths agree": {records: append(inCity(8, "NO"), inCity(2, "SE")...), want: map[string]string{"c kitefield": "NO"}},
		"fewer agree":       {records: append(inCity(7, "NO"), inCity(2, "SE")...)},
	} {
		places := newGazetteer()
		for _, o := range test.records {
			places.add(o)
		}
		if got := places.settled(); !maps.Equal(got, test.want) {
			t.Errorf("%s: %v, want %v", about, got, test.want)
		}
	}
}
