// Package region converts between the names of countries and their ISO 3166 codes.
package region

import (
	"maps"
	"strings"
	"sync"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

// The library takes these codes for countries, but ISO 3166 only reserves them: for GB, the Eurozone and the United Nations.
var reserved = token.Set("UK EZ UN")

// Name returns the English name of a two-letter code, or "" if it is no country's.
func Name(code string) string {
	r, err := language.ParseRegion(code)
	if err != nil || !r.IsCountry() || r.Canonicalize().String() != code || reserved[code] {
		return ""
	}
	name, _, _ := strings.Cut(display.English.Regions().Name(r), " SAR") // "Hong Kong SAR China" would be read as two countries
	return name
}

// otherNames are those that authors write besides the library's, as folded words.
var otherNames = map[string]string{
	"usa": "US", "united states of america": "US", "uk": "GB", "england": "GB", "scotland": "GB", "great britain": "GB", "korea": "KR",
	"republic of korea": "KR", "prc": "CN", "pr china": "CN", "peoples republic of china": "CN", "czech republic": "CZ", "uae": "AE",
	"viet nam": "VN", "russian federation": "RU", "deutschland": "DE", "brasil": "BR", "italia": "IT", "espana": "ES", "macao": "MO",
	"turkiye": "TR", "the netherlands": "NL", "hongkong": "HK",
}

var byName = sync.OnceValue(func() map[string]string {
	all := maps.Clone(otherNames)
	for a := 'A'; a <= 'Z'; a++ {
		for b := 'A'; b <= 'Z'; b++ {
			if code := string([]rune{a, b}); Name(code) != "" {
				all[strings.Join(names.Words(Name(code)), " ")] = code
			}
		}
	}
	return all
})

// Named returns the code of a country's name, given as folded words, or "".
func Named(words string) string { return byName()[words] }

// Code reads a name or a code of two or three letters, in any case. It returns "" for anything else.
func Code(s string) string {
	if code := Named(strings.Join(names.Words(s), " ")); code != "" {
		return code
	}
	if r, err := language.ParseRegion(strings.TrimSpace(s)); err == nil && Name(r.String()) != "" {
		return r.String()
	}
	return ""
}
