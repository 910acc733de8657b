package analysis

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/testing/invent"
)

// library returns five papers. Gamma's is also filed in a second folder, and Delta's facts are of a time before abstracts were kept.
func library() []*invent.Paper {
	filed := func(p *invent.Paper, file string) *invent.Paper {
		p.Rename(file)
		return p
	}
	first := invent.New("ZorbNet: Folding Kites", "Alpha", 2018, "US", "CVPR").Mention("method", "ZorbNet", "experiment", "proposed")
	first.Uses("dataset", "FoldSet").Uses("metric", "mAP").General("neural network").Abstract = "We fold multi-layer kites."
	second := invent.New("QuuxNet: Gliding", "Beta", 2019, "CN", "CVPR").Mention("method", "QuuxNet", "experiment", "proposed")
	second.Mention("method", "ZorbNet", "experiment", "compared", first).Uses("dataset", "FoldSet", first).Uses("dataset", "WindSet")
	second.Uses("dataset", "WindSet").Uses("metric", "mAP").General("neural network").Abstract = "A kite glides."
	second.Score("QuuxNet (ours)", "FoldSet", "mAP", "83.0").Score("ZorbNet", "FoldSet", "mAP", "81.2")
	second.Code = []string{"https://code.example/beta/quuxnet"}
	survey := invent.New("A Survey of Kites", "Gamma", 2019, "US", "").Uses("method", "ZorbNet", first).Uses("dataset", "WindSet")
	survey.Score("FlimNet", "FoldSet", "mAP", "84.0").Abstract = "All is told."
	old := invent.New("Sailing", "Delta", 2020, "", "ACL").Uses("dataset", "WindSet").Uses("method", "SailNet")
	old.Mentions[1].Place, old.Sentences[1] = marker.InAbstract, "SailNet steers boats."
	undated := invent.New("Rowing", "Epsilon", 0, "", "").Uses("dataset", "WindSet")
	return []*invent.Paper{
		filed(first, "/air/a.pdf"), filed(second, "/air/deep/b.pdf"), filed(survey, "/air/c.pdf"), filed(new(*survey), "/best/copy.pdf"),
		filed(old, "/sea/d.pdf"), filed(undated, "/sea/e.pdf"),
	}
}

// column returns the texts in a column, joined by bars.
func column(answer any, name string) string {
	t := printed(answer)
	var cells []string
	for _, row := range t.Rows {
		cells = append(cells, table.Text(t.Cell(row, name)))
	}
	return strings.Join(cells, "|")
}

func TestFilter(t *testing.T) {
	q := built(t, Options{}, library()...)
	for _, c := range []struct {
		filter      Filter
		from        int
		files, note string
	}{
		{files: "dcbae"},
		{from: 2019, files: "dcb", note: "for lack of a year: 1 of 5"},
		{filter: Filter{About: "kite"}, files: "cba", note: "for lack of an abstract: 1 paper"},
		{filter: Filter{About: "multilayer folding"}, files: "a", note: "Chosen: 1 of 5 papers"},
		{filter: Filter{WithCode: true}, files: "b", note: "Chosen: 1 of 5 papers"},
		{filter: Filter{About: "boat"}, files: "d"},
		{filter: Filter{About: "kite", NoSurveys: true}, from: 2019, files: "b", note: "1 survey (“A Survey of Kites”)"},
		{filter: Filter{In: []string{"/best", "sea"}}, files: "dce"},
		{filter: Filter{Using: []string{"dataset: windset", "ZorbNet"}, In: []string{"/air/deep"}}, files: "b", note: "Chosen: 1 of 5"},
		{filter: Filter{About: "volcano"}, note: "The table is empty"},
	} {
		q.Filter, q.From = &c.filter, c.from
		answer, err := q.List(t.Context())
		check(t, err)
		files := strings.NewReplacer("/air/", "", "deep/", "", "/sea/", "", ".pdf", "", "|", "").Replace(column(answer, "file"))
		if files != c.files || !strings.Contains(strings.Join(answer.Notes, " "), c.note) {
			t.Errorf("%+v: got %q, with the notes %q", c.filter, files, answer.Notes)
		}
	}
	q.Filter, q.From = &Filter{NoSurveys: true}, 0
	board, err := q.Leaderboard(t.Context(), "FoldSet", Ranking{})
	check(t, err)
	with, err := q.With(t.Context(), "ZorbNet", false)
	check(t, err)
	if got := column(board, "method") + " " + column(with, "papers"); got != "QuuxNet|ZorbNet 2|2|1|1" {
		t.Errorf("without the survey: %s", got)
	}
	for _, wrong := range []Filter{{In: []string{"/land"}}, {Using: []string{"NoSuchNet"}}, {About: "?"}} {
		q.Filter = &wrong
		if _, err := q.Top(t.Context()); err == nil {
			t.Errorf("%+v is taken", wrong)
		}
	}
}

