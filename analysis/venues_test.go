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
