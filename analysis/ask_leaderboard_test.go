package analysis

import (
	"fmt"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
)

// scorers returns three papers with scores on FoldSet. The second copies a number of the first, and the third reports it too low.
func scorers() []*invent.Paper {
	first := invent.New("First", "Alpha", 2018, "", "").Uses("dataset", "FoldSet")
	first.Score("ZorbNet (ours)", "FoldSet test", "Hits@10", "81.2").Score("ZorbNet (ours)", "FoldSet", "Hits@1", "40.0")
	second := invent.New("Second", "Beta", 2019, "", "").Uses("dataset", "FoldSet").Uses("dataset", "FoldSet-Pro")
	second.Score("ZorbNet", "FoldSet test", "H@10", "0.812").Score("QuuxNet (ours)", "FoldSet test", "H@10", "0.830")
	second.Score("QuuxNet (ours)", "FoldSet-Pro", "H@10", "0.990").Score("QuuxNet (ours)", "FoldSet", "", "7")
	third := invent.New("Third", "Gamma", 2020, "", "").Uses("dataset", "FoldSet")
	third.Score("ZorbNet", "FoldSet test", "Hits@10", "79.0").Score("FlimNet (ours)", "FoldSet dev", "Hits@10", "84.0")
	return []*invent.Paper{first, second, third}
}

func TestLeaderboard(t *testing.T) {
	q := built(t, Options{}, scorers()...)
	type row struct {
		Rank, Reports, Page int
		Method, Paper, Note string
		Value               float64
	}
	for _, c := range []struct {
		dataset     string
		how         Ranking
		about       string
		rows, notes string
	}{
		{
			dataset: "FoldSet", notes: "for --split: dev (1 paper)",
			rows: "[{1 1 7 QuuxNet Second  0.83} {2 2 7 ZorbNet First others give 79.0 81.2} {3 1 7 ZorbNet Third its own paper gives 81.2 79}]",
		},
		{dataset: "FoldSet", how: Ranking{Metric: "hits at 1"}, rows: "[{1 1 7 ZorbNet First  40}]", notes: "Hits@10 (3 papers)"},
		{dataset: "FoldSet", how: Ranking{Split: "Validation"}, rows: "[{1 1 7 FlimNet Third  84}]", notes: "a metric: 1 score"},
		{dataset: "foldset val", rows: "[{1 1 7 FlimNet Third  84}]", notes: "FoldSet-Pro (1 paper)"},
		{dataset: "FoldSet", how: Ranking{Subset: "pro"}, rows: "[{1 1 7 QuuxNet Second  0.99}]"},
		{dataset: "FoldSet-Pro", rows: "[{1 1 7 QuuxNet Second  0.99}]"},
		{
			dataset: "FoldSet", how: Ranking{Split: "all"}, about: "third",
			rows: "[{1 1 7 FlimNet Third  84} {2 1 7 ZorbNet Third  79}]", notes: "mixes splits",
		},
		{dataset: "FoldSet", about: "volcano", rows: "[]", notes: "The table is empty"},
	} {
		q := Questions{DB: q.DB, Filter: &Filter{About: c.about}}
		answer, err := q.Leaderboard(t.Context(), c.dataset, c.how)
		check(t, err)
		if got := fmt.Sprint(rowsOf[row](t, answer)); got != c.rows || !strings.Contains(strings.Join(answer.Notes, " "), c.notes) {
			t.Errorf("%s %+v: got %s, with the notes %q", c.dataset, c.how, got, answer.Notes)
		}
	}
	_, err := q.Leaderboard(t.Context(), "FoldSet", Ranking{Subset: "2.0"})
	if err == nil || !strings.Contains(err.Error(), "main (3 papers)") {
		t.Errorf("an unknown subset gives %v", err)
	}
}
