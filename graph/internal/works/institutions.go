package works

import (
	"cmp"
	"maps"
	"slices"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/text/names"
)

// Institution is a university, a company or another body at which authors work. No other has its name.
type Institution struct{ Name, ROR, Country, Sector string }

// Affiliation is an institution of a work's authors.
type Affiliation struct {
	*Institution
	First bool // it is the first author's first
}

// statedInstitutions returns those of the first of a work's files that has any: the file in use may be an anonymous version.
func (w *Work) statedInstitutions() []extract.Institution {
	if at := slices.IndexFunc(w.Versions, func(v *extract.Paper) bool { return len(v.Institutions) > 0 }); at >= 0 {
		return w.Versions[at].Institutions
	}
	return nil
}

// affiliate gives the works their institutions, and joins those that are spelled alike.
func affiliate(all []*Work) {
	stated := map[string][]extract.Institution{}
	for _, w := range all {
		for _, i := range w.statedInstitutions() {
			key := names.Fold(i.Name)
			stated[key] = append(stated[key], i)
		}
	}
	settled := make(map[string]map[extract.Optional]*Institution, len(stated))
	for key, readings := range stated {
		settled[key] = settleInstitutions(readings)
	}
	for _, w := range all {
		for _, i := range w.statedInstitutions() {
			one := settled[names.Fold(i.Name)][i.Country]
			if !slices.ContainsFunc(w.Affiliations, func(a Affiliation) bool { return a.Institution == one }) {
				w.Affiliations = append(w.Affiliations, Affiliation{Institution: one, First: i.First})
			}
		}
	}
}

// settleInstitutions takes all readings of one name, and returns its institution for each country that they give.
// A company is one wherever it has offices. Universities in two countries are namesakes, and get their countries into their names.
func settleInstitutions(readings []extract.Institution) map[extract.Optional]*Institution {
	byCountry := map[extract.Optional][]extract.Institution{}
	for _, r := range readings {
		byCountry[r.Country] = append(byCountry[r.Country], r)
	}
	countries := slices.DeleteFunc(slices.Collect(maps.Keys(byCountry)), func(code extract.Optional) bool { return code == "" })
	whole, settled := usualReading(readings), map[extract.Optional]*Institution{}
	for code, own := range byCountry {
		if settled[code] = whole; len(countries) > 1 && whole.Sector != extract.Industry {
			settled[code] = usualReading(own)
			settled[code].Name = whole.Name + " (" + cmp.Or(string(code), "country unknown") + ")"
		}
	}
	return settled
}

// usualReading takes of each field what most readings give.
func usualReading(readings []extract.Institution) *Institution {
	usual := func(field func(extract.Institution) extract.Optional) string {
		var values tally.Of[string]
		for _, r := range readings {
			if value := field(r); value != "" {
				values.Add(string(value), 1)
			}
		}
		return tally.Top(values).Value
	}
	return &Institution{
		Name:    usual(func(r extract.Institution) extract.Optional { return extract.Optional(r.Name) }),
		ROR:     usual(func(r extract.Institution) extract.Optional { return r.ROR }),
		Country: usual(func(r extract.Institution) extract.Optional { return r.Country }),
		Sector:  usual(func(r extract.Institution) extract.Optional { return r.Sector }),
	}
}
