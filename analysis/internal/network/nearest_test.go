package network

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var lineageColumns = []string{"from", "to", "paper", "page", "evidence", "from_year", "to_year", "from_papers", "to_papers"}

// edgesOf makes a lineage of edges such as "A>B". A method that is not listed in papers has one.
func edgesOf(edges string, papers map[string]int) *Edges {
	t := &Edges{}
	for e := range strings.FieldsSeq(edges) {
		from, to, _ := strings.Cut(e, ">")
		t.Rows = append(t.Rows, Edge{
			From: from, To: to, Paper: "On " + to, Page: 2, Evidence: to + " extends " + from + ".",
			FromPapers: max(1, papers[from]), ToPapers: max(1, papers[to]),
		})
	}
	return t
}

func spelled(t *Edges) string {
	var edges []string
	for _, row := range t.Rows {
		edges = append(edges, row.From+">"+row.To)
	}
	return strings.Join(edges, " ")
}

func TestALineageKeepsParentsAndThenTheNearestAndMostUsed(t *testing.T) {
	const all = "Root>Parent Parent>F Aunt>F F>Rare F>Usual F>Famous Famous>Star Famous>Minor Usual>Star"
	papers := map[string]int{"Parent": 5, "Famous": 50, "Star": 40, "Usual": 10, "Minor": 2}
	for _, c := range []struct {
		depth, limit, omitted int
		want                  string
	}{
		{want: "Parent>F Aunt>F Root>Parent F>Famous Famous>Star F>Usual Usual>Star F>Rare Famous>Minor"},
		{depth: 1, want: "Parent>F Aunt>F F>Famous F>Usual F>Rare"},
		{depth: 1, limit: 3, omitted: 2, want: "Parent>F Aunt>F F>Famous"},
		{limit: 5, omitted: 4, want: "Parent>F Aunt>F Root>Parent F>Famous Famous>Star"},
		{limit: 1, omitted: 8, want: "Parent>F"},
	} {
		edges := edgesOf(all, papers)
		Choice{Focus: "F", Depth: c.depth, Limit: c.limit}.Lineage(edges)
		if got := spelled(edges); got != c.want || edges.Omitted != c.omitted {
			t.Errorf("%+v: got %s, and %d omitted", c, got, edges.Omitted)
		}
	}
}

func TestARoadmapKeepsItsOrderAndTheNearest(t *testing.T) {
	const all = "X>Y A>B B>Sister B>F F>C C>D"
	for choice, want := range map[Choice]string{
		{Focus: "F"}:               all,
		{Focus: "F", Depth: 1}:     "B>F F>C",
		{Focus: "F", Limit: 5}:     "A>B B>Sister B>F F>C C>D",
		{Focus: "Lone", Limit: 1}:  "A>B",
		{Focus: "Lone", Depth: 99}: "",
	} {
		edges := edgesOf(all, nil)
		if choice.Roadmap(edges); spelled(edges) != want {
			t.Errorf("%+v: got %s", choice, spelled(edges))
		}
	}
}

func TestARoadmapsPictureKeepsTheMostUsedMethodsAndHangsTogether(t *testing.T) {
	papers := map[string]int{"F": 90, "Near": 2, "Nearby": 2, "Star": 50, "Link": 3, "Far": 40, "Before": 9}
	edges := edgesOf("F>Near F>Nearby F>Link Link>Star Near>X X>Y Y>Before Before>Far", papers)
	if (Choice{Focus: "F", Limit: 7}).Roadmap(edges); spelled(edges) != "F>Near F>Link Link>Star Near>X X>Y Y>Before Before>Far" {
		t.Errorf("got %s", spelled(edges))
	}
}

func TestAnInferredEdgeSaysWhatItRestsOn(t *testing.T) {
	edges := edgesOf("P>F", nil)
	edges.Rows[0].Inferred, edges.Rows[0].Basis = true, "F is named after P"
	want := "F builds on\n└─ P, in 1 paper, inferred  [On F, p. 2]\n      No sentence says so, but F is named after P.\n"
	if diff := cmp.Diff(want, strings.Join(Lineage(edges.Table()).Tree("F"), "")); diff != "" {
		t.Error(diff)
	}
}