// Top and Missing read counts that the linker stored, but with a filter count the uses. Where both apply, they must agree.
func TestAFilterThatKeepsAllPapersChangesNoRanking(t *testing.T) {
	q := built(t, Options{}, invent.Corpus(rand.New(rand.NewPCG(1, 2)), 40)[5:]...) // without the first, some origins are missing
	filtered := q
	filtered.Filter = &Filter{About: "study"}
	for _, question := range []func(Questions) (*graph.Table, error){
		func(q Questions) (*graph.Table, error) { return table.Of(q.Top(t.Context())) },
		func(q Questions) (*graph.Table, error) { return table.Of(q.Baselines(t.Context())) },
		func(q Questions) (*graph.Table, error) { return table.Of(q.Missing(t.Context())) },
	} {
		want, err := question(q)
		check(t, err)
		got, err := question(filtered)
		check(t, err)
		if diff := cmp.Diff(want.Rows, got.Rows); diff != "" || len(got.Rows) == 0 || !slices.Equal(want.Columns, got.Columns) {
			t.Errorf("%d rows:\n%s", len(got.Rows), diff)
		}
	}
}

// Missing counts a small part of the papers by their uses, and a large part by those of the rest. The parts must add up.
func TestMissingAddsUpOverPeriods(t *testing.T) {
	q := built(t, Options{}, invent.Corpus(rand.New(rand.NewPCG(1, 2)), 40)[5:]...)
	rest := map[string]int{} // the papers that compare with its one method, by origin
	for _, period := range []struct{ from, to, sign int }{{sign: 1}, {to: 2014, sign: -1}, {from: 2015, sign: -1}} {
		q.From, q.To = period.from, period.to
		answer, err := q.Missing(t.Context())
		check(t, err)
		for _, row := range answer.Rows {
			rest[row.Title] += period.sign * row.Compared
		}
	}
	for origin, users := range rest {
		if users != 0 {
			t.Errorf("%s is off by %d", origin, users)
		}
	}
	if len(rest) == 0 {
		t.Error("no origin is missing")
	}
}

func TestTopWithoutAFewPapersCountsAsIfTheyWereNotLoaded(t *testing.T) {
	const methods, users = 12, 6
	var papers []*invent.Paper
	survey := invent.New("A survey of zorbs", "Omega", 2020, "", "")
	for i := range users {
		p := invent.New(invent.Word(i)+" zorbs in practice", invent.Word(i), 2020, "", "")
		for m := range methods - i/(users-1)*3 { // the last paper leaves out three
			p.Uses("method", invent.Word(100+m)+"Net")
		}
		papers = append(papers, p)
	}
	for _, m := range []int{0, methods - 2, methods - 1} { // with the survey, the last two would both outrank the third from last
		survey.Uses("method", invent.Word(100+m)+"Net")
	}
	rowsOfTop := func(q Questions) any {
		q.Kind = "method"
		a, err := q.Top(t.Context())
		if check(t, err); len(a.Rows) != 10 {
			t.Fatalf("%d rows, want 10", len(a.Rows))
		}
		return a.Rows
	}
	want := rowsOfTop(built(t, Options{Seed: 1}, papers...))
	q := built(t, Options{Seed: 1}, append(papers, survey)...)
	q.Filter = &Filter{NoSurveys: true}
	sameAnswer(t, "top without the survey", want, rowsOfTop(q))
}
