package vectors

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/ml/kernel"
	"github.com/markergraph/markergraph/internal/ml/model"
)

func check(t *testing.T, what string, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

func write(t *testing.T, content string) string {
	file := filepath.Join(t.TempDir(), "input")
	if err := os.WriteFile(file, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return file
}

func corpusOf(t *testing.T, papers ...string) *Corpus {
	var lines string
	for _, text := range papers {
		lines += fmt.Sprintf("{\"text\": %q}\n", text)
	}
	c, err := Read(write(t, lines))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// twoWords has "we" in three papers and "qux" in two. "few" is too rare, and "own" is in one paper only.
func twoWords(t *testing.T) *Corpus {
	return corpusOf(t, "We QuX [1]\nQux we qux (few) few", "we QuX QuX Qux we few few", "we own own own own own")
}

func TestVocabularyHoldsVectorsAndHabits(t *testing.T) {
	c := twoWords(t)
	const rare = 2
	check(t, "first sentence", c.stream[:7], []int{0, 1, rare, rare, rare, sentenceEnd, 1})
	vectors := kernel.New(2, model.Meaning)
	for i := range model.Meaning {
		vectors.Row(0)[i] = 7
		vectors.Row(1)[i] = 3
	}
	v := c.Vocabulary(vectors)
	check(t, "words", v.List, "[we qux]")
	var got []int8
	for word := range 2 {
		for _, b := range v.Vectors[word*model.Stored:][model.Meaning-1 : model.Stored] {
			got = append(got, int8(b))
		}
	}
	// In 64ths: ±0.6; log10(papers)/2 − 1; and 1.9 times the shares with a capital, coined, and cited: of "qux" 4, 3 and 2 in 6.
	check(t, "numbers", got, []int{38, -49, 0, 0, 0, -38, -54, 81, 61, 41})
	check(t, "out of range", []int8{int8(toByte(-9)), int8(toByte(9))}, "[-127 127]")
}

func TestTooLittleTextIsRefused(t *testing.T) {
	file := write(t, `{"text": "a a a a a"}`)
	_, err := Read(file)
	check(t, "error", err, file+": too little text: no word occurs five times, in two papers")
}

func TestGloVeFiles(t *testing.T) {
	c := twoWords(t)
	vectors, err := c.GloVe(write(t, "5 2\nother 9 9\nwe two 8 8\nQuX 1 2\nqux 7 7\nwe 3 4.5\n"))
	check(t, "vectors", fmt.Sprint(vectors.Row(0)[:3], vectors.Row(1)[:3], err), "[3 4.5 0] [1 2 0] <nil>")
	for content, want := range map[string]string{
		"other 1 2 3\nwe 1 2": "line 2: 2 numbers where the first word has 3",
		"we 1 NaN":            `line 1: "NaN" is not a number`,
		"we 1 x":              `line 1: "x" is not a number`,
		"other 1 2":           "it has a vector for none of the corpus's words",
	} {
		file := write(t, content)
		_, err := c.GloVe(file)
		check(t, content, err, file+": "+want)
	}
}

func TestLongGloVeVectorsKeepWhatTellsThemApart(t *testing.T) {
	same := strings.Repeat(" 1", model.Meaning)
	vectors, err := twoWords(t).GloVe(write(t, "we"+same+" 0 0\nqux"+same+" 3 4"))
	distance := math.Abs(float64(vectors.Row(0)[0] - vectors.Row(1)[0]))
	check(t, "distance on the first axis", fmt.Sprintf("%.3f %v", distance, err), "5.000 <nil>")
}

func TestWordsInTheSamePlaceGetLikeVectors(t *testing.T) {
	// All four names have the same neighbours, so only the side on which those stand tells the two pairs apart.
	text := strings.Repeat("use aa on\nuse bb on\non cc use\non dd use\n", 1000)
	c := corpusOf(t, text, text)
	train := func(ctx context.Context) (vectors kernel.Matrix, work int, err error) {
		vectors, err = c.Train(ctx, 12, rand.New(rand.NewPCG(1, 1)), func(n int) { work += n })
		return vectors, work, err
	}
	vectors, work, err := train(t.Context())
	check(t, "work", fmt.Sprint(work, err), fmt.Sprint(12*c.Tokens(), nil))
	again, _, _ := train(t.Context())
	check(t, "the same seed gives the same vectors", slices.Equal(vectors.Data, again.Data), true)
	v := c.Vocabulary(vectors)
	cosine := func(a, b string) float32 {
		return kernel.Dot(kernel.Unit(vectors.Row(v.Find(a))), kernel.Unit(vectors.Row(v.Find(b))))
	}
	if like, unlike := min(cosine("aa", "bb"), cosine("cc", "dd")), cosine("aa", "cc"); like < 0.8 || unlike > 0.2 {
		t.Errorf("the cosine is %.2f within a pair, and %.2f between them", like, unlike)
	}
	stopped, cancel := context.WithCancel(t.Context())
	cancel()
	_, _, err = train(stopped)
	check(t, "interrupted", err, context.Canceled)
}
