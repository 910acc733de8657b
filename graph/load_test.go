package graph_test

import (
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

func TestMain(m *testing.M) {
	const many = 50 // sequences, for which Java's optimising compiler earns its work back
	flag.Parse()
	testdb.LongRun = *sequences >= many
	testdb.Main(m)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func update(t *testing.T, db *graph.DB, work func(*graph.Run) error) error {
	return db.Update(t.Context(), "test", func(r *graph.Run) error {
		if err := work(r); err != nil {
			return err
		}
		_, err := analysis.Analyse(t.Context(), r, analysis.Options{Seed: 1})
		return err
	})
}

func tryLoad(t *testing.T, db *graph.DB, o graph.LoadOptions) (loaded *graph.Loaded, err error) {
	o.Extractor, err = extract.New(extract.Options{})
	check(t, err)
	defer o.Extractor.Close()
	err = update(t, db, func(r *graph.Run) error {
		loaded, err = r.Load(t.Context(), o)
		return err
	})
	return loaded, err
}

func load(t *testing.T, db *graph.DB, paths ...string) *graph.Loaded {
	t.Helper()
	loaded, err := tryLoad(t, db, graph.LoadOptions{Paths: paths})
	check(t, err)
	return loaded
}

func TestAnyOrderAndSplitGiveOneGraph(t *testing.T) {
	for seed := range uint64(2) {
		random := rand.New(rand.NewPCG(seed, 0))
		papers := invent.Corpus(random, 31)
		extra := papers[5]
		papers = slices.Delete(papers, 5, 6)
		db := testdb.Empty(t)
		load(t, db, invent.Write(t, papers...))
		want := testdb.Dump(t, db)

		db = testdb.Empty(t)
		random.Shuffle(len(papers), func(i, j int) { papers[i], papers[j] = papers[j], papers[i] })
		for part := range slices.Chunk(papers, 8+random.IntN(10)) {
			load(t, db, invent.Write(t, part...))
		}
		testdb.Same(t, "in parts", testdb.Dump(t, db), want)

		file := invent.Write(t, extra)
		load(t, db, file)
		check(t, update(t, db, func(r *graph.Run) error {
			_, err := r.Remove(t.Context(), []string{extra.Title})
			return err
		}))
		load(t, db, file)
		testdb.Same(t, "after a removal", testdb.Dump(t, db), want)
	}
}

func TestMarkersSumUpTheirRelationships(t *testing.T) {
	db := testdb.Empty(t)
	load(t, db, "../testdata/papers", invent.Write(t, invent.Corpus(rand.New(rand.NewPCG(3, 0)), 40)...))
	var compared, voters int64
	for _, row := range testdb.Rows(t, db, `MATCH (m:Marker)
		RETURN m.key, coalesce(m.compared, 0), COUNT { (m)<-[:USES {compared: true}]-() }, size(coalesce(m.voters, [])),
		       COUNT { MATCH (p)-[c:CITES]->() WHERE m.key IN c.markers AND p.id IN m.voters RETURN DISTINCT p }`) {
		if row[1] != row[2] || row[3] != row[4] {
			t.Errorf("key, comparisons stated and found, voters stated and found: %v", row)
		}
		compared, voters = compared+row[1].(int64), voters+row[3].(int64)
	}
	if compared == 0 || voters == 0 {
		t.Errorf("%d comparisons and %d voters", compared, voters)
	}
}

func TestFilesComeAndGo(t *testing.T) {
	db, dir := testdb.Empty(t), t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("../testdata/papers")))
	at := func(name string) string { return filepath.Join(dir, name) }
	expect := func(step string, l *graph.Loaded, read, skipped, vanished int, papers int64) {
		t.Helper()
		held := testdb.Rows(t, db, "RETURN COUNT { (:Paper {inCorpus: true}) }")[0][0]
		if l.Read != read || len(l.Skipped) != skipped || len(l.Vanished) != vanished || held != papers {
			t.Fatalf("%s: %+v, and %d papers", step, l, held)
		}
	}
	expect("first", load(t, db, dir), 15, 0, 0, 15)
	expect("again", load(t, db, dir), 0, 0, 0, 15)
	check(t, os.Rename(at("2015-hawknet.tei.xml"), at("moved.xml")))
	expect("moved", load(t, db, dir), 0, 0, 0, 15)
	if file := testdb.Rows(t, db, "MATCH (p:Paper) WHERE p.title STARTS WITH 'HawkNet' RETURN p.file")[0][0]; file != at("moved.xml") {
		t.Errorf("the moved paper's file is %v", file)
	}
	other, err := os.ReadFile("../testdata/condordet.tei.xml")
	check(t, errors.Join(err, os.WriteFile(at("condor.xml"), other, 0o644)))
	expect("the TEI of a PDF", load(t, db, dir), 1, 0, 0, 15)
	expectColumn(t, db, "MATCH (p:Paper) WHERE p.title STARTS WITH 'CondorDet' RETURN p.reader", extract.ByGrobid)
	check(t, os.WriteFile(at("moved.xml"), []byte("<TEI><cut"), 0o644))
	expect("now unreadable", load(t, db, dir), 0, 1, 0, 15)
	expect("still unreadable", load(t, db, dir), 0, 0, 0, 15)
	check(t, os.Remove(at("moved.xml")))
	expect("vanished", load(t, db, dir), 0, 0, 1, 15)
	pruned, err := tryLoad(t, db, graph.LoadOptions{Paths: []string{dir}, Prune: true})
	check(t, err)
	expect("pruned", pruned, 0, 0, 1, 14)
	check(t, errors.Join(os.RemoveAll(dir), os.Mkdir(dir, 0o755)))
	_, err = tryLoad(t, db, graph.LoadOptions{Paths: []string{dir}, Prune: true})
	if err == nil || !strings.Contains(err.Error(), "mounted") {
		t.Errorf("an emptied folder gave %v", err)
	}
}

