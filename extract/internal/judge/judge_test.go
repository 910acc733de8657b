package judge

import (
	"bytes"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/mention"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/ml/model"
)

func vocabulary(t *testing.T) *model.Vocabulary {
	t.Helper()
	m, _, err := model.Load("")
	if err != nil {
		t.Fatal(err)
	}
	return &m.Vocabulary
}

// randomPaper makes an invented paper of odd names in odd places.
func randomPaper(random *rand.Rand) *Paper {
	texts := []string{"ZorbNet", "zorbnets", "LSTM", "neural network", "s", "-", "θ", "the model", "TideQA", "F1", "A+B", "深度", "RQ1"}
	p := &Paper{Document: &doc.Document{}, Definitions: []mention.Definition{{Short: "LSTM", Long: "neural network"}}}
	draw := func() mention.Mention {
		text := texts[random.IntN(len(texts))]
		return mention.Mention{
			Kind: marker.Kind(random.IntN(marker.Kinds)), Text: text, Sentence: "We use " + text + strings.Repeat(" é", random.IntN(40)),
			Chapter: marker.Chapter(random.IntN(marker.Chapters + 1)), Place: places[random.IntN(len(places))],
			Role: []string{"", marker.Proposed, marker.Compared}[random.IntN(3)],
		}
	}
	for range random.IntN(30) {
		p.Mentions = append(p.Mentions, draw())
	}
	for range random.IntN(6) {
		m := inRow(draw().Text, "")
		p.Cells = append(p.Cells, mention.Cell{Mention: m, Whole: m.Text, Header: random.IntN(2) == 0})
	}
	return p
}

func TestEveryNameHasOneKindAndOneVerdict(t *testing.T) {
	words := vocabulary(t)
	for seed := range uint64(200) {
		p := randomPaper(rand.New(rand.NewPCG(seed, 0)))
		before := slices.Clone(p.Mentions)
		first := map[string]mention.Mention{}
		for _, m := range Decide(p, words) {
			if f, seen := first[m.Text]; seen && (f.Kind != m.Kind || f.General != m.General) {
				t.Fatalf("seed %d: %+v and %+v differ", seed, f, m)
			}
			first[m.Text] = m
		}
		if !reflect.DeepEqual(before, p.Mentions) {
			t.Fatalf("seed %d: the paper's own mentions were changed", seed)
		}
	}
}

func TestFeaturesFitTheNetwork(t *testing.T) {
	words := vocabulary(t)
	for seed := range uint64(200) {
		for _, c := range Cases(randomPaper(rand.New(rand.NewPCG(seed, 1))), words) {
			odd := slices.ContainsFunc(c.Numbers, func(x float32) bool { return math.IsNaN(float64(x)) || math.IsInf(float64(x), 0) })
			if len(c.Numbers) != inputs || odd {
				t.Fatalf("seed %d: %q has %d numbers, want %d finite ones: %v", seed, c.Name, len(c.Numbers), inputs, c.Numbers)
			}
		}
	}
}

func TestWeightsForOtherFeaturesAreRefused(t *testing.T) {
	swapped := bytes.Replace(judgeWeights, []byte("flag:plus\nflag:slash"), []byte("flag:slash\nflag:plus"), 1)
	if _, err := parseNetwork(swapped); err == nil || !strings.Contains(err.Error(), `"flag:slash" where the code has "flag:plus"`) {
		t.Errorf("two swapped features gave %v", err)
	}
	if _, err := parseNetwork(judgeWeights[len(Header()):]); err == nil {
		t.Error("weights without a header were taken")
	}
}

func TestEachFeatureHasAName(t *testing.T) {
	named, seen := 0, map[string]bool{}
	for _, name := range featureNames() {
		width := 1
		if _, size, isRun := strings.Cut(name, "["); isRun {
			width, _ = strconv.Atoi(strings.TrimSuffix(size, "]"))
		}
		if named += width; seen[name] {
			t.Errorf("two features are called %s", name)
		}
		seen[name] = true
	}
	if named != inputs || len(strings.Fields(partNames)) != inCell {
		t.Errorf("%d of %d numbers and %d of %d parts have names", named, inputs, len(strings.Fields(partNames)), inCell)
	}
}

func TestWeightsOfAnotherSizeAreRefused(t *testing.T) {
	for _, data := range [][]byte{judgeWeights[:len(judgeWeights)-2], append(slices.Clone(judgeWeights), 0, 0)} {
		if _, err := parseNetwork(data); err == nil {
			t.Errorf("%d bytes were taken for the %d of a network", len(data), len(judgeWeights))
		}
	}
}

// The sentences are invented.
func TestNamesGeneralTermsAndFalseNamesAreToldApart(t *testing.T) {
	p := &Paper{Document: &doc.Document{Title: "Counting Fish"}}
	for _, text := range []string{"SVM", "LSTM", "CNN", "dropout", "neural network", "LLM", "linear layer"} {
		p.Mentions = append(p.Mentions, mention.Mention{Text: text, Chapter: marker.Methodology, Sentence: "We use the " + text + " here."})
	}
	p.Mentions = append(p.Mentions, mention.Mention{Text: "RQ1", Chapter: marker.Experiment, Sentence: "RQ1: Does it count well?"})
	var named, general []string
	for _, m := range Decide(p, vocabulary(t)) {
		if m.General {
			general = append(general, m.Text)
		} else {
			named = append(named, m.Text)
		}
	}
	if !slices.Equal(named, []string{"SVM", "LSTM", "CNN", "dropout"}) ||
		!slices.Equal(general, []string{"neural network", "LLM", "linear layer"}) {
		t.Errorf("the names are %q, and the general terms %q", named, general)
	}
}
