package analysis

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/markergraph/markergraph/internal/testing/invent"
)

func TestTopRanksEachYearFromTheLeadingAlone(t *testing.T) {
	// In 2020, twelve papers use the first of twelve methods, eleven the second, and so on. In 2021 one uses the last.
	const methods = 12
	name := func(i int) string { return invent.Word(i) + "Net" }
	papers := []*invent.Paper{invent.New("A late study", "Late", 2021, "", "").Uses("method", name(methods-1)).Uses("method", "OnceNet")}
	for i := range methods {
		p := invent.New("A study of "+invent.Word(i), invent.Word(i), 2020, "", "")
		for j := range i + 1 {
			p.Uses("method", name(j))
		}
		papers = append(papers, p)
	}
	q := built(t, Options{}, papers...)
	type rank struct {
		Year, Rank, Papers int
		Name               string
		Share, ShareOfTop  float64
	}
	want := []rank{{Year: 2021, Rank: 1, Name: name(methods - 1), Papers: 1, Share: 1, ShareOfTop: 1}}
	for i := range 10 {
		const usesOfTop = 75 // 12 + 11 + ... + 3
		n := methods - i
		share, ofTop := float64(n)/methods, float64(n)/usesOfTop
		want = append(want, rank{Year: 2020, Rank: i + 1, Name: name(i), Papers: n, Share: share, ShareOfTop: ofTop})
	}
	top, err := q.Top(t.Context())
	check(t, err)
	if diff := cmp.Diff(want, rowsOf[rank](t, top)); diff != "" {
		t.Error(diff)
	}
	unmarked := queried[string](t, q, "MATCH (m:Marker) WHERE m.leading IS NULL RETURN m.name AS name ORDER BY name")
	if !slices.Equal(unmarked, []string{name(10), "OnceNet"}) {
		t.Errorf("not leading: %q", unmarked)
	}
}
