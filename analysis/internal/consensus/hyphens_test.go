package consensus

import (
	"testing"

	"github.com/markergraph/markergraph/internal/biblio/bib"
)

func TestASpellingThatNoLinesEndMakesOutweighsOthers(t *testing.T) {
	printed := titled("Gustlevel kites", "Gustlevel kites", "Gustlevel kites", "Gustlevel kites", "Gustlevel kites")
	printed.Own, printed.ByGrobid = &bib.Entry{Title: "Gust-Level Kites"}, true
	inCapitals := titled("Zorb-net: on far kites", "Zorb-net: on far kites", "Zorbnet: on far kites")
	inCapitals.Own, inCapitals.ByGrobid = &bib.Entry{Title: "ZORBNET: ON FAR KITES"}, true
	for want, e := range map[string]Evidence{
		"Gust-Level kites":      printed,
		"On gust-level kites":   titled("On gustlevel kites", "On gustlevel kites", "On gust-level kites"),
		"ZorbNet: kites":        titled("Zorb-Net: kites", "ZorbNet: kites"),
		"Zorbnet2: kites":       titled("Zor-bnet2: kites", "Zorbnet2: kites"),
		"ZORBA: kites":          titled("ZOR-BA: kites", "ZOR-BA: kites", "ZORBA: kites"),
		"Zorbnet: on far kites": inCapitals,
		"Zorbdg: kites":         titled("Zor-bDG: kites", "Zorbdg: kites"),
		"Kites 4-7":             titled("Kites 4-7", "Kites 4-7", "Kites 47"),
		"In- and out-gusts":     titled("In-and out-gusts"),
	} {
		if got := e.Entry().Title; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
