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
	"io"
	"log"
	"maps"
	"os"
	"slices"
	"strings"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: go run ./tools/countries ORGANISATIONS.jsonl... > places.tsv.gz")
	}
	places := newGazetteer()
	for _, file := range os.Args[1:] {
		if err := readOrganisations(file, places); err != nil {
			log.Fatal(err)
		}
	}
	if err := writeTable(os.Stdout, places.settled()); err != nil {
		log.Fatal(err)
	}
}

func readOrganisations(file string, places gazetteer) error {
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	for line := range strings.Lines(string(data)) {
		var o organisation
		if err := json.Unmarshal([]byte(line), &o); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		places.add(o)
	}
	return nil
}

// writeTable writes a compressed line for each place, with its country after a tab.
func writeTable(w io.Writer, countries map[string]string) error {
	out := gzip.NewWriter(w)
	for _, place := range slices.Sorted(maps.Keys(countries)) {
		if _, err := fmt.Fprintf(out, "%s\t%s\n", place, countries[place]); err != nil {
			return err
		}
	}
	return out.Close()
}
