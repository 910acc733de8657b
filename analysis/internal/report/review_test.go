package report

import (
	"slices"
	"testing"
)

func TestReviewListsWhatLeadsOrWould(t *testing.T) {
	rows := []Row{
		{Rank: 1, Method: "checked leader", Scaled: 5, Checked: true}, {Rank: 1, Method: "leader", Scaled: 5},
		{Rank: 3, Method: "third", Scaled: 6}, {Method: "low", Scaled: 4, Note: "doubtful"},
		{Method: "outlier", Scaled: 1, Note: "outlier"}, {Method: "high", Scaled: 7, Note: "doubtful"},
	}
	for lower, want := range map[bool][]string{true: {"low", "leader"}, false: {"high", "leader"}} {
		var got []string
		doubtful, leaders := worthChecking(Board{Lower: lower, Rows: rows})
		for _, r := range slices.Concat(doubtful, leaders) {
			got = append(got, r.Method)
		}
		if !slices.Equal(got, want) {
			t.Errorf("where lower is better is %v: got %q, want %q", lower, got, want)
		}
	}
}
