// Package country places a paper's authors, by their affiliations and e-mail addresses.
package country

import (
	"bytes"
	"cmp"
	"compress/gzip"
	_ "embed"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/biblio/region"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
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

// Of returns the countries of all authors, and the first author's. If the first author has no
// address of their own, they share the others' country where there is only one.
func Of(d *doc.Document) (all []string, first string) {
	all = []string{}
	for i, a := range d.Authors {
		found := ofAuthor(a)
		if i == 0 && len(found) > 0 {
			first = found[0]
		}
		for _, code := range found {
			if !slices.Contains(all, code) {
				all = append(all, code)
			}
		}
	}
	if len(all) == 1 {
		first = all[0]
	}
	return all, first
}

func ofAuthor(a doc.Author) []string {
	var found []string
	for _, affiliation := range a.Affiliations {
		if region.Name(affiliation.Country) != "" && !strings.Contains(affiliation.Text, "Georgia") {
			found = append(found, affiliation.Country)
		} else {
			found = append(found, InText(affiliation.Text)...)
		}
	}
	mail := ofEmail(a.Email)
	switch at := slices.Index(found, mail); {
	case at > 0:
		found[0], found[at] = mail, found[0]
	case at < 0 && mail != "":
		found = slices.Insert(found, 0, mail)
	case len(found) == 0 && len(a.Affiliations) == 0: // "Google Brain" can be read as an author
		if code := places()["o "+strings.Join(names.Words(a.Name), " ")]; code != "" {
			return []string{code}
		}
	}
	if _, host, isAddress := strings.Cut(a.Email, "@"); len(found) == 0 && isAddress && strings.HasSuffix(host, ".com") {
		return match(names.Words(strings.ReplaceAll(strings.Replace(host, "fb.", "facebook.", 1), ".", " ")), organisation)
	}
	return found
}

// InText returns the countries that an affiliation names or, failing that, those of its organisations or cities.
func InText(affiliation string) []string {
	words := names.Words(strings.NewReplacer(",", " ", ";", " ", "(", " ", ")", " ", "&", " ").Replace(affiliation))
	named := match(words, func(phrase string) string {
		if phrase == "georgia" || phrase == "jersey" || phrase == "jordan" || phrase == "chad" || len(phrase) == 2 && phrase != "uk" {
			return ""
		}
		return cmp.Or(map[string]string{"new mexico": "US"}[phrase], region.Named(phrase))
	})
	if len(named) > 0 {
		return named
	}
	if found := match(words, organisation); len(found) > 0 {
		return found
	}
	return match(words, func(phrase string) string { return places()["c "+phrase] })
}

func organisation(phrase string) string { return places()["o "+phrase] }

// match looks phrases up from left to right, the longest first.
func match(words []string, find func(string) string) []string {
	var found []string
	words = words[:min(len(words), 200)]
	for i := 0; i < len(words); i++ {
		for j := min(len(words), i+8); j > i; j-- {
			if code := find(strings.Join(words[i:j], " ")); code != "" {
				found, i = append(found, code), j-1
				break
			}
		}
	}
	return found
}

// Domains of these countries are sold to the world, and these hosts serve anyone.
var worldwide = token.Set("ai io co me tv cc ml ly gg to fm sh so yahoo hotmail outlook live")

func ofEmail(address string) string {
	_, host, _ := strings.Cut(strings.ToLower(strings.TrimRight(address, " .,;")), "@")
	parts := strings.Split(host, ".")
	suffix := parts[len(parts)-1]
	for i := range parts {
		if code := places()["d "+strings.Join(parts[i:], ".")]; code != "" {
			return code
		}
	}
	switch {
	case len(parts) < 2 || worldwide[suffix] || worldwide[parts[0]] && len(parts[0]) > 2:
		return ""
	case suffix == "edu" || suffix == "gov" || suffix == "mil":
		return "US"
	case len(suffix) == 2:
		return region.Code(suffix)
	}
	return ""
}
