package markers

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
)

// proposals gives each proposal with its work's title.
func proposals(r linked) string {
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

func TestALaterPaperOfTheSameAuthorsDidNotCoinTheName(t *testing.T) {
	first := invent.New("Zorb: folding at home", "Alpha", 2015, "", "")
	later := invent.New("Zorb: a large study of paper and its creases", "Alpha", 2017, "", "")
	const want = "[Zorb: a large study of paper and its creases{method:zorb 1 false false} Zorb: folding at home{method:zorb 2 false false}]"
	if got := proposals(link("", method(2, "Zorb", first), method(2, "Zorb", later))); got != want {
		t.Errorf("got %s", got)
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

func TestWeights(t *testing.T) {
	for p, want := range map[Proposal][2]float64{ // without votes, and with ten
		{}:                               {0, 10},
		{Pinned: true}:                   {0, 10},
		{Title: InTitle}:                 {0, 13},
		{Title: OpensTitle}:              {0, 18},
		{Claim: true}:                    {0.6, 20.6},
		{Claim: true, Title: InTitle}:    {1.6, 24.6},
		{Claim: true, Title: OpensTitle}: {2.6, 30.6},
	} {
		if none, ten := p.Weight().With(0), p.Weight().With(10); math.Abs(none-want[0])+math.Abs(ten-want[1]) > 1e-9 {
			t.Errorf("%+v weighs %v and %v, want %v", p, none, ten, want)
		}
	}
}

func TestAHomonymIsNamedAfterItsWeightiestCandidate(t *testing.T) {
	first := method(9, "ZQF", alpha).defining(folding)
	second := func(papers int, cited ...*invent.Paper) group {
		return method(papers, "ZQF", cited...).defining(filtered)
	}
	titled := invent.New("ZQF: filtering", "Delta", 2018, "", "")
	check(t, "ZQF 9 | ZQF (Delta 2018) 5", first, second(3, beta), second(2, titled))
	check(t, "ZQF 9 | ZQF (Beta 2017) 6", first, second(4, beta), second(2, titled))
	check(t, "ZQF 9 | ZQF (Beta 2017) 2", first, second(1, beta), second(1).claiming())
	check(t, "ZQF 9 | ZQF (Gamma 2016) 2", first, second(1, beta), second(1, gamma))
	check(t, "ZQF 9 | ZQF (Beta 2017) 2", first, second(1, beta), second(1, invent.New("An undated work", "Delta", 0, "", "")))
}

func TestNobodyProposesWhatIsEstablished(t *testing.T) {
	for votes, want := range map[int]int{establishedVotes - 1: 1, establishedVotes: 0} {
		proposing := 0
		for _, naming := range link("", method(votes, "zorb folding", alpha), method(1, "zorb folding").claiming()).Namings {
			for u := range naming.Uses() {
				if u.Role() == Proposed {
					proposing++
				}
			}
		}
		if proposing != want {
			t.Errorf("with %d votes for an older work, %d papers propose it, want %d", votes, proposing, want)
		}
	}
}
