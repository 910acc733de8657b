package graph_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

const samplePDF = "../testdata/papers/2021-condordet.pdf"

func read(t *testing.T, file string) []byte {
	t.Helper()
	data, err := os.ReadFile(file)
	check(t, err)
	return data
}

func write(t *testing.T, file string, data []byte) string {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(file), 0o755))
	check(t, os.WriteFile(file, data, 0o644))
	return file
}

// expectColumn holds the first column of a query's rows to the given texts.
func expectColumn(t *testing.T, db *graph.DB, query string, want ...string) {
	t.Helper()
	var got []string
	for _, row := range testdb.Rows(t, db, query) {
		got = append(got, row[0].(string))
	}
	if !slices.Equal(got, want) {
		t.Fatalf("%s gives %q, want %q", query, got, want)
	}
}

func expectAnswers(t *testing.T, db *graph.DB) {
	t.Helper()
	check(t, db.Ask(t.Context(), graph.Analysed, func() error { return nil }))
}

func remove(t *testing.T, db *graph.DB, papers ...string) error {
	return update(t, db, func(r *graph.Run) error {
		_, err := r.Remove(t.Context(), papers)
		return err
	})
}

func readmit(t *testing.T, db *graph.DB, papers ...string) error {
	return update(t, db, func(r *graph.Run) error {
		_, err := r.Readmit(t.Context(), papers)
		return err
	})
}

// latin1Folder returns a folder whose name is not UTF-8, where the file system allows one.
func latin1Folder(t *testing.T, parent string) string {
	dir := filepath.Join(parent, "Th\xe8ses")
	if os.Mkdir(dir, 0o755) != nil { // macOS refuses such names
		dir = filepath.Join(parent, "Thèses")
		check(t, os.Mkdir(dir, 0o755))
	}
	return dir
}

func TestAPathThatIsNotUTF8KeepsItsPapers(t *testing.T) {
	db, dir := testdb.Empty(t), latin1Folder(t, t.TempDir())
	file := write(t, filepath.Join(dir, "a.xml"), read(t, "../testdata/papers/2015-hawknet.tei.xml"))
	const loaded = "MATCH (p:Paper {inCorpus: true}) RETURN left(p.title, 7)"
	for range 3 {
		if l := load(t, db, dir); len(l.Vanished) > 0 {
			t.Fatalf("%q has vanished", l.Vanished)
		}
		expectColumn(t, db, loaded, "HawkNet")
	}
	check(t, remove(t, db, file))
	expectColumn(t, db, loaded)
}

func TestAFailureThatMayPassIsTriedAgain(t *testing.T) {
	var sent atomic.Int32
	tei := read(t, "../testdata/condordet.tei.xml")
	grobid := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost && sent.Add(1) <= 2 {
			http.Error(w, "[TIMEOUT] it took too long", http.StatusInternalServerError)
			return
		}
		_, _ = w.Write(tei)
	}))
	defer grobid.Close()
	extractor, err := extract.New(extract.Options{Grobid: grobid.URL, Cache: t.TempDir()})
	check(t, err)
	db := testdb.Empty(t)
	type outcome struct{ read, skipped, skippedBefore, sent int }
	for run, want := range []outcome{{skipped: 1, sent: 1}, {skippedBefore: 1, sent: 2}, {read: 1, sent: 3}, {sent: 3}} {
		check(t, db.Update(t.Context(), "test", func(r *graph.Run) error {
			l, err := r.Load(t.Context(), graph.LoadOptions{Paths: []string{samplePDF}, Extractor: extractor})
			check(t, err)
			if got := (outcome{l.Read, len(l.Skipped), l.SkippedBefore, int(sent.Load())}); got != want {
				t.Errorf("run %d: got %+v, want %+v", run+1, got, want)
			}
			return nil
		}))
	}
}

