package tagger

import (
	"flag"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/markergraph/markergraph/internal/ml/model"
)

func builtIn(t *testing.T) *Tagger {
	m, _, err := model.Load("")
	if err != nil {
		t.Fatal(err)
	}
	return New(m)
}

func TestNamesThatNoListHolds(t *testing.T) {
	const text = "Voilà: we train a Zorbic Flux Network (ZFN) on the QuillWorld dataset, and report accuracy. Our model is small.\nZFN\n"
	var got []string
	for _, m := range builtIn(t).Tag(text) {
		got = append(got, fmt.Sprint(m.Kind, " ", text[m.Start:m.End]))
	}
	if got := strings.Join(got, ", "); got != "method Zorbic Flux Network, method ZFN, dataset QuillWorld, metric accuracy, method ZFN" {
		t.Error(got)
	}
}

func TestLongSentencesAreWindowed(t *testing.T) {
	const repeats = 2000
	if found := builtIn(t).Tag(strings.Repeat("and then we use ResNet-50 as the backbone ", repeats)); len(found) != repeats {
		t.Errorf("found %d mentions", len(found))
	}
}

func TestMentionsAreOrderedPartsOfAnyText(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	tagger := builtIn(t)
	piece := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{" BERT ", "ResNet-50", " on MNIST. ", "\n", " (GAN) ", " F1"}))
	rapid.Check(t, func(t *rapid.T) {
		text, end := strings.Join(rapid.SliceOf(piece).Draw(t, "text"), ""), 0
		for _, m := range tagger.Tag(text) {
			if m.Start < end || m.End <= m.Start || !utf8.ValidString(text[m.Start:m.End]) {
				t.Fatalf("mention %v after %d", m, end)
			}
			end = m.End
		}
	})
}
