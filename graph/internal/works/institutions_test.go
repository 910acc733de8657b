package works

import (
	"slices"
	"testing"

	"github.com/markergraph/markergraph/extract"
)

func TestAffiliate(t *testing.T) {
	at := func(name, country, sector extract.Optional) extract.Institution {
		return extract.Institution{Name: string(name), Country: country, Sector: sector}
	}
	for about, c := range map[string]struct {
		stated []extract.Institution
		want   []string
	}{
		"spellings, and a missing country": {
			[]extract.Institution{at("Kite College", "NO", "academia"), at("Kite College", "", ""), at("KITE-College", "NO", "academia")},
			[]string{"Kite College NO", "Kite College NO", "Kite College NO"},
		},
		"namesakes": {
			[]extract.Institution{at("Kite College", "NO", "academia"), at("Kite College", "PE", "academia")},
			[]string{"Kite College (NO) NO", "Kite College (PE) PE"},
		},
		"a company's offices": {
			[]extract.Institution{at("Kite", "NO", "industry"), at("Kite", "PE", "industry"), at("Kite", "PE", "industry")},
			[]string{"Kite PE", "Kite PE", "Kite PE"},
		},
	} {
		var all []*Work
		for _, i := range c.stated {
			anonymous, signed := &extract.Paper{}, &extract.Paper{Institutions: []extract.Institution{i}}
			all = append(all, &Work{Loaded: &Loaded{Versions: []*extract.Paper{anonymous, signed}}})
		}
		affiliate(all)
		var got []string
		for _, w := range all {
			got = append(got, w.Affiliations[0].Name+" "+w.Affiliations[0].Country)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: %q, want %q", about, got, c.want)
		}
	}
}