func TestWhatIsKeptHangsTogetherAndTheRestIsCounted(t *testing.T) {
	const methods, focus = 20, "8"
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 2))
		edges, papers := []string{}, map[string]int{}
		for child := range methods {
			papers[fmt.Sprint(child)] = random.IntN(100)
			for _, parent := range random.Perm(child)[:min(child, 2)] {
				edges = append(edges, fmt.Sprintf("%d>%d", parent, child))
			}
		}
		choice := Choice{Focus: focus, Depth: random.IntN(4)}
		whole, cut := edgesOf(strings.Join(edges, " "), papers), edgesOf(strings.Join(edges, " "), papers)
		choice.Lineage(whole)
		choice.Limit = 1 + random.IntN(12)
		choice.Lineage(cut)
		g := newRelatives(cut)
		if len(g.either.steps(focus)) != len(g.papers) || len(cut.Rows) != min(choice.Limit, len(whole.Rows)) ||
			len(cut.Rows)+cut.Omitted != len(whole.Rows) {
			t.Fatalf("%+v keeps %s of %s", choice, spelled(cut), spelled(whole))
		}
		lines := slices.DeleteFunc(Lineage(cut.Table()).Tree(focus), func(line string) bool { return !strings.Contains(line, "─ ") })
		if len(lines) != len(cut.Rows) {
			t.Fatalf("the tree of %s is %q", spelled(cut), lines)
		}
	}
}

func TestALineagesTreeHasALineForEachEdge(t *testing.T) {
	edges := edgesOf("P>F R>P F>A F>B A>C B>C C>D", map[string]int{"A": 7})
	edges.Rows[1] = Edge{From: "R", To: "P", FromPapers: 1, ToPapers: 1}
	want := `F builds on
└─ P, in 1 paper  [On F, p. 2]
   │  “F extends P.”
   └─ R, in 1 paper  [a correction]

Built on F
├─ A, in 7 papers  [On A, p. 2]
│  └─ C, in 1 paper  [On C, p. 2]
│     └─ D, in 1 paper  [On D, p. 2]
└─ B, in 1 paper  [On B, p. 2]
   └─ C, as above  [On C, p. 2]
`
	if diff := cmp.Diff(want, strings.Join(Lineage(edges.Table()).Tree("F"), "")); diff != "" {
		t.Error(diff)
	}
}

func TestAShortcutGivesWayUnlessAllFitsOrItIsAParent(t *testing.T) {
	papers := map[string]int{"A": 9, "B": 8, "C": 2, "P": 3}
	for limit, want := range map[int]string{6: "P>F G>F G>P F>A A>B F>C", 7: "P>F G>F G>P F>A F>B A>B F>C"} {
		edges := edgesOf("G>P G>F P>F F>A F>B A>B F>C", papers)
		if (Choice{Focus: "F", Limit: limit}).Lineage(edges); spelled(edges) != want {
			t.Errorf("limit %d: got %s", limit, spelled(edges))
		}
	}
}

func TestPhrasesAndAPapersOtherNamesAreMinor(t *testing.T) {
	origins := map[string]string{"OneNet": "1", "OneAlign": "1", "one loss": "1", "two2two": "2", "Loose": "", "Stray": "", "masking": ""}
	minor := minorMethods(origins, map[string]int{"OneNet": 5, "OneAlign": 3, "one loss": 9})
	for method := range origins {
		if minor[method] != slices.Contains([]string{"OneAlign", "one loss", "masking"}, method) {
			t.Errorf("%s: minor is %v", method, minor[method])
		}
	}
}

func TestARoadmapsPictureFollowsDescentAndJoinsAStrangerToAShownMethod(t *testing.T) {
	papers := map[string]int{"F": 90, "Stranger": 80, "Heir": 50, "Rival": 70, "Parent": 60, "Minor": 2}
	edges := edgesOf("F>Rival F>Parent Rival>Heir Parent>Heir F>Minor Stranger>Minor Stranger>Heir", papers)
	edges.Rows[3].Descends = true
	if (Choice{Focus: "F", Limit: 4}).Roadmap(edges); spelled(edges) != "F>Rival F>Parent Parent>Heir Stranger>Heir" {
		t.Errorf("got %s", spelled(edges))
	}
}

func TestAFormulaIsMinor(t *testing.T) {
	got := minorMethods(map[string]string{"L Kite": "", "Big Kite": ""}, nil)
	if diff := cmp.Diff(map[string]bool{"L Kite": true, "Big Kite": false}, got); diff != "" {
		t.Error(diff)
	}
}
