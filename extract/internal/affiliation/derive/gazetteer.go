package main

import (
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/affiliation"
	"github.com/markergraph/markergraph/internal/biblio/region"
)

const (
	// leastAgreement is the share of a city's records that must name one country. A name that several countries use places nothing.
	leastAgreement = 0.8
	// leastRecordsOfCity leaves out small towns, whose names are often also words or surnames.
	leastRecordsOfCity = 6
	// shortestName leaves out names that would be taken for abbreviations.
	shortestName = 4
	// longestName keeps the table small: authors seldom write out a longer name in full.
	longestName = 64
)

// A record is a line of either source. ID is ROR's, where the source gives it.
type record struct {
	ID, Name, Country, City string
	Aliases, Domains, Links []string
}

// An organisation is what the records say of one body.
type organisation struct {
	name, country, sector, ror string
	keys, domains              []string
}

// A gazetteer gathers the organisations that may write papers, and where the records put each city.
type gazetteer struct {
	all      []*organisation
	byName   map[[2]string]*organisation // by a key and the country
	byDomain map[string]*organisation
	cities   map[string]map[string]int // the records that put each in each country
}

func newGazetteer() *gazetteer {
	return &gazetteer{byName: map[[2]string]*organisation{}, byDomain: map[string]*organisation{}, cities: map[string]map[string]int{}}
}

// nameAndSector reads ROR's mark of a company, which is its country in brackets: "Kite Research (Norway)".
func nameAndSector(name string) (string, string) {
	if at := strings.LastIndex(name, " ("); at > 0 && strings.HasSuffix(name, ")") && region.Code(name[at+2:len(name)-1]) != "" {
		return affiliation.WithoutLegalForm(name[:at]), affiliation.Industry
	}
	return name, affiliation.SectorOf(name)
}

func usable(key string) bool {
	return len(key) >= shortestName && len(key) <= longestName && !strings.ContainsFunc(key, func(r rune) bool { return r > 'z' })
}

func (g *gazetteer) add(r record) {
	if city := strings.Join(affiliation.Words(r.City), " "); usable(city) {
		if g.cities[city] == nil {
			g.cities[city] = map[string]int{}
		}
		g.cities[city][r.Country]++
	}
	o := g.organisationOf(r)
	if o == nil {
		return
	}
	name, _ := nameAndSector(r.Name)
	for _, spelling := range append([]string{name}, r.Aliases...) {
		if key := affiliation.Key(spelling); usable(key) && !slices.Contains(o.keys, key) {
			o.keys = append(o.keys, key)
		}
	}
	g.byName[[2]string{affiliation.Key(name), r.Country}] = o
	for _, domain := range r.domains(o.sector) {
		if g.byDomain[domain] == nil {
			g.byDomain[domain], o.domains = o, append(o.domains, domain)
		}
	}
}

// organisationOf returns the organisation that a record describes, which may be new, or nil if it is none that writes papers.
func (g *gazetteer) organisationOf(r record) *organisation {
	name, sector := nameAndSector(strings.Join(strings.Fields(r.Name), " "))
	if o := g.byName[[2]string{affiliation.Key(name), r.Country}]; o != nil {
		return o
	}
	if r.City == "" { // the list of universities, which has other names for many that ROR has
		sector = affiliation.Academia
		for _, domain := range r.Domains {
			if o := g.byDomain[domain]; o != nil && affiliation.IsUniversity(o.name) {
				return o
			}
		}
	}
	if sector == "" {
		return nil
	}
	o := &organisation{name: strings.TrimPrefix(name, "The "), country: r.Country, sector: sector}
	if r.ID != "" {
		o.ror = path.Base(r.ID)
	}
	g.all = append(g.all, o)
	return o
}

// domains returns those that a record lists. Universities and companies are taken to own their home pages' too; other bodies
// often have a page on another's.
func (r record) domains(sector string) []string {
	all := slices.Clone(r.Domains)
	for _, link := range r.Links {
		u, err := url.Parse(strings.ToLower(link))
		if err == nil && strings.Trim(u.Path, "/") == "" && (sector == affiliation.Industry || affiliation.IsUniversity(r.Name)) {
			all = append(all, strings.TrimPrefix(u.Hostname(), "www."))
		}
	}
	return all
}

// isPart reports whether an organisation is a school or a centre that bears its university's name, which is what is looked for.
func (g *gazetteer) isPart(o *organisation) bool {
	words := affiliation.Words(o.name)
	for start := range words {
		for end := start + 2; end <= len(words); end++ {
			whole := g.byName[[2]string{strings.Join(words[start:end], ""), o.country}]
			if whole != nil && affiliation.IsUniversity(whole.name) && affiliation.IsPart(slices.Concat(words[:start], words[end:])) {
				return true
			}
		}
	}
	return false
}

// lines returns the table, in the columns of known.tsv. A city's line has no name.
func (g *gazetteer) lines() (lines []string) {
	for _, o := range g.all {
		if len(o.keys) > 0 && !g.isPart(o) {
			cells := []string{o.name, o.country, o.sector, o.ror, strings.Join(o.keys, "|"), strings.Join(o.domains, "|")}
			lines = append(lines, strings.Join(cells, "\t"))
		}
	}
	for city, records := range g.cities {
		total := 0
		for _, n := range records {
			total += n
		}
		for country, n := range records {
			if n >= leastRecordsOfCity && float64(n) >= leastAgreement*float64(total) {
				lines = append(lines, "\t"+country+"\t\t\t"+city)
			}
		}
	}
	slices.Sort(lines)
	return lines
}
