package graph_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

// relink runs every stage again.
func relink(t *testing.T, db *graph.DB) {
	t.Helper()
	testdb.Write(t, "MATCH (g:Markergraph) SET g.stale = true REMOVE g.layers")
	check(t, update(t, db, func(r *graph.Run) error { return r.Link(t.Context()) }))
}

// versions returns that of each layer of the graph, which is new whenever its stage has run.
func versions(t *testing.T, db *graph.DB) map[string]string {
	t.Helper()
	all := map[string]string{}
	for name, entry := range stateOf(t, db).Ledger() {
		all[name] = entry.Version
	}
	return all
}

func TestAChangeRunsOnlyTheStagesThatReadIt(t *testing.T) {
	db := testdb.Empty(t)
	load(t, db, "../testdata/papers/2015-hawknet.tei.xml", "../testdata/papers/2016-kitenet.tei.xml")
	text := ""
	for _, c := range []struct{ line, want string }{
		{"# only a comment", ""},
		{"score 2016-kitenet.tei.xml | KiteNet | 55.0 => 56.1", "ranks roadmaps scores"},
		{"rename KiteNet => Kite", "clusters counts markers origins ranks roadmaps scores"},
	} {
		before := versions(t, db)
		text += c.line + "\n"
		write(t, filepath.Join(testdb.Config.Dir, graph.CorrectionsFile), []byte(text))
		check(t, update(t, db, func(*graph.Run) error { return nil }))
		after := versions(t, db)
		maps.DeleteFunc(after, func(name, version string) bool { return before[name] == version })
		if got := strings.Join(slices.Sorted(maps.Keys(after)), " "); got != c.want {
			t.Errorf("%q ran the stages %q, want %q", c.line, got, c.want)
		}
		if problems, err := db.Problems(t.Context()); err != nil || len(problems) > 0 {
			t.Fatal(problems, err)
		}
	}
}

func TestAPaperThatLeavesAndReturnsBetweenTwoAnalysesHasItsRanks(t *testing.T) {
	db, paper := testdb.Empty(t), []string{"../testdata/papers/2020-merlindet.tei.xml"}
	load(t, db, "../testdata/papers/2016-kitenet.tei.xml", "../testdata/papers/2019-ospreydet.tei.xml", paper[0])
	want := testdb.Dump(t, db)
	check(t, update(t, db, func(r *graph.Run) error {
		_, err := r.Remove(t.Context(), paper)
		if err == nil {
			_, err = r.Readmit(t.Context(), paper)
		}
		return err
	}))
	testdb.Same(t, "after remove and its undoing", testdb.Dump(t, db), want)
}

func TestQuestionsAnswerOrWaitWhileARunWrites(t *testing.T) {
	db := testdb.Empty(t)
	load(t, db, "../testdata/papers/2015-hawknet.tei.xml")
	var waiting sync.WaitGroup
	check(t, db.Update(t.Context(), "test", func(r *graph.Run) error {
		for _, c := range []struct {
			state    string
			answered []graph.Stage
		}{
			{"stale: true", []graph.Stage{graph.Linked, graph.Traced, graph.Analysed}},
			{"stale: false, stage: 'linking'", nil},
			{"stage: 'analysing'", []graph.Stage{graph.Linked}},
			{"stage: 'traced'", []graph.Stage{graph.Linked, graph.Traced}},
		} {
			testdb.Write(t, "MATCH (g:Markergraph) SET g += {"+c.state+"}")
			answered := slices.DeleteFunc([]graph.Stage{graph.Linked, graph.Traced, graph.Analysed}, func(stage graph.Stage) bool {
				return db.AskNow(t.Context(), stage, func() error { return nil }) != nil
			})
			if !slices.Equal(answered, c.answered) {
				t.Errorf("with %s, questions are answered at %v, want %v", c.state, answered, c.answered)
			}
		}
		waiting.Go(func() {
			if err := db.Ask(t.Context(), graph.Analysed, func() error { return nil }); err != nil {
				t.Error("the question did not wait:", err)
			}
		})
		time.Sleep(time.Second)
		_, err := analysis.Analyse(t.Context(), r, analysis.Options{Seed: 1})
		return err
	}))
	waiting.Wait()

	asked := 0
	check(t, db.Ask(t.Context(), graph.Analysed, func() error {
		if asked++; asked == 1 {
			relink(t, db)
		}
		return nil
	}))
	if asked != 2 {
		t.Errorf("a question that a run overtook was asked %d times, want 2", asked)
	}
}

func TestLinkingReadsSummariesAndMakesAgainThoseThatAreOutOfDate(t *testing.T) {
	db := testdb.Empty(t)
	load(t, db, invent.Write(t, invent.Corpus(rand.New(rand.NewPCG(1, 0)), 20)...))
	want := testdb.Dump(t, db)
	for _, change := range []string{
		"REMOVE s.summary, s.summarised",                // as the first release stored them
		"SET s.summary = s.facts, s.summarised = ['1']", // of another revision
		"SET s.facts = s.summary",                       // no longer readable, and not needed
	} {
		testdb.Write(t, "MATCH (s:Source) "+change)
		relink(t, db)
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
	relink(t, db)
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
	relink(t, db)
	testdb.Same(t, "after other clusters", testdb.Dump(t, db), want)
}

func TestARenameChangesNoTypeLineageOrCluster(t *testing.T) {
	db := testdb.Empty(t)
	load(t, db, "../testdata/papers")
	places := func() string {
		return fmt.Sprint(testdb.Rows(t, db, `MATCH (m:Method {effective: true})
			RETURN m.key, m.type, m.cluster, COLLECT { MATCH (m)-[:BUILDS_ON]->(old) RETURN old.key ORDER BY old.key } ORDER BY m.key`))
	}
	before, lines := places(), ""
	methods := testdb.Rows(t, db, "MATCH (m:Method {effective: true}) RETURN m.name ORDER BY m.key")
	for i, row := range methods {
		lines += fmt.Sprintf("rename method: %s => %s loss %d\n", row[0], []string{"hinge", "pooling layer and"}[i%2], i)
	}
	write(t, filepath.Join(testdb.Config.Dir, graph.CorrectionsFile), []byte(lines))
	check(t, update(t, db, func(*graph.Run) error { return nil }))
	renamed := testdb.Rows(t, db, "MATCH (m:Method {effective: true}) WHERE m.name CONTAINS ' loss ' RETURN m.key")
	if after := places(); len(renamed) != len(methods) || after != before {
		t.Errorf("with %d of %d renamed:\n%s\nbefore:\n%s", len(renamed), len(methods), after, before)
	}
}
