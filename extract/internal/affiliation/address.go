package affiliation

import (
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// americanState is a state's code, with or without a ZIP code. Without one, the codes that are also degrees or countries do not count.
var americanState = pattern.MustCompile(`^(?:(?:A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]|PA|RI|` +
	`S[CD]|T[NX]|UT|V[AT]|W[AIVY]),? \d{5}(?:-\d{4})?|AZ|CA|CT|DC|FL|MI|NC|NJ|NY|OH|PA|TX|VA|WI)$`)

// closing returns the country that a part of an address consists of, postcodes aside, or "".
func closing(part string) string {
	part = strings.Trim(part, " .")
	if americanState.MatchString(part) {
		return "US"
	}
	var words []string
	for _, word := range names.Words(part) {
		if !strings.ContainsFunc(word, unicode.IsDigit) && word != "sar" {
			words = append(words, word)
		}
	}
	return countryName(strings.Join(words, " "))
}

// EndsAddress reports whether a text is a country or an American state, as the last part of an address is.
func EndsAddress(text string) bool { return closing(text) != "" }

// IsPlace reports whether all of a text is the name of a country, a city or an organisation.
func IsPlace(text string) bool {
	phrase := strings.Join(Words(text), " ")
	return countryName(phrase) != "" || organisation(phrase) != "" || city(phrase) != ""
}

// inAddress returns the countries that stand by themselves in an affiliation, between commas. They outweigh those in names:
// The Chinese University of Hong Kong, Shenzhen, China.
func inAddress(affiliation string) (found []string) {
	last := ""
	for part := range strings.FieldsFuncSeq(affiliation, func(r rune) bool { return strings.ContainsRune(",;()", r) }) {
		code := closing(part)
		switch {
		case code == "", code == "CN" && (last == "HK" || last == "MO"):
		case last != "": // a town that has a country's name: Lebanon, USA
			found[len(found)-1] = code
		default:
			found = append(found, code)
		}
		last = code
	}
	return found
}
