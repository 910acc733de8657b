package analysis

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

func study(n int) *invent.Paper {
	return invent.New("A study of "+invent.Word(n), invent.Word(n), 2020, "", "")
}

// originOf is an invented work that a name may be cited to.
func originOf(name, author string) *invent.Paper {
	return invent.New("How "+author+" came upon "+name+" at last", author, 2015, "", "")
}

// atlasOf makes an atlas in which 25 papers cite Doe's work for each name.
func atlasOf(t *testing.T, names ...string) string {
	var papers []*invent.Paper
	for i := range 25 {
		p := study(i)
		for _, name := range names {
			p.Uses("method", name, originOf(name, "Doe"))
		}
		papers = append(papers, p)
	}
	content, count, err := built(t, Options{}, papers...).MakeAtlas(t.Context())
	check(t, err)
	if count != len(names) {
		t.Fatalf("the atlas has %d names", count)
	}
	file := filepath.Join(t.TempDir(), "test.atlas")
	check(t, os.WriteFile(file, content, 0o600))
	return file
}

func TestTheAtlasAnswersOnlyWhereVotesAreThin(t *testing.T) {
	names := []string{"ClearNet", "SilentNet", "StrayNet", "AgreedNet", "OwnNet", "QZN", "QXN"}
	file := atlasOf(t, append(names, "UnusedNet")...)
	q := built(t, Options{},
		study(0).Uses("method", "ClearNet", originOf("ClearNet", "Roe")).Uses("method", "SilentNet").Uses("method", "QZN"),
		study(1).Uses("method", "ClearNet", originOf("ClearNet", "Roe")).Uses("method", "StrayNet", originOf("kites", "Poe")),
		study(2).Uses("method", "AgreedNet", originOf("AgreedNet", "Doe")).Uses("method", "QXN").Uses("task", "gliding", originOf("QXN", "Doe")),
		study(3).Mention("method", "OwnNet", "methodology", "proposed"))
	q.Atlas = file
	before := testdb.Dump(t, q.DB)
	type answer struct {
		Query, Title, Source string
		Doubtful             bool
	}
	want := []answer{
		{Query: "ClearNet", Title: originOf("ClearNet", "Roe").Title, Source: "collection"},
		{Query: "SilentNet", Title: originOf("SilentNet", "Doe").Title, Source: "atlas"},
		{Query: "StrayNet", Title: originOf("StrayNet", "Doe").Title, Source: "atlas"},
		{Query: "AgreedNet", Title: originOf("AgreedNet", "Doe").Title, Source: "collection"},
		{Query: "OwnNet", Title: study(3).Title, Source: "collection", Doubtful: true},
		{Query: "QXN", Title: originOf("QXN", "Doe").Title, Source: "atlas"},
		{Query: "UnusedNet", Title: originOf("UnusedNet", "Doe").Title, Source: "atlas"},
	}
	cited, err := q.Cite(t.Context(), append(names, "UnusedNet")...)
	if err == nil || !strings.HasPrefix(err.Error(), "the method QZN has no origin to cite") {
		t.Errorf("an abbreviation that nothing vouches for: %v", err)
	}
	if diff := cmp.Diff(want, rowsOf[answer](t, cited)); diff != "" {
		t.Error(diff)
	}

	traced, err := q.Trace(t.Context(), names...)
	check(t, err)
	for _, row := range rowsOf[struct{ Query, OriginTitle, Source string }](t, traced) {
		agrees := func(a answer) bool {
			return a.Query == row.Query && a.Title == row.OriginTitle && a.Source == row.Source
		}
		if !slices.ContainsFunc(want, agrees) && (row.Query != "QZN" || row.OriginTitle != "") {
			t.Errorf("trace says %+v", row)
		}
	}
	testdb.Same(t, "the graph after the atlas has answered", testdb.Dump(t, q.DB), before)

	t.Run("a draft, with no graph", func(t *testing.T) {
		draft := study(9).Uses("method", "ClearNet", originOf("ClearNet", "Doe")).Uses("method", "SilentNet").Uses("method", "QZN").
			Uses("method", "the StrayNet model", originOf("kites", "Poe")).Mention("method", "OwnNet", "methodology", "proposed")
		lacking, err := Questions{Atlas: file}.CiteFor(t.Context(), &draft.Paper)
		check(t, err)
		type row struct{ Name, Evidence string }
		want := []row{{Name: "SilentNet", Evidence: "We use SilentNet."}, {Name: "StrayNet", Evidence: "We use the StrayNet model."}}
		if diff := cmp.Diff(want, rowsOf[row](t, lacking)); diff != "" {
			t.Error(diff)
		}
	})
}

func TestMissingListsDatasetsWithLinksAndNoLoadedPaper(t *testing.T) {
	loaded := invent.New("Proceedings of a first page that was misread", "Nobody", 2015, "", "")
	loaded.Header.ArXiv, loaded.ArXiv = "1501.00003", "1501.00003"
	papers := []*invent.Paper{loaded}
	for i := range 3 {
		p := study(i).Uses("method", "KiteNet", originOf("KiteNet", "Doe")).Uses("dataset", "GustQA", originOf("GustQA", "Roe")).
			Uses("dataset", "HeldQA", originOf("HeldQA", "Poe"))
		p.References[0].DOI, p.References[1].ArXiv, p.References[2].ArXiv = "10.1000/k1", "1501.00002", "1501.00003"
		papers = append(papers, p)
	}
	missing, err := built(t, Options{}, papers...).Missing(t.Context())
	check(t, err)
	type row struct {
		Methods, Datasets []string
		Link              string
	}
	want := []row{
		{Methods: []string{}, Datasets: []string{"GustQA"}, Link: "https://arxiv.org/abs/1501.00002"},
		{Methods: []string{"KiteNet"}, Datasets: []string{}, Link: "https://doi.org/10.1000/k1"},
	}
	if diff := cmp.Diff(want, rowsOf[row](t, missing)); diff != "" {
		t.Error(diff)
	}
}

func TestCloseSensesAreNamedAndTheSubjectDecides(t *testing.T) {
	kites, gusts := originOf("folding kites", "Doe"), originOf("forecasting gusts", "Roe")
	var papers []*invent.Paper
	for i := range 9 {
		papers = append(papers, study(i).Uses("method", "ZorbNet", []*invent.Paper{kites, gusts}[i%2]))
	}
	content, _, err := built(t, Options{}, papers...).MakeAtlas(t.Context())
	check(t, err)
	file := filepath.Join(t.TempDir(), "test.atlas")
	check(t, os.WriteFile(file, content, 0o600))
	for about, want := range map[string]string{"": kites.Title, "kites": kites.Title, "wind forecasts": gusts.Title} {
		cited, err := Questions{Atlas: file, About: about}.Cite(t.Context(), "ZorbNet")
		check(t, err)
		got := cited.Rows[0]
		if got.Title != want || got.Doubtful != (about == "") || got.Doubtful && !strings.Contains(got.BibTeX, gusts.Title) {
			t.Errorf("about %q: got %s", about, got.BibTeX)
		}
	}
}

func TestTheAtlasGivesAMetricNoMethodsOrigin(t *testing.T) {
	file := atlasOf(t, "MAE")
	q := built(t, Options{}, study(0).Uses("metric", "MAE").Uses("task", "masking", originOf("MAE", "Doe")))
	q.Atlas = file
	if cited, err := q.Cite(t.Context(), "MAE"); err == nil || len(cited.Rows) > 0 {
		t.Errorf("got %+v, %v", cited.Rows, err)
	}
}
