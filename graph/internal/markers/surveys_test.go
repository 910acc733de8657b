package markers

import (
	"fmt"
	"slices"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
)

// voted gives the titles that a marker has votes for, once each.
func voted(r linked, key string) string {
	var titles []string
	for w, naming := range r.Namings {
		for v := range naming.Votes() {
			if v.Marker == key {
				titles = append(titles, w.Source.References[v.Reference].Title)
			}
		}
	}
	slices.Sort(titles)
	return fmt.Sprint(slices.Compact(titles))
}

func TestASurveyIsNoRival(t *testing.T) {
	survey := invent.New("Folds: a survey", "Delta", 2019, "", "")
	subject := invent.New("A survey of ZAG", "Delta", 2019, "", "")
	for _, c := range []struct {
		want   string
		groups []group
	}{
		{"[The first invented work]", []group{method(2, "ZAG", alpha), method(2, "ZAG", survey)}},
		{"[The first invented work]", []group{method(1, "ZAG", alpha, survey)}},
		{"[The first invented work]", []group{method(1, "ZAG", alpha), method(5, "ZAG", subject)}},
		{"[]", []group{method(1, "ZAG", survey)}},
		{"[Folds: a survey The first invented work]", []group{method(1, "ZAG", alpha), method(2, "ZAG", survey)}},
	} {
		if got := voted(link("", c.groups...), "method:zag"); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}
