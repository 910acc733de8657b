package analysis

import (
	"slices"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
)

func TestAnOriginThatIsNotLoadedTakesTheSceneOfItsEarliestUsers(t *testing.T) {
	origin := invent.New("Zorb: folding at scale", "Alpha", 2015, "US", "")
	var users []*invent.Paper
	for i, year := range []int{2015, 2015, 2015, 2017, 2017, 2017, 2017} {
		field := map[int]string{2015: "Pix", 2017: "Text"}[year]
		p := invent.New("A study of "+invent.Word(i), invent.Word(i), year, "CN", "")
		users = append(users, p.Uses("method", "Zorb", origin).Uses("dataset", field+"Set").Uses("metric", field+"Gain"))
	}
	q := built(t, Options{SceneClusters: 2, MetricClusters: 2}, users...)
	methods, err := q.MethodInfluence(t.Context())
	check(t, err)
	sameAnswer(t, "the influence", [][]any{{"Zorb", 4.0, true}}, methods.Select("method", "degree", "inferred").Rows)

	const leftOut = "Left out, since the origin is not loaded or has no known country: " +
		"1 of 1 effective method with a sure origin (100%). Most used: Zorb."
	countries, err := q.Countries(t.Context(), Counting{})
	check(t, err)
	routes, err := q.SpreadBetweenCountries(t.Context())
	check(t, err)
	if !slices.Contains(countries.Notes, leftOut) || !slices.Contains(routes.Notes, leftOut) {
		t.Errorf("got the notes %q and %q, want %q in both", countries.Notes, routes.Notes, leftOut)
	}
}
