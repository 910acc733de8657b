package train

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/ml/labels"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/ml/nn"
	"github.com/markergraph/markergraph/internal/text/token"
)

func only(kind marker.Kind, place int) nn.TagSet { return 1 << nn.Tag(kind, place) }

func TestLabelsBecomeTags(t *testing.T) {
	const text = "Zorb Flux Net on Quill"
	at := mentionsIn(text)
	d := labels.Document{
		Kinds:    []marker.Kind{marker.Method, marker.Dataset, marker.Task},
		Mentions: []marker.Mention{at(marker.Method, "Zorb Flux Net"), at(marker.Task, "Flux Net on"), at(marker.Dataset, "Quill")},
	}
	anyMetric := only(marker.Metric, nn.Begin) | only(marker.Metric, nn.Inside) |
		only(marker.Metric, nn.End) | only(marker.Metric, nn.Single)
	check(t, "tags", allowedTags(d, token.Split(text)), []nn.TagSet{
		only(marker.Method, nn.Begin), only(marker.Method, nn.Inside), only(marker.Method, nn.End),
		1<<nn.Outside | anyMetric,
		only(marker.Dataset, nn.Single),
	})
}

func TestANameCutByASentenceEndIsLeftOpen(t *testing.T) {
	const text = "Aa Zorb\nNet Bb"
	at := mentionsIn(text)
	mentions := []marker.Mention{at(marker.Task, "Aa"), at(marker.Method, "Zorb\nNet"), at(marker.Task, "Bb")}
	examples := sentences([]labels.Document{{Text: text, Mentions: mentions}})
	check(t, "first", examples[0].allowed, []nn.TagSet{only(marker.Task, nn.Single), nn.AnyTag})
	check(t, "second", examples[1].allowed, []nn.TagSet{nn.AnyTag, only(marker.Task, nn.Single)})
}

func TestBatchesMixThePoolsAndTheCases(t *testing.T) {
	pool := func(word string) []example { return sentences([]labels.Document{{Text: word}}) }
	labelled, silver := pool("Real"), pool("Silver")
	random := rand.New(rand.NewPCG(1, 1))
	const batches = 20
	shares := map[string]float64{}
	for range batches {
		batch := draw(random, labelled, silver, 0.8)
		check(t, "tokens", len(batch), capacity)
		for _, e := range batch {
			shares[e.words[0].Text] += 1.0 / (batches * capacity)
		}
	}
	for word, want := range map[string]float64{"Real": 0.8 * 0.85, "real": 0.8 * 0.15, "Silver": 0.2 * 0.85, "silver": 0.2 * 0.15} {
		if math.Abs(shares[word]-want) > 0.01 {
			t.Errorf("%s has a share of %.3f, want %.3f", word, shares[word], want)
		}
	}
}

func TestDropoutKeepsTheMean(t *testing.T) {
	n := network{random: rand.New(rand.NewPCG(1, 1)), dropout: 0.75}
	mask := make([]float32, 20000)
	n.drawMask(mask)
	mean := 0.0
	for _, v := range mask {
		mean += float64(v) / float64(len(mask))
	}
	check(t, "least, greatest and mean", fmt.Sprintf("%v %v %.1f", slices.Min(mask), slices.Max(mask), mean), "0 4 1.0")
}

func TestRateWarmsUpAndFalls(t *testing.T) {
	o := Options{Steps: 100, Rate: 2}
	check(t, "rates", fmt.Sprintf("%.3f", []float64{o.rate(1), o.rate(2), o.rate(52), o.rate(100)}), "[1.000 2.000 1.000 0.040]")
}

func TestAdamMovesByTheRateUnderASteadyGradient(t *testing.T) {
	s := state{Weights: [][]float32{{1, 1, 1}}, Means: [][]float32{{0, 0, 0}}, Variance: [][]float32{{0, 0, 0}}}
	gradients := [shards][]nn.Matrix{{{Data: []float32{5, 1, 0}}}, {{Data: []float32{0, -3, 0}}}}
	for s.Step = 1; s.Step <= 2; s.Step++ {
		s.adam(gradients, 0.1)
	}
	// Each step is w·(1 − 0.1·0.02) ∓ 0.1, and a weight without a gradient does not even decay.
	check(t, "weights", fmt.Sprintf("%.4f", s.Weights[0]), "[0.7962 1.1958 1.0000]")
}

// chapterFile holds a paper with seven paragraphs of each of two chapters, and a fragment of a third.
func chapterFile(t *testing.T) string {
	line, err := json.Marshal(labels.Text{Chapters: map[string][]string{
		"introduction": slices.Repeat([]string{strings.Repeat("we ", 9)}, 7),
		"methodology":  slices.Repeat([]string{strings.Repeat("on ", 9)}, 7),
		"conclusion":   {strings.Repeat("the ", 8)},
	}})
	if err != nil {
		t.Fatal(err)
	}
	return write(t, string(line))
}

func TestChapterTrainingLowersTheLossAndResumes(t *testing.T) {
	file := chapterFile(t)
	examples, err := paragraphs(file, rand.New(rand.NewPCG(1, 1)))
	chapters := map[marker.Chapter]int{}
	for _, e := range examples {
		chapters[e.chapter]++
	}
	check(t, "examples", fmt.Sprint(chapters, err), "map[introduction:2 methodology:6] <nil>")
	loss := func(m *model.Model) float64 {
		n, err := chapterNetwork(m)
		if err != nil {
			t.Fatal(err)
		}
		return lossOf(t, n, examples)
	}

	o := Options{Steps: 6, Rate: 0.02, Dropout: 0.1, Seed: 3, Checkpoint: filepath.Join(t.TempDir(), "checkpoint")}
	straight := untrained()
	before := loss(straight)
	check(t, "training", Chapters(t.Context(), straight, file, o), nil)
	if after := loss(straight); after > before/4 {
		t.Errorf("the loss went from %.2f to %.2f", before, after)
	}

	stopped, cancel := context.WithCancel(t.Context())
	cancel()
	var log strings.Builder
	for range 2 { // each takes one step
		check(t, "interrupted", errors.Is(Chapters(stopped, untrained(), file, o), context.Canceled), true)
	}
	o.Log.Out = &log
	resumed := untrained()
	check(t, "resuming", Chapters(t.Context(), resumed, file, o), nil)
	check(t, "log", log.String(), "Resuming after step 2.\n")
	check(t, "the same model", slices.Equal(straight.Encode(), resumed.Encode()), true)
}