func TestOneWriterAtATime(t *testing.T) {
	db := testdb.Empty(t)
	check(t, db.Update(t.Context(), "first", func(*graph.Run) error {
		err := db.Update(t.Context(), "second", func(*graph.Run) error { return nil })
		if !errors.Is(err, graph.ErrLocked) || !strings.Contains(err.Error(), "`first`") {
			t.Errorf("the second writer got %v", err)
		}
		return nil
	}))
	check(t, db.Update(t.Context(), "third", func(*graph.Run) error { return nil }))
}

func TestRefusals(t *testing.T) {
	db := testdb.Empty(t)
	write := func() error { return db.Update(t.Context(), "test", func(*graph.Run) error { return nil }) }
	ask := func() error { return db.Ask(t.Context(), graph.Linked, func() error { return nil }) }
	for _, c := range []struct {
		setUp, want string
		do          func() error
	}{
		{"CREATE (:Paper {title: 'theirs'})", "did not write", write},
		{"CREATE (:Markergraph {id: 1, schema: 99})", "newer markergraph", write},
		{"CREATE (:Markergraph {id: 1, schema: 1, stage: 'linking'})", "unfinished", ask},
	} {
		testdb.Write(t, "MATCH (n) DETACH DELETE n")
		testdb.Write(t, c.setUp)
		if err := c.do(); err == nil || !strings.Contains(err.Error(), c.want) || len(testdb.Rows(t, db, "MATCH (n) RETURN n")) != 1 {
			t.Errorf("after %s: %v", c.setUp, err)
		}
	}
	wrong := graph.Config{URI: testdb.Config.Status().URI, Password: "wrong"}
	if _, err := graph.Open(t.Context(), wrong); err == nil || !strings.Contains(err.Error(), "password") {
		t.Errorf("a wrong password gave %v", err)
	}
}

func TestBackupAndRestore(t *testing.T) {
	db, backup := testdb.Empty(t), filepath.Join(t.TempDir(), "backup")
	restore := func(file string) error {
		return update(t, db, func(r *graph.Run) error {
			_, err := r.Restore(t.Context(), file)
			return err
		})
	}
	check(t, os.WriteFile(filepath.Join(testdb.Config.Dir, graph.CorrectionsFile), []byte("rename AbqNet => Renamed"), 0o644))
	load(t, db, invent.Write(t, invent.Corpus(rand.New(rand.NewPCG(7, 0)), 20)...))
	want := testdb.Dump(t, db)
	check(t, update(t, db, func(r *graph.Run) error {
		_, err := r.Backup(t.Context(), backup)
		return err
	}))
	data, err := os.ReadFile(backup)
	check(t, errors.Join(err, os.WriteFile(backup+".cut", data[:len(data)-3], 0o644)))
	if restore(backup+".cut") == nil {
		t.Error("a cut backup was restored")
	}
	testdb.Same(t, "after a refused restore", testdb.Dump(t, db), want)
	db = testdb.Empty(t)
	load(t, db, invent.Write(t, invent.New("Another paper", "Other", 2001, "", "")))
	check(t, restore(backup))
	testdb.Same(t, "restored", testdb.Dump(t, db), want)
}
