package report

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
)

func TestALargeReportTrimsTheCandidatesOfLittleUsedMarkers(t *testing.T) {
	all := []Candidate{{Work: 1, Votes: 5}, {Work: 0, Votes: 2}, {Work: 2, Votes: 1}}
	for _, c := range []struct {
		papers, want int
		small        bool
	}{{papers: 9, want: 2}, {papers: 10, want: 3}, {papers: 9, small: true, want: 3}} {
		works := newNumbering()
		works.place("named before")
		stored := storedMarker{
			Name: "Eye-Net", Lookup: "eyenet eyenetwork", Papers: c.papers, Years: []int{2019, 2020}, PapersByYear: []int{4, 5},
			Candidates: []string{"best", "named before", "third"}, CandidateVotes: []int{5, 2, 1},
		}
		want := Marker{
			Name: "Eye-Net", Lookup: []string{"eyenetwork"}, Papers: c.papers, Candidates: all[:c.want],
			Years: []YearCount{{Year: 2019, Papers: 4}, {Year: 2020, Papers: 5}},
		}
		if diff := cmp.Diff(want, stored.shown(works, c.small)); diff != "" {
			t.Errorf("%+v: %s", c, diff)
		}
	}
}

func TestCoUseAndRings(t *testing.T) {
	const method, first, later, often, once, unsure = 0, 1, 2, 3, 4, 5
	paper := func(year int, markers ...int32) (p user) {
		for _, m := range markers {
			p.uses = append(p.uses, sparse.Entry{At: m, Value: 1})
		}
		p.year = year
		return p
	}
	papers := []user{
		paper(0, method, later), paper(2015, method, first, once), paper(2017, method, first, later, often, unsure),
		paper(2018, method, often, first), paper(2019, method, often, first),
	}
	shared := []CoUse{{Marker: first, Papers: 4}, {Marker: often, Papers: 3}, {Marker: later, Papers: 2}}
	// A paper with no year, and a dataset that is not effective, are in no ring.
	wantRings := []Ring{{Year: 2015, Count: 1, Datasets: []int{first}}, {Year: 2017, Count: 2, Datasets: []int{often, later}}}
	for small, wantWith := range map[bool][]CoUse{
		false: shared,
		true:  slices.Concat(shared, []CoUse{{Marker: once, Papers: 1}, {Marker: unsure, Papers: 1}}),
	} {
		markers := []Marker{
			method: {Kind: "method", Status: "clear"}, unsure: {Kind: "method", Status: "one vote"},
			first: {Kind: "dataset", Papers: 4}, later: {Kind: "dataset", Papers: 2},
			often: {Kind: "dataset", Papers: 3}, once: {Kind: "dataset", Papers: 1},
		}
		addCoUse(markers, papers, small)
		if diff := cmp.Diff(wantWith, markers[method].With) + cmp.Diff(wantRings, markers[method].Rings); diff != "" {
			t.Errorf("small %v: %s", small, diff)
		}
		if markers[unsure].Rings != nil {
			t.Error("a method with no sure origin has rings")
		}
	}
}
