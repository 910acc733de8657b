package graph_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

const loadedTitles = "MATCH (p:Paper {inCorpus: true}) RETURN split(p.title, ':')[0] AS title ORDER BY title"

func TestARemovedFilesNameKeepsOutOnlyItsOwnPaper(t *testing.T) {
	hawk, kite := read(t, "../testdata/papers/2015-hawknet.tei.xml"), read(t, "../testdata/papers/2016-kitenet.tei.xml")
	db, file := testdb.Empty(t), filepath.Join(t.TempDir(), "download.xml")
	load(t, db, write(t, file, hawk))
	check(t, remove(t, db, file))
	if l := load(t, db, write(t, file, append(bytes.Clone(hawk), "<!-- with notes -->"...))); l.Removed != 1 {
		t.Errorf("the paper saved anew gives %+v", l)
	}
	expectColumn(t, db, loadedTitles)
	load(t, db, write(t, file, kite))
	expectColumn(t, db, loadedTitles, "KiteNet")
}

func TestNewFactsUnderAnOldHashReplaceTheScores(t *testing.T) {
	scored := func(printed string) string {
		return invent.Write(t, invent.New("A paper", "One", 2020, "", "").Score("ZorbNet (ours)", "ZorbSet", "mAP", printed))
	}
	const scores = "MATCH ()-[r:REPORTS]->() RETURN toString(r.value)"
	db, backup := testdb.Empty(t), filepath.Join(t.TempDir(), "backup")
	load(t, db, scored("77.7"))
	check(t, update(t, db, func(r *graph.Run) error {
		_, err := r.Backup(t.Context(), backup)
		return err
	}))
	load(t, db, scored("75.5"))
	expectColumn(t, db, scores, "75.5")
	check(t, update(t, db, func(r *graph.Run) error {
		_, err := r.Restore(t.Context(), backup)
		return err
	}))
	expectColumn(t, db, scores, "77.7")

	db = testdb.Empty(t)
	load(t, db, "../testdata/cases/files/grobid-A.jsonl")
	load(t, db, "../testdata/cases/files/grobid-B.jsonl")
	expectColumn(t, db, "MATCH ()-[r:REPORTS {method: 'CondorDet'}]->() RETURN toString(max(r.value))", "77.7")
}

func TestAFileThatICloudHasOffloadedIsNamedAndNeverPruned(t *testing.T) {
	db, dir := testdb.Empty(t), t.TempDir()
	file := write(t, filepath.Join(dir, "hawk.xml"), read(t, "../testdata/papers/2015-hawknet.tei.xml"))
	write(t, filepath.Join(dir, ".offloaded.pdf.icloud"), nil)
	skipped := load(t, db, dir).Skipped
	if len(skipped) != 1 || filepath.Base(skipped[0].File) != "offloaded.pdf" || !strings.Contains(skipped[0].Reason, "not downloaded") {
		t.Errorf("skipped %+v", skipped)
	}
	check(t, os.Rename(file, filepath.Join(dir, ".hawk.xml.icloud")))
	l, err := tryLoad(t, db, graph.LoadOptions{Paths: []string{dir}, Prune: true})
	check(t, err)
	if len(l.Vanished) > 0 || l.Unchanged != 1 || len(l.Skipped) > 0 || l.SkippedBefore != 1 {
		t.Errorf("after it is offloaded too: %+v", l)
	}
	expectColumn(t, db, loadedTitles, "HawkNet")
}
