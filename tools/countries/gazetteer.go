package main

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/text/names"
)

const (
	// leastAgreement is the share of a place's records that must name one country. A name that several countries use places nothing.
	leastAgreement = 0.8
	// leastRecordsOfCity leaves out small towns, whose names are often also words or surnames.
	leastRecordsOfCity = 6
	// shortestCity leaves out names that would be taken for abbreviations.
	shortestCity = 4
	// longestName keeps the table small: authors seldom write out a longer name in full.
	longestName = 59
	// countryCodeLength is that of a domain's ending such as "de", which tells the country without a table.
	countryCodeLength = 2
)

var (
	// branch ends a name such as "Kite Research (Norway)".
	branch = regexp.MustCompile(` \(.*\)$`)
	latin  = regexp.MustCompile(`^[a-z0-9 ]+$`)
	// research finds, in several languages, the organisations that write papers.
	research = regexp.MustCompile(`univ|institu|istitut|college|polyt|politec|academy|school|ecole|hochschule|laborator|research|\bai\b`)

	departmentWords = strings.Fields(`national state key graduate advanced applied technical engineering research science sciences
		technology computer information data artificial intelligence intelligent systems ai robotics vision medical automation computing
		informatics mathematics physics electronics software university institute school college center centre laboratory lab academy
		department of for and the in`)
)

// An organisation is a line of either source.
type organisation struct {
	Name, Country, City string
	Aliases, Domains    []string
}

// A gazetteer gathers where the records put each organisation, city and e-mail domain.
type gazetteer struct{ organisations, cities, domains tally }

func newGazetteer() gazetteer {
	return gazetteer{organisations: tally{}, cities: tally{}, domains: tally{}}
}

// add takes in one record. The prefixes of the keys are those that package country looks up.
func (g gazetteer) add(o organisation) {
	for _, name := range append(o.Aliases, o.Name) {
		if name := key(name); distinctive(name) {
			g.organisations.add("o "+name, o.Country)
		}
	}
	if city := key(o.City); len(city) >= shortestCity && latin.MatchString(city) {
		g.cities.add("c "+city, o.Country)
	}
	for _, domain := range o.Domains {
		if !endingTells(domain, o.Country) && research.MatchString(key(o.Name)) {
			g.domains.add("d "+domain, o.Country)
		}
	}
}

// settled returns the country of each place on which the records agree.
func (g gazetteer) settled() map[string]string {
	countries := g.organisations.settled(1)
	maps.Copy(countries, g.cities.settled(leastRecordsOfCity))
	maps.Copy(countries, g.domains.settled(1))
	return countries
}

func key(name string) string {
	words := names.Words(branch.ReplaceAllString(name, ""))
	return strings.TrimPrefix(strings.Join(words, " "), "the ")
}

// distinctive reports whether a name is that of one research organisation. "Institute of Computer Science" is not, even if
// a record bears it: many organisations have a department of that name.
func distinctive(name string) bool {
	words := strings.Fields(name)
	hasOwnWord := slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(departmentWords, word) })
	return hasOwnWord && len(words) > 1 && len(name) <= longestName && latin.MatchString(name) && research.MatchString(name)
}

// endingTells reports whether the domain needs no entry, since its ending gives the country.
func endingTells(domain, country string) bool {
	ending := domain[strings.LastIndexByte(domain, '.')+1:]
	return len(ending) <= countryCodeLength || (ending == "edu" && country == "US")
}

// A tally counts, for each place, the records that put it in each country.
type tally map[string]map[string]int

func (t tally) add(place, country string) {
	if t[place] == nil {
		t[place] = map[string]int{}
	}
	t[place][country]++
}

func (t tally) settled(leastRecords int) map[string]string {
	countries := map[string]string{}
	for place, records := range t {
		total := 0
		for _, n := range records {
			total += n
		}
		for country, n := range records {
			if n >= leastRecords && float64(n)/float64(total) >= leastAgreement {
				countries[place] = country
			}
		}
	}
	return countries
}
