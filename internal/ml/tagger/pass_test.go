package tagger

import (
	"encoding/binary"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/ml/kernel/exact"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/ml/nn"
	"github.com/markergraph/markergraph/internal/text/token"
)

// The longest sentence is first, as in a batch.
const invented = `We train the Zorbic Flux Network (ZFN), a variant of ResNet-50, on QuillWorld with the Adam optimizer for 90 epochs.
It reaches an F1 of 88.2 on SQuAD, and a pass@1 of 41% on HumanEval.
Thanks!`

// arbitrary returns a model whose weights are drawn as integers, so that they are the same on every processor.
func arbitrary() *model.Model {
	random := rand.New(rand.NewPCG(1, 1))
	m := model.New(model.NewVocabulary(nil, nil), rand.New(rand.NewPCG(1, 1)))
	for _, weights := range m.Tagger() {
		for i := range weights.Data {
			weights.Data[i] = float32(random.IntN(201)-100) / 512
		}
	}
	return m
}

func scoresOf(t *Tagger, lines []string) (scores []float32) {
	var words []model.Word
	var sequences []nn.Sequence
	for _, line := range lines {
		start := len(words)
		words = model.AppendWords(words, line, token.Split(line))
		sequences = append(sequences, nn.Sequence{Start: start, End: len(words)})
	}
	all := t.Scores(words, sequences)
	for i := range all.Rows {
		scores = append(scores, all.Row(i)...)
	}
	return scores
}

// The checksum was taken on amd64. .ci/run checks it on arm64 too.
func TestEveryProcessorGivesTheSameScores(t *testing.T) {
	const want = 0xf2c923f8
	defer func(best *exact.Level) { exact.Use = best }(exact.Use)
	m := arbitrary()
	for _, exact.Use = range exact.Levels {
		sum := crc32.NewIEEE()
		if err := binary.Write(sum, binary.LittleEndian, scoresOf(New(m), strings.Split(invented, "\n"))); err != nil {
			t.Fatal(err)
		}
		if sum.Sum32() != want {
			t.Errorf("%s: the scores' checksum is %#x, not %#x", exact.Use.Name, sum.Sum32(), want)
		}
		t.Log("checked", exact.Use.Name)
	}
}

func TestASentenceDoesNotDependOnItsBatch(t *testing.T) {
	tagger, lines := New(arbitrary()), strings.Split(invented, "\n")
	var alone []float32
	for i := range lines {
		alone = append(alone, scoresOf(tagger, lines[i:i+1])...)
	}
	if !slices.Equal(alone, scoresOf(tagger, lines)) {
		t.Error("the scores differ")
	}
}