func TestBetterFactsReplaceTheStoredOnes(t *testing.T) {
	extractor, err := extract.New(extract.Options{})
	check(t, err)
	defer extractor.Close()
	own, err := extractor.Read(t.Context(), "/invented/a.pdf", read(t, samplePDF))
	check(t, err)
	revision, _, _ := strings.Cut(own.Extractor, "-")
	db := testdb.Empty(t)
	load(t, db, samplePDF)
	for _, step := range []struct{ title, extractor, reader, want string }{
		{"By GROBID", own.Extractor, extract.ByGrobid, "By GROBID"},
		{"By the built-in reader", own.Extractor, extract.ByPDF, "By GROBID"},
		{"By another model", revision + "-other", extract.ByPDF, "By another model"},
		{"By an older release", "0-old", extract.ByPDF, "By another model"},
	} {
		facts := *own
		facts.Title, facts.Extractor, facts.Reader = step.title, step.extractor, step.reader
		line, err := json.Marshal(facts)
		check(t, err)
		load(t, db, samplePDF, write(t, filepath.Join(t.TempDir(), "facts.jsonl"), line))
		expectColumn(t, db, "MATCH (p:Paper {inCorpus: true}) RETURN p.title", step.want)
	}
}

func TestNewCorrectionsLeaveQuestionsWorkingUntilTheyAreApplied(t *testing.T) {
	db, backup := testdb.Empty(t), filepath.Join(t.TempDir(), "backup")
	papers := invent.Write(t, invent.New("A first paper", "One", 2020, "", "").Uses("method", "OldNet"))
	load(t, db, papers)
	corrections := write(t, filepath.Join(testdb.Config.Dir, graph.CorrectionsFile), []byte("rename OldNet => NewNet"))
	check(t, db.Update(t.Context(), "test", func(r *graph.Run) error {
		_, err := r.Backup(t.Context(), backup)
		return err
	}))
	expectAnswers(t, db)
	if remove(t, db, "no such paper") == nil {
		t.Error("an unknown paper was removed")
	}
	expectAnswers(t, db)

	write(t, corrections, []byte("rename OldNet => R\xe9seau"))
	more := invent.Write(t, invent.New("A second paper", "Two", 2020, "", ""))
	if _, err := tryLoad(t, db, graph.LoadOptions{Paths: []string{more}}); err == nil || remove(t, db, "A first paper") == nil {
		t.Error("corrections that are not UTF-8 were taken")
	}
	expectAnswers(t, db)

	check(t, update(t, db, func(r *graph.Run) error {
		_, err := r.Restore(t.Context(), backup)
		return err
	}))
	expectColumn(t, db, "MATCH (m:Method) RETURN m.name", "NewNet")
}

func TestUndoReadmitsOnlyThePaperThatIsNamed(t *testing.T) {
	db := testdb.Empty(t)
	one, two := invent.New("Point Net", "One", 2020, "", ""), invent.New("Point Net", "Two", 2021, "", "")
	two.Authors = []string{"Other Two"}
	load(t, db, invent.Write(t, one, two))
	check(t, remove(t, db, one.File, two.File))
	if err := readmit(t, db, "Point Net"); err == nil || !strings.Contains(err.Error(), "fits 2 papers") {
		t.Errorf("a title of two papers gave %v", err)
	}
	check(t, readmit(t, db, one.File))
	expectColumn(t, db, "MATCH (p:Paper {inCorpus: true}) RETURN p.file", one.File)
}

func TestACountryGoesWithItsLastPaper(t *testing.T) {
	db := testdb.Empty(t)
	origin := invent.New("OwlNet: A start", "One", 2018, "US", "").Mention("method", "OwlNet", "experiment", "proposed")
	second := invent.New("A second paper", "Two", 2019, "DE", "").Uses("method", "OwlNet", origin)
	third := invent.New("A third paper", "Three", 2019, "FR", "").Uses("method", "OwlNet", origin)
	load(t, db, invent.Write(t, origin, second, third))
	expectColumn(t, db, "MATCH (:Country)-[:SPREADS_TO]->(c) RETURN c.code ORDER BY c.code", "DE", "FR")
	check(t, remove(t, db, third.File))
	expectColumn(t, db, "MATCH (c:Country) RETURN c.code ORDER BY c.code", "DE", "US")
}
