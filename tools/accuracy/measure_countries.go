package main

import (
	"context"
	"strings"
)

func init() {
	register(measure{name: "countries", about: "the authors' countries, against gold/countries.csv", run: measureCountries})
}

func measureCountries(ctx context.Context, l *lab, r *report) error {
	papers, err := l.labelledPapers(ctx, r, "gold/countries.csv", "countries")
	if err != nil {
		return err
	}
	var all overlap
	var first share
	for _, p := range papers {
		wanted := countrySet(strings.Split(p.gold["countries"], ";"))
		if missed, extra := all.add(countrySet(p.Countries), wanted); len(missed)+len(extra) > 0 {
			r.mistake("%s: missed %v, extra %v", p.gold["file"], missed, extra)
		}
		if p.FirstCountry != "" && !first.add(wanted[asFiled(p.FirstCountry)]) {
			r.mistake("%s: the first author's %s is not among %v", p.gold["file"], p.FirstCountry, sortedKeys(wanted))
		}
	}
	r.figure("all authors' countries", "%v", all)
	r.figure("first author's among them, where given", "%v", first)
	return nil
}

func countrySet(codes []string) set {
	countries := set{}
	for _, code := range codes {
		countries[asFiled(code)] = true
	}
	return countries
}

// asFiled returns the code under which Paper Copilot files a country or region.
func asFiled(code string) string {
	if code == "HK" || code == "MO" || code == "TW" {
		return "CN"
	}
	return code
}
