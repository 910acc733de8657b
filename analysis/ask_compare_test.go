package analysis

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/analysis/internal/report"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/testing/invent"
)

func expectRows(t *testing.T, answer *graph.Table, rows, note string) {
	t.Helper()
	if got := fmt.Sprint(answer.Rows); got != rows || !strings.Contains(strings.Join(answer.Notes, " "), note) {
		t.Errorf("got  %s\nwant %s\nwith the notes %q", got, rows, answer.Notes)
	}
}

func TestCompareAndMatrix(t *testing.T) {
	q := built(t, Options{}, library()...)
	answer, err := q.Compare(t.Context(), "gliding", "/air/a.pdf", "QuuxNet")
	check(t, err)
	expectRows(t, answer.Select("paper", "year", "proposes", "baselines", "datasets", "metrics", "key"),
		"[[QuuxNet: Gliding 2019 [QuuxNet] [ZorbNet] [WindSet FoldSet] [mAP] beta-quuxnet] "+
			"[ZorbNet: Folding Kites 2018 [ZorbNet] [] [FoldSet] [mAP] alpha-zorbnet]]", "")
	if _, err := q.Compare(t.Context(), "gliding", "volcanoes"); err == nil {
		t.Error("a table lacks a paper that was named, and nothing says so")
	}

	q.Filter = &Filter{In: []string{"/air"}, NoSurveys: true}
	answer, err = q.Compare(t.Context(), "sailing", "gliding")
	check(t, err)
	expectRows(t, answer.Select("paper"), "[[QuuxNet: Gliding]]", "not among those that are chosen: 1 of 2")
	matrix, err := q.Matrix(t.Context(), "dataset", 0)
	check(t, err)
	expectRows(t, matrix.Select("year", "FoldSet", "WindSet"), "[[2018 true false] [2019 true true]]", "Chosen: 2 of 5")

	q.Filter, q.Limit = nil, 4
	matrix, err = q.Matrix(t.Context(), "dataset", 1)
	check(t, err)
	if !slices.Equal(matrix.Columns, []string{"paper", "year", "WindSet", "key", "id"}) || matrix.Omitted != 1 {
		t.Errorf("the columns are %q, and %d rows are omitted", matrix.Columns, matrix.Omitted)
	}
}

func TestCodeIsOnCardsComparisonsAndOwnRows(t *testing.T) {
	q := built(t, Options{}, library()...)
	answer, err := q.Compare(t.Context(), "gliding", "sailing")
	check(t, err)
	expectRows(t, answer.Select("code"), "[[[https://code.example/beta/quuxnet]] [[]]]", "")
	card, err := q.Paper(t.Context(), "gliding")
	check(t, err)
	expectRows(t, card.Header.Select("code"), "[[[https://code.example/beta/quuxnet]]]", "")
	q.Filter = &Filter{WithCode: true}
	board, err := q.Leaderboard(t.Context(), "FoldSet", Ranking{})
	check(t, err)
	expectRows(t, board.Select("method", "code"), "[[QuuxNet [https://code.example/beta/quuxnet]] [ZorbNet []]]", "")
}

func TestTwoPapersNeverShareAKey(t *testing.T) {
	q := built(t, Options{}, invent.New("Kite: Folding Paper", "Alpha", 2018, "", ""), invent.New("Kite: Winds at Sea", "Alpha", 2021, "", ""))
	var keys []string
	for _, name := range []string{"folding", "winds"} {
		answer, err := q.Compare(t.Context(), name)
		check(t, err)
		keys = append(keys, column(answer, "key"))
	}
	r, err := report.Make(t.Context(), q, Reporting{})
	check(t, err)
	sameAnswer(t, "the key in the report", keys[0], detailsAt[report.PaperDetails](t, r.Parts[:1], 1).CiteKey)
	sameAnswer(t, "the key in the report", keys[1], detailsAt[report.PaperDetails](t, r.Parts[:1], 0).CiteKey)
	if slices.Sort(keys); !slices.Equal(keys, []string{"alpha-kite", "alpha-kite-2"}) {
		t.Errorf("the keys are %q", keys)
	}
}

func TestTrend(t *testing.T) {
	q := built(t, Options{}, library()...)
	answer, err := q.Trend(t.Context(), "", "FoldSet", "NoSuchNet", "foldset")
	if _, unknown := errors.AsType[*UnknownError](err); !unknown {
		t.Fatalf("an unknown name gives %v", err)
	}
	expectRows(t, answer.Table(), "[[FoldSet 2018 1 1 1 dataset] [FoldSet 2019 1 2 0.5 dataset] [FoldSet 2020 0 1 0 dataset]]",
		"a year: 1 of 5")

	answer, err = q.Trend(t.Context(), "country", "FoldSet")
	check(t, err)
	expectRows(t, answer.Select("country", "year", "papers", "of"), "[[US 2018 1 1] [US 2019 0 1] [CN 2019 1 1]]", "a country: 1 of 5")
	if svg, err := TrendSVG(answer); err != nil || !strings.Contains(svg, ">FoldSet, CN<") {
		t.Errorf("the drawing gives %v:\n%s", err, svg)
	}

	q.Filter, q.From = &Filter{NoSurveys: true}, 2019
	answer, err = q.Trend(t.Context(), "venue", "WindSet")
	check(t, err)
	expectRows(t, answer.Select("venue", "year", "papers", "of"), "[[ACL 2020 1 1] [CVPR 2019 1 1]]", "Chosen: 2 of 5")
}
