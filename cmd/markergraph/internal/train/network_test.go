package train

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/ml/labels"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/ml/tagger"
)

var invented = []labels.Document{
	{
		Text:  "We train Zorb Net 3 on the Quill corpus.\nIts flux score is high.\n",
		Kinds: []marker.Kind{marker.Method, marker.Dataset, marker.Metric},
		Mentions: []marker.Mention{
			{Start: 9, End: 19, Kind: marker.Method},
			{Start: 27, End: 32, Kind: marker.Dataset},
			{Start: 45, End: 55, Kind: marker.Metric},
		},
	},
	{Text: "Nothing here.\n", Kinds: []marker.Kind{marker.Dataset}},
}

func untrained() *model.Model {
	random, vectors := rand.New(rand.NewPCG(1, 2)), make([]byte, 3*model.Stored)
	for i := range vectors {
		vectors[i] = byte(random.IntN(64) - 32)
	}
	return model.New(model.NewVocabulary([]string{"the", "we", "on"}, vectors), random)
}

// lossOf returns a network's loss on a batch, without dropout.
func lossOf(t *testing.T, n *network, batch []example) float64 {
	t.Helper()
	if _, err := n.run(batch); err != nil {
		t.Fatal(err)
	}
	return n.loss
}

// bySize returns the places of values, the largest in size first.
func bySize(values []float32) []int {
	order := make([]int, len(values))
	for j := range order {
		order[j] = j
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(values[b]*values[b], values[a]*values[a]) })
	return order
}

func TestGradientsMatchFiniteDifferences(t *testing.T) {
	m := untrained()
	for name, build := range map[string]func(*model.Model) (*network, error){"tagger": taggerNetwork, "chapters": chapterNetwork} {
		n, err := build(m)
		if err != nil {
			t.Fatal(err)
		}
		batch := sentences(invented)
		for i, node := range n.weights {
			gradients, _ := n.run(batch)
			gradient, weights := slices.Clone(gradients[i].Data), matrix(node.Value()).Data
			order := bySize(gradient)
			for _, j := range []int{order[0], order[5], order[20]} {
				const step = 2e-3
				weights[j] += step
				above := lossOf(t, n, batch)
				weights[j] -= 2 * step
				want := (above - lossOf(t, n, batch)) / (2 * step)
				weights[j] += step
				if got := float64(gradient[j]); got == 0 || math.Abs(got-want) > 0.03*math.Abs(want)+2e-3 {
					t.Errorf("%s, weights %d[%d]: gradient %v, finite difference %v", name, i, j, got, want)
				}
			}
		}
	}
}

func TestTunedPathMatchesTheGraph(t *testing.T) {
	m := untrained()
	n, err := taggerNetwork(m)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := n.run(sentences(invented)); err != nil {
		t.Fatal(err)
	}
	const rounding = 0.04 // what 8 bits lose of scores that spread about 0.4
	want, scores := matrix(n.layers["scores"].out), tagger.New(m).Scores(n.words, n.sequences)
	for i := range n.words {
		for tag, got := range scores.Row(i) {
			if math.Abs(float64(got-want.Row(i)[tag])) > rounding {
				t.Fatalf("word %d has %v for tag %d, and %v in the graph", i, got, tag, want.Row(i)[tag])
			}
		}
	}
}

func TestTrainingLearnsAndResumes(t *testing.T) {
	o := Options{Steps: 25, Rate: 0.01, Dropout: 0.1, Seed: 3, Checkpoint: filepath.Join(t.TempDir(), "checkpoint")}
	straight := untrained()
	if err := Tagger(t.Context(), straight, invented, nil, o); err != nil {
		t.Fatal(err)
	}
	if got := tagger.New(straight).Tag(invented[0].Text); !slices.Equal(got, invented[0].Mentions) {
		t.Errorf("after training it tags %v", got)
	}
	stopped, cancel := context.WithCancel(t.Context())
	cancel()
	if err := Tagger(stopped, untrained(), invented, nil, o); !errors.Is(err, context.Canceled) {
		t.Fatalf("an interrupted run returned %v", err)
	}
	resumed := untrained()
	if err := Tagger(t.Context(), resumed, invented, nil, o); err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(straight.Encode(), resumed.Encode()) {
		t.Error("resuming changed the model")
	}
	o.Seed++
	if Tagger(t.Context(), untrained(), invented, nil, o) == nil {
		t.Error("another run's checkpoint was accepted")
	}
}
