package country

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"io"
	"strings"
	"sync"
)

var (
	// Made by tools/countries. NOTICE credits its sources.
	//go:embed places.tsv.gz
	derived []byte
	// Short names that the registries lack. A company counts at its seat.
	//go:embed known.tsv
	known string
)

// places maps "o organisation", "c city" and "d domain" to a country.
var places = sync.OnceValue(func() map[string]string {
	unpacked, err := gzip.NewReader(bytes.NewReader(derived))
	if err != nil {
		panic(err)
	}
	table, err := io.ReadAll(unpacked)
	if err != nil {
		panic(err)
	}
	all := map[string]string{}
	for line := range strings.Lines(string(table)) {
		key, code, _ := strings.Cut(strings.TrimSpace(line), "\t")
		all[key] = code
	}
	for line := range strings.Lines(known) {
		code, list, _ := strings.Cut(strings.TrimSpace(line), "\t")
		for name := range strings.SplitSeq(list, "|") {
			all["o "+name] = code
		}
	}
	return all
})

// These return the country of an organisation or a city, given as folded words, and of an internet domain; or "".

func organisation(phrase string) string { return places()["o "+phrase] }
func city(phrase string) string         { return places()["c "+phrase] }
func domain(host string) string         { return places()["d "+host] }
