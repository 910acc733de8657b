package region

import "testing"

func TestName(t *testing.T) {
	for code, want := range map[string]string{
		"DE": "Germany", "GB": "United Kingdom", "HK": "Hong Kong",
		"de": "", "DEU": "", "UK": "", "EU": "", "EZ": "", "UN": "", "DD": "", "ZZ": "", "": "",
	} {
		if got := Name(code); got != want {
			t.Errorf("%q: got %q, want %q", code, got, want)
		}
	}
}

func TestCode(t *testing.T) {
	for text, want := range map[string]string{
		"germany": "DE", " de ": "DE", "DEU": "DE", "U.S.A.": "US", "UK": "GB", "P.R. China": "CN", "España": "ES", "South Korea": "KR",
		"Andorra": "AD", "Zimbabwe": "ZW", "New Zealand": "NZ", "Atlantis": "", "EU": "", "": "",
	} {
		if got := Code(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestEveryOtherNameLeadsToACountry(t *testing.T) {
	for name, code := range otherNames {
		if Named(name) != code || Name(code) == "" {
			t.Errorf("%q gives %q, which is %q", name, Named(name), Name(code))
		}
	}
	if got := Named("de"); got != "" {
		t.Errorf("a code is no name, but gives %q", got)
	}
}
