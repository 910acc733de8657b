package bib

import (
	"regexp"
	"testing"

	"pgregory.net/rapid"
)

func TestKey(t *testing.T) {
	for _, c := range []struct{ title, author, want string }{
		{"KiteNet: Flying Convolutions", "Ada Okafor", "okafor-kitenet"},
		{"Kitenet: flying convolutions, revised", "A. Okafor", "okafor-kitenet"},
		{"KiteNet++: Higher Still", "Ada Okafor", "okafor-kitenetpp"},
		{"On the Drift of Kites in a Steady Wind at Night", "Søren Løkke", "lokke-drift-kites-steady-wind-night"},
		{"Position: Kites Are Enough", "Jana Müller", "muller-position-kites-enough"},
		{"Zorb-2 Technical Report", "", "zorb-2-technical-report"},
	} {
		if got := Key(c.title, []string{c.author}); got != c.want {
			t.Errorf("Key(%q, %q) = %q, want %q", c.title, c.author, got, c.want)
		}
	}
	if Key("风筝", nil) == Key("气球", nil) {
		t.Error("two titles in another script share a key")
	}
}

func TestAnyKeyIsSafeInLaTeX(t *testing.T) {
	safe := regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
	rapid.Check(t, func(t *rapid.T) {
		if key := Key(rapid.String().Draw(t, "title"), []string{rapid.String().Draw(t, "author")}); !safe.MatchString(key) {
			t.Fatalf("the key is %q", key)
		}
	})
}
