package collect

import (
	"encoding/json"
	"net/http"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/testing/arxiv"
)

// Days of random announcements, which may be dated up to a week back, and of random failures, also of storing the search.
func TestAFollowedSearchSkipsNothingAndFetchesNothingTwice(t *testing.T) {
	for seed := range 5 {
		followForDays(t, seed)
	}
}

func followForDays(t *testing.T, seed int) {
	down := slices.Repeat([]http.HandlerFunc{arxiv.Status(http.StatusServiceUnavailable, "")}, 100)
	ancient := paper(2, 1)
	ancient.Published = firstDay.AddDate(-1, 0, 0)
	s, into := arxiv.Start(t, paper(0, 1), paper(1, 1), ancient), Folder(t.TempDir())
	c := testClient(t, s)
	followed, _, err := NewCollector(c, nil).Follow(t.Context(), into, Search{Query: "soot", Limit: 1})
	check(t, err)
	revised := []arxiv.Paper{paper(0, 2), paper(1, 2), paper(2, 2)} // only the first is the user's
	for i := range revised {
		revised[i].Published, revised[i].Updated = []arxiv.Paper{paper(0, 1), paper(1, 1), ancient}[i].Published, firstDay.AddDate(0, 0, 1)
	}
	s.Announce(revised...)
	want, today := []string{"2401.00000v1.pdf", "2401.00000v2.pdf"}, firstDay
	for day := range 16 {
		draw := func(most, which int) int { return rapid.IntRange(0, most).Example(seed*1000 + day*10 + which) }
		today = today.AddDate(0, 0, 1+10*draw(3, 0))
		for i := range draw(3, 1) {
			p := paper(len(want)+1, 1)
			p.Published = today.AddDate(0, 0, -draw(7, 2+i))
			s.Announce(p)
			want = append(want, p.ID+"v1.pdf")
		}
		fault := []string{"", "/api/", "/pdf/", "store"}[draw(3, 6)]
		if day == 15 {
			fault = ""
		}
		s.Fail("/api/")
		s.Fail("/pdf/")
		if fault != "" {
			s.Fail(fault, down...)
		}
		next := stored(t, followed)
		if _, err := NewCollector(c, nil).CatchUp(t.Context(), into, &next); (err != nil) != (fault == "/api/") {
			t.Fatalf("seed %d, day %d: %v", seed, day, err)
		}
		if fault != "store" {
			followed = next
		}
	}
	expectPDFs(t, into, want...)
	for _, file := range want {
		if n := s.Served(file[:len(file)-len(".pdf")]); n != 1 || len(followed.Waiting) > 0 {
			t.Errorf("seed %d: %s was sent %d times; waiting: %v", seed, file, n, followed.Waiting)
		}
	}
}

func stored(t *testing.T, s graph.Search) (again graph.Search) {
	data, err := json.Marshal(s)
	check(t, err)
	check(t, json.Unmarshal(data, &again))
	return again
}

func TestAWithdrawnPaperIsGivenUp(t *testing.T) {
	withdrawn := paper(1, 1)
	withdrawn.PDF = nil
	s, into := arxiv.Start(t, withdrawn), Folder(t.TempDir())
	c := NewCollector(testClient(t, s), nil)
	followed, _, err := c.Follow(t.Context(), into, Search{Query: "soot"})
	check(t, err)
	for range 2 * maxRefusals {
		_, err := c.CatchUp(t.Context(), into, &followed)
		check(t, err)
	}
	if n := len(s.Requests("/pdf/")); n != maxRefusals || len(followed.Waiting) > 0 {
		t.Errorf("%d requests; waiting: %v", n, followed.Waiting)
	}
}
