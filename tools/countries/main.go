// Command countries derives the table that places affiliations and e-mail domains.
//
//	go run ./tools/countries organisations.jsonl university-domains.jsonl > extract/internal/country/places.tsv.gz
//
// NOTICE names the two sources.
package main

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"log"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/text/names"
)

type organisation struct {
	Name, Country, City string
	Aliases, Domains    []string
}

// tally counts, for each key, the records that place it in each country.
type tally map[string]map[string]int

func (t tally) add(key, country string, weight int) {
	if t[key] == nil {
		t[key] = map[string]int{}
	}
	t[key][country] += weight
}

// settled returns the keys that have enough weight, four fifths of it in one country.
func (t tally) settled(least int) map[string]string {
	places := map[string]string{}
	for key, countries := range t {
		total := 0
		for _, n := range countries {
			total += n
		}
		for country, n := range countries {
			if n >= least && 5*n >= 4*total {
				places[key] = country
			}
		}
	}
	return places
}

var (
	branch   = regexp.MustCompile(` \(.*\)$`)
	latin    = regexp.MustCompile(`^[a-z0-9 ]+$`)
	research = regexp.MustCompile(`univ|institu|istitut|college|polyt|politec|academy|school|ecole|hochschule|laborator|research|\bai\b`)
	// Many organisations have a department of such a name, so a record that bears it places nothing.
	department = regexp.MustCompile(`^((national|state|key|graduate|advanced|applied|technical|engineering|research|science|sciences|technology|computer|` +
		`information|data|artificial|intelligence|intelligent|systems|ai|robotics|vision|medical|automation|computing|informatics|mathematics|physics|` +
		`electronics|software|university|institute|school|college|center|centre|laboratory|lab|academy|department|of|for|and|the|in)( |$))+$`)
)

func key(name string) string {
	return strings.TrimPrefix(strings.Join(names.Words(branch.ReplaceAllString(name, "")), " "), "the ")
}

func main() {
	organisations, cities, domains := tally{}, tally{}, tally{}
	for _, file := range os.Args[1:] {
		data, err := os.ReadFile(file)
		if err != nil {
			log.Fatal(err)
		}
		for line := range strings.Lines(string(data)) {
			var o organisation
			if err := json.Unmarshal([]byte(line), &o); err != nil {
				log.Fatalf("%s: %v", file, err)
			}
			for _, name := range append(o.Aliases, o.Name) {
				if k := key(name); latin.MatchString(k) && research.MatchString(k) && strings.Contains(k, " ") && len(k) < 60 && !department.MatchString(k) {
					organisations.add("o "+k, o.Country, 1)
				}
			}
			if k := key(o.City); len(k) > 3 && latin.MatchString(k) {
				cities.add("c "+k, o.Country, 1)
			}
			for _, domain := range o.Domains {
				if suffix := domain[strings.LastIndexByte(domain, '.')+1:]; len(suffix) > 2 && (suffix != "edu" || o.Country != "US") && research.MatchString(key(o.Name)) {
					domains.add("d "+domain, o.Country, 1)
				}
			}
		}
	}
	places := organisations.settled(1)
	maps.Copy(places, cities.settled(6))
	maps.Copy(places, domains.settled(1))
	var table strings.Builder
	for _, k := range slices.Sorted(maps.Keys(places)) {
		fmt.Fprintf(&table, "%s\t%s\n", k, places[k])
	}
	out := gzip.NewWriter(os.Stdout)
	if _, err := out.Write([]byte(table.String())); err != nil {
		log.Fatal(err)
	}
	if err := out.Close(); err != nil {
		log.Fatal(err)
	}
}
