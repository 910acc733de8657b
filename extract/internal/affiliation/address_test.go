package affiliation

import (
	"strings"
	"testing"
)

func TestInAddress(t *testing.T) {
	for text, want := range map[string]string{
		"Invented University of Hong Kong, Shenzhen, China":      "CN",
		"Invented University, Hong Kong SAR, China":              "HK",
		"Invented College, Lebanon, USA":                         "US",
		"Plume Works, Santa Fake, CA 94000":                      "US",
		"Plume Works, Singapore 639000; Haze Institute, Norway.": "SG NO",
		"Ada Phantom, MD, China Plume Works":                     "",
	} {
		if got := strings.Join(inAddress(text), " "); got != want {
			t.Errorf("%q is in %q, want %q", text, got, want)
		}
	}
}
