package analysis

import (
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
)

func TestAPrintedVenueIsNotExplainedByANearOne(t *testing.T) {
	const printed = "International Conference on Machine Learning and Smoke"
	q := built(t, Options{Seed: 1}, invent.New("At the small one", "One", 2020, "", printed), invent.New("At ICML", "Two", 2020, "", "ICML"))
	for venue, want := range map[string]string{printed: "At the small one", "International Conference on Machine Learning": "At ICML"} {
		papers, err := q.VenuePapers(t.Context(), venue, Counting{})
		if err != nil || len(papers.Rows) != 1 || papers.Rows[0].Title != want {
			t.Errorf("%s: got %v, %v", venue, papers, err)
		}
	}
}

// A paper that introduces something gets cited, and so gets a venue from its citers. Its uncited neighbours get none.
func TestAVenueThatOnlyCitingPapersGiveCountsInNoRate(t *testing.T) {
	origin := invent.New("Zorb: folding at scale", "Alpha", 2018, "US", "").Uses("method", "Zorb")
	papers := []*invent.Paper{origin, invent.New("Older than the period", "Delta", 2010, "US", "")}
	for _, author := range []string{"Beta", "Gamma"} {
		user := invent.New("Folding by "+author, author, 2019, "US", "CVPR").Uses("method", "Zorb", origin)
		user.References[0].Venue = "Computer Vision and Pattern Recognition"
		papers = append(papers, user)
	}
	q := built(t, Options{Seed: 1}, papers...)
	q.From = 2018
	rates, err := q.Venues(t.Context(), Counting{})
	check(t, err)
	sameAnswer(t, "the rows", [][]any{{"CVPR", int64(2), 0.0}}, rates.Select("venue", "papers", "introducing_share").Rows)
	sameAnswer(t, "the caveats", []string{
		"Left out for lack of a venue: 1 of 3 papers.",
		"That includes 1 whose venue only citing papers give. Those are the cited ones, so they would raise every figure.",
		"Left out, since the origin is not loaded or has no known venue: 1 of 1 effective method with a sure origin (100%). Most used: Zorb.",
	}, rates.Caveats)
	behind, err := q.VenuePapers(t.Context(), "CVPR", Counting{})
	check(t, err)
	sameAnswer(t, "the papers behind the row", 2, len(behind.Rows))
}

func TestAJournalsFullAndShortNamesAreOneVenue(t *testing.T) {
	const full = "Journal of Smoke Engineering"
	q := built(t, Options{Seed: 1}, invent.New("In full", "One", 2020, "", full), invent.New("In short", "Two", 2020, "", "J. Smoke Eng."))
	rates, err := q.Venues(t.Context(), Counting{})
	check(t, err)
	sameAnswer(t, "the rows", [][]any{{full, int64(2)}}, rates.Select("venue", "papers").Rows)
}
