package report

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/markergraph/markergraph/analysis/internal/ask"
)

func TestALargeReportTrimsTheCandidatesOfLittleUsedMarkers(t *testing.T) {
	all := []Candidate{{Work: 1, Votes: 5}, {Work: 0, Votes: 2}, {Work: 2, Votes: 1}}
	for _, c := range []struct {
		papers, want int
		small        bool
	}{{papers: 9, want: 2}, {papers: 10, want: 3}, {papers: 9, small: true, want: 3}} {
		works := newNumbering()
		works.place("named before")
		stored := ask.Marker{
			Name: "Eye-Net", Lookup: "eyenet eyenetwork", Papers: c.papers, Years: []int{2019, 2020}, PapersByYear: []int{4, 5},
			Candidates: []string{"best", "named before", "third"}, CandidateVotes: []int{5, 2, 1},
		}
		want := Marker{
			Name: "Eye-Net", Lookup: []string{"eyenetwork"}, Papers: c.papers, Candidates: all[:c.want],
			Years: []ask.YearCount{{Year: 2019, Papers: 4}, {Year: 2020, Papers: 5}},
		}
		if diff := cmp.Diff(want, shownMarker(stored, works, c.small)); diff != "" {
			t.Errorf("%+v: %s", c, diff)
		}
	}
}

func TestALargeReportListsOnlyWhatSeveralPapersUseWithAMarker(t *testing.T) {
	var with []ask.CoUse
	for i, papers := range []int{3, 2, 2, 2, 2, 2, 1} {
		with = append(with, ask.CoUse{Marker: i, Papers: papers})
	}
	for users, want := range map[int]int{3: 5, 9: 6} {
		if got := worthRoom(slices.Clone(with), users); !slices.Equal(got, with[:want]) {
			t.Errorf("with %d users: %v", users, got)
		}
	}
}
