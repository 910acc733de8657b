package graph_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"testing"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

// relink links again, by way of a correction that changes nothing.
func relink(t *testing.T, db *graph.DB, n int) {
	t.Helper()
	write(t, filepath.Join(testdb.Config.Dir, graph.CorrectionsFile), fmt.Appendf(nil, "# %d\n", n))
	check(t, update(t, db, func(r *graph.Run) error { return r.Link(t.Context()) }))
}

func TestLinkingReadsSummariesAndMakesAgainThoseThatAreOutOfDate(t *testing.T) {
	db := testdb.Empty(t)
	load(t, db, invent.Write(t, invent.Corpus(rand.New(rand.NewPCG(1, 0)), 20)...))
	want := testdb.Dump(t, db)
	for i, change := range []string{
		"REMOVE s.summary, s.summarised",                // as the first release stored them
		"SET s.summary = s.facts, s.summarised = ['1']", // of another revision
		"SET s.facts = s.summary",                       // no longer readable, and not needed
	} {
		testdb.Write(t, "MATCH (s:Source) "+change)
		relink(t, db, i)
		testdb.Same(t, change, testdb.Dump(t, db), want)
	}
}

func TestAnAnalysisKeepsTheConclusionsThatStillHold(t *testing.T) {
	db := testdb.Empty(t)
	load(t, db, invent.Write(t, invent.Corpus(rand.New(rand.NewPCG(1, 0)), 40)...))
	want := testdb.Dump(t, db)
	const concluded = "MATCH ()-[r:IN_CLUSTER|IN_SCENE|SPREADS_TO]->() RETURN elementId(r) AS id, elementId(startNode(r)) ORDER BY id"
	// An element id may be given out again, so what can bear a mark that no analysis reads gets one.
	testdb.Write(t, "MATCH ()-[r:ORIGINATES_IN|LED_TO]->() SET r.mark = 1")
	testdb.Write(t, "MATCH (n:Scene) SET n.mark = 1")
	before := fmt.Sprint(testdb.Rows(t, db, concluded))
	relink(t, db, 0)
	if after := fmt.Sprint(testdb.Rows(t, db, concluded)); after != before {
		t.Error("relationships were written again")
	}
	expectColumn(t, db, "MATCH ()-[r:ORIGINATES_IN|LED_TO]->() RETURN DISTINCT type(r) + coalesce(r.mark, 0) AS kept ORDER BY kept",
		"LED_TO1", "ORIGINATES_IN1")
	expectColumn(t, db, "MATCH (n:Scene) RETURN DISTINCT toString(n.mark)", "1")
	testdb.Write(t, "MATCH ()-[r]->() REMOVE r.mark")
	testdb.Write(t, "MATCH (n:Scene) REMOVE n.mark")

	check(t, db.Update(t.Context(), "test", func(r *graph.Run) error {
		_, err := analysis.Analyse(t.Context(), r, analysis.Options{Seed: 2, MethodClusters: 7, SceneClusters: 5})
		return err
	}))
	relink(t, db, 1)
	testdb.Same(t, "after other clusters", testdb.Dump(t, db), want)
}
