package analysis

import (
	"testing"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/testing/invent"
)

func TestSectorsCountFirstAuthorsOrAllInParts(t *testing.T) {
	firm := extract.Institution{Name: "Kite", Sector: extract.Industry, First: true}
	college := extract.Institution{Name: "Kite College", Country: "NO", Sector: extract.Academia}
	firstAtCollege := college
	firstAtCollege.First = true
	origin := invent.New("Zorb: folding at scale", "Alpha", 2018, "US", "").Uses("method", "Zorb")
	origin.Institutions = []extract.Institution{firm, college}
	user := invent.New("Folding by Beta", "Beta", 2019, "US", "").Uses("method", "Zorb", origin)
	user.Institutions = []extract.Institution{firstAtCollege}
	q := built(t, Options{Seed: 1}, origin, user, invent.New("Folding by Gamma", "Gamma", 2019, "US", "").Uses("method", "Zorb", origin))

	rates, err := q.Sectors(t.Context(), Counting{})
	check(t, err)
	want := [][]any{{"industry", int64(1), int64(1)}, {"academia", int64(1), int64(0)}}
	sameAnswer(t, "by first authors", want, rates.Select("sector", "papers", "methods").Rows)
	sameAnswer(t, "the caveats", []string{"Left out for lack of the first author's sector: 1 of 3 papers."}, rates.Caveats)

	inParts := Counting{Authors: "fractional"}
	rates, err = q.Institutions(t.Context(), inParts)
	check(t, err)
	want = [][]any{{"Kite College", 1.5, 0.5}, {"Kite", 0.5, 0.5}}
	sameAnswer(t, "in parts", want, rates.Select("institution", "papers", "methods").Rows)
	behind, err := q.InstitutionPapers(t.Context(), "kite", inParts)
	check(t, err)
	sameAnswer(t, "behind a row", [][]any{{origin.Title, 0.5}}, behind.Select("title", "weight").Rows)
}
