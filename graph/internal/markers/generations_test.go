package markers

import (
	"slices"
	"testing"
)

func TestALaterGenerationDoesNotBorrowAnOrigin(t *testing.T) {
	for silent, want := range map[int]int{6: 2, 7: 0} {
		r := link("", method(5, "ZQ-3", alpha), method(2, "ZQ-3.5", alpha), method(silent, "ZQ-3.5"))
		if len(r.Markers) != 2 || len(r.Markers[0].Voters) != 5 || len(r.Markers[1].Voters) != want {
			t.Errorf("with %d papers that cite nothing: got %s, want %d voters for the second", silent, summary(r), want)
		}
	}
}

func TestAClaimToWhatThePaperCitesIsVoid(t *testing.T) {
	claimer := method(1, "ZorbNet").claiming().knowing(alpha)
	for votes, want := range map[int]bool{2: true, 3: false} {
		claims := false
		for _, n := range link("", claimer, method(votes, "ZorbNet", alpha)).Namings {
			claims = claims || slices.ContainsFunc(n.Proposals, func(p Proposal) bool { return p.Claim })
		}
		if claims != want {
			t.Errorf("against %d votes: the claim holds is %v", votes, claims)
		}
	}
}
