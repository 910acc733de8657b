package loglinear

import (
	"maps"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/results/evidence"
)

func TestWeightsAreReadAsTheyWereWritten(t *testing.T) {
	want := Model{{Name: "in title"}: 1.25, {Name: "word", Value: "zorb"}: -0.5}
	var text strings.Builder
	if err := want.Write(&text); err != nil {
		t.Fatal(err)
	}
	if got, err := parse(text.String()); err != nil || !maps.Equal(got, want) {
		t.Errorf("got %v and %v", got, err)
	}
}

func TestAClaimedNameInTheTitleBeatsACitedOne(t *testing.T) {
	logit := func(names ...string) float64 {
		var n evidence.Node
		for _, name := range names {
			n.Features = append(n.Features, evidence.Feature{Key: evidence.Key{Name: name}, Weight: 1})
		}
		return Proposals().Logit(n)
	}
	if own, cited := logit("in title", "proposed"), logit("cited", "share cited"); own <= cited {
		t.Errorf("the paper's own name has %.2f, and a cited one %.2f", own, cited)
	}
}

func TestATaskThatTheTitleSpellsOutComesFirst(t *testing.T) {
	task := evidence.Feature{Key: evidence.Key{Name: "kind", Value: "task"}, Weight: 1}
	g := evidence.Graph{Outside: []int{1, 2}, Nodes: []evidence.Node{
		{Features: []evidence.Feature{{Key: evidence.Key{Name: "title", Value: "folds"}}, {Key: evidence.Key{Name: "title", Value: "counting"}}}},
		{Text: "fold counting", Features: []evidence.Feature{task}}, {Text: "reef mapping", Features: []evidence.Feature{task}},
	}}
	nodes := g.TaskChoices()
	if titled, other := Tasks().Logit(nodes[1]), Tasks().Logit(nodes[2]); titled <= other {
		t.Errorf("the title's task has %.2f, and another %.2f", titled, other)
	}
}
