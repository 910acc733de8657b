package markers

import (
	"fmt"
	"slices"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
)

// proposals gives each proposal with its work's title.
func proposals(r Result) string {
	var all []string
	for w, naming := range r.Namings {
		for _, p := range naming.Proposals {
			all = append(all, fmt.Sprint(w.Title, p))
		}
	}
	slices.Sort(all)
	return fmt.Sprint(all)
}

func TestWhatSpeaksForACandidate(t *testing.T) {
	titled := func(title string) *invent.Paper { return invent.New(title, "Alpha", 2015, "", "") }
	inside := titled("Let us fold with ZorbNet50")
	for want, groups := range map[string][]group{
		"[]": {method(11, "ZorbNet"), method(1, "ZorbNet-50", inside), method(1, "Quux", alpha).claiming()},

		"[ZorbNets: folds{method:zorbnet 2 false false}]":            {method(1, "ZorbNet", titled("ZorbNets: folds"))},
		"[Let us fold with ZorbNet50{method:zorbnet 1 false false}]": {method(10, "ZorbNet"), method(1, "ZorbNet-50", inside)},
		"[User Aaq{method:zorbnet 0 true false}]":                    {method(1, "ZorbNet").claiming()},
	} {
		if got := proposals(link("", groups...)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestATitleInTheBibliographyVotesWhereTheTextDoesNot(t *testing.T) {
	titled := invent.New("Zorb: folding", "Alpha", 2015, "", "")
	for _, c := range []struct {
		g     group
		votes string
	}{
		{method(1, "Zorbs").knowing(titled), "[Zorb: folding]"},
		{method(1, "Zorb", beta).knowing(titled), "[Another invented work]"},
		{method(1, "Zorb").claiming().knowing(titled), "[]"},
		{using(1, "task", "Zorb").knowing(titled), "[]"},
		{method(1, "Zorb", invent.New("User Aaq", "Aaq", 2020, "", "")), "[]"}, // itself
		{method(1, "Zorb", invent.New("", "Nobody", 2020, "", "")), "[]"},
	} {
		var voted []string
		for w, naming := range link("", c.g).Namings {
			for v := range naming.Votes() {
				voted = append(voted, w.Source.References[v.Reference].Title)
			}
		}
		if got := fmt.Sprint(voted); got != c.votes {
			t.Errorf("got %s, want %s", got, c.votes)
		}
	}
}

func TestSomeVotersOfEachCandidateAreKept(t *testing.T) {
	if m := link("", method(31, "zorb", alpha), method(2, "zorb", beta), method(1, "zorb")).Markers[0]; len(m.Voters) != 32 {
		t.Errorf("got %d voters", len(m.Voters))
	}
}
