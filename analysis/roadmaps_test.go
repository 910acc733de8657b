package analysis

import (
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

// descent is a roadmap's edge, between the keys of two methods.
type descent struct{ Parent, Child string }

// closure returns all pairs that a path joins.
func closure(edges []descent) map[descent]bool {
	reach := map[descent]bool{}
	for before := -1; before < len(reach); {
		before = len(reach)
		for _, e := range edges {
			reach[e] = true
			for _, pair := range slices.Collect(maps.Keys(reach)) {
				if pair.Child == e.Parent {
					reach[descent{Parent: pair.Parent, Child: e.Child}] = true
				}
			}
		}
	}
	return reach
}

func TestReductionKeepsReachabilityAndNothingRedundant(t *testing.T) {
	q := built(t, Options{MethodClusters: 2}, invent.Corpus(rand.New(rand.NewPCG(5, 1)), 50)...)
	const comparisons = `MATCH (b:Method)<-[:PROPOSES]-(p)-[:USES {compared: true}]->(a)
		WHERE a.effective AND b.effective AND a.origin IS NOT NULL AND b.origin = p.id`
	const ends = " RETURN a.key AS parent, b.key AS child"
	for all, kept := range map[string]string{
		comparisons + " AND a.cluster = b.cluster": "MATCH (a)-[:LED_TO {within: true}]->(b)",
		comparisons: "MATCH (a)-[:LED_TO {direct: true}]->(b)",
	} {
		full, reduced := queried[descent](t, q, all+ends), queried[descent](t, q, kept+ends)
		full = append(full, queried[descent](t, q, "MATCH (a)-[e:LED_TO]->(b) WHERE e.paper <> b.origin"+ends)...) // inferred from other papers
		if len(reduced) >= len(full) || !maps.Equal(closure(full), closure(reduced)) {
			t.Fatalf("%s: %d edges of %d do not reach the same", kept, len(reduced), len(full))
		}
		for i, e := range reduced {
			if closure(slices.Delete(slices.Clone(reduced), i, i+1))[e] {
				t.Errorf("%v is redundant", e)
			}
		}
	}
}

func TestARoadmapsEdgeHasItsPaperAndTheDatasetsOnWhichBothHaveScores(t *testing.T) {
	old := invent.New("OldNet: a first try", "Ames", 2015, "", "").Mention("method", "OldNet", "experiment", "proposed")
	newer := invent.New("NewNet: a second try", "Bell", 2017, "", "").Mention("method", "NewNet", "experiment", "proposed").
		Mention("method", "OldNet", "experiment", "compared", old).Uses("dataset", "MentionedSet").
		Uses("dataset", "SharedSet").Uses("dataset", "OwnSet").Uses("dataset", "RivalSet").
		Score("NewNet (ours)", "SharedSet", "accuracy", "91").Score("OldNet", "SharedSet", "accuracy", "88").
		Score("NewNet (ours)", "OwnSet", "accuracy", "75").Score("OldNet", "RivalSet", "accuracy", "60")
	user := invent.New("A use of both", "Cole", 2019, "", "").Uses("method", "OldNet", old).Uses("method", "NewNet", newer).
		Uses("dataset", "MentionedSet")
	answer, _, err := built(t, Options{}, old, newer, user).Roadmap(t.Context(), "NewNet", true)
	check(t, err)
	type edge struct {
		From, To, Paper string
		Datasets        []string
		Evidence        string
	}
	want := []edge{{
		From: "OldNet", To: "NewNet", Paper: newer.Title, Datasets: []string{"SharedSet"},
		Evidence: "Table 1 | SharedSet accuracy / OldNet | 88 / NewNet | 91",
	}}
	if diff := cmp.Diff(want, rowsOf[edge](t, answer)); diff != "" {
		t.Error(diff)
	}
}

func TestAThirdPapersComparisonGivesAnArrowUnlessACorrectionDropsIt(t *testing.T) {
	old, newer := invent.New("OldNet: a first try", "Ames", 2015, "", ""), invent.New("NewNet: a second try", "Bell", 2017, "", "")
	var papers []*invent.Paper
	for _, author := range []string{"Cole", "Dorn"} {
		papers = append(papers, invent.New("A study by "+author, author, 2019, "", "").
			Uses("method", "OldNet", old).Uses("method", "NewNet", newer).Uses("dataset", "ReefSet").Uses("metric", "accuracy").
			Column("2", "ReefSet | accuracy", "OldNet 88", "NewNet 91"))
	}
	type edge struct {
		Inferred bool
		Evidence string
	}
	for line, want := range map[string][]edge{
		"":                         {{Inferred: true, Evidence: "Table 2 | ReefSet accuracy / OldNet | 88 / NewNet | 91"}},
		"noarrow OldNet => NewNet": nil,
	} {
		db := testdb.Empty(t)
		check(t, os.WriteFile(filepath.Join(testdb.Config.Dir, graph.CorrectionsFile), []byte(line), 0o600))
		q := builtIn(t, db, Options{MethodClusters: 1}, papers...)
		got := queried[edge](t, q, "MATCH ()-[e:LED_TO]->() RETURN e.inferred AS inferred, e.evidence AS evidence")
		if !slices.Equal(got, want) {
			t.Errorf("with %q: got %v", line, got)
		}
	}
}
