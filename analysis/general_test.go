package analysis

import (
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/analysis/internal/report"
	"github.com/markergraph/markergraph/internal/testing/invent"
)

// rivals returns three papers of 2020 that use a general term. The first introduces it and two methods, and the others compare with one.
func rivals() []*invent.Paper {
	first := invent.New("A first study", "First", 2020, "US", "").General("folding machine").Uses("dataset", "FoldSet")
	first.Mention("method", "ZorbNet", "methodology", "proposed").Mention("method", "ZorbNet", "experiment", "compared")
	papers := []*invent.Paper{first}
	for i := range 2 {
		p := invent.New("A study of "+invent.Word(i), invent.Word(i), 2020, "US", "").General("folding machine", first)
		p.Mention("method", "ZorbNet", "experiment", "compared", first).Uses("method", "QuuxNet", first).Uses("dataset", "FoldSet")
		papers = append(papers, p)
	}
	return papers
}

func TestGeneralTermsAreFoundButNotCounted(t *testing.T) {
	q := built(t, Options{}, rivals()...)
	all := q
	all.General = true
	listed := func(answer any, err error) bool {
		check(t, err)
		return slices.ContainsFunc(rowsOf[struct{ Name string }](t, answer), func(r struct{ Name string }) bool {
			return r.Name == "folding machine"
		})
	}
	if listed(q.Top(t.Context())) || listed(q.With(t.Context(), "FoldSet", false)) {
		t.Error("a ranking holds the general term")
	}
	if !listed(all.Top(t.Context())) || !listed(all.With(t.Context(), "FoldSet", false)) || !listed(q.Trace(t.Context(), "folding machines")) {
		t.Error("the general term is missing where it was asked for")
	}
	users, err := q.Papers(t.Context(), "folding machine")
	check(t, err)
	if len(users.Rows) != 3 || !strings.Contains(users.Notes[0], "general term") {
		t.Errorf("%d papers, and the notes %q", len(users.Rows), users.Notes)
	}
	type rate struct{ Methods, IntroducingPapers int }
	rates, err := q.Countries(t.Context(), Counting{})
	check(t, err)
	if got := rowsOf[rate](t, rates); !slices.Equal(got, []rate{{Methods: 2, IntroducingPapers: 1}}) {
		t.Errorf("got %+v", got)
	}
	r, err := report.Make(t.Context(), q, Reporting{})
	check(t, err)
	for _, m := range r.Page.Markers {
		for _, with := range m.With {
			if r.Page.Markers[with.Marker].General {
				t.Errorf("the report lists the general term under %s", m.Name)
			}
		}
	}
}

func TestAPapersOwnMethodIsNoBaseline(t *testing.T) {
	q := built(t, Options{}, rivals()...)
	type baseline struct {
		Name   string
		Papers int
	}
	with, err := q.With(t.Context(), "FoldSet", true)
	check(t, err)
	yearly, err := q.Baselines(t.Context())
	check(t, err)
	for _, answer := range []any{with, yearly} {
		if got := rowsOf[baseline](t, answer); !slices.Equal(got, []baseline{{Name: "ZorbNet", Papers: 2}}) {
			t.Errorf("got %+v", got)
		}
	}
}
