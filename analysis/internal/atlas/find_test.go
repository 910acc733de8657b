package atlas

import (
	"testing"

	"github.com/markergraph/markergraph/internal/biblio/bib"
)

func TestDeliberateCapitalsChooseTheLongFormThatHasThem(t *testing.T) {
	senses := []Sense{{Name: "ZOR", Papers: 100}, {Name: "Zorb-of-Reefs", Papers: 2, Origin: &bib.Entry{}}}
	for typed, want := range map[string]string{"ZoR": "Zorb-of-Reefs", "ZOR": "ZOR", "zor": "ZOR"} {
		if got := typedFirst(senses, typed)[0].Name; got != want {
			t.Errorf("%s finds %s first, want %s", typed, got, want)
		}
	}
}
