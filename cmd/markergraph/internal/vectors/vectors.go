// Package vectors makes the vocabulary: word vectors by structured skip-gram (Ling et al., 2015),
// or from a GloVe file, and each word's habits in the corpus.
package vectors

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/internal/ml/kernel"
	"github.com/markergraph/markergraph/internal/ml/labels"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

const maxWords = 80000

type word struct {
	text                                            string
	id, count, papers, last, capital, coined, cited int
}

// Corpus is text as numbers.
type Corpus struct {
	words  []*word // the most frequent first
	stream []int32 // places in words; -1 ends a sentence, and len(words) is any rare word
}

// Read counts the words in the output of `markergraph train text`.
func Read(file string) (*Corpus, error) {
	c, byText, papers := &Corpus{}, map[string]*word{}, 0
	var tokens []token.Span
	err := labels.Each(file, func(paper struct{ Text string }) error {
		papers++
		for line := range strings.Lines(paper.Text) {
			tokens = token.Append(tokens[:0], line, token.Span{End: len(line)})
			for i, t := range tokens {
				text := t.Of(line)
				lower := strings.ToLower(text)
				w := byText[lower]
				if w == nil {
					w = &word{text: strings.Clone(lower), id: len(c.words)}
					byText[w.text], c.words = w, append(c.words, w)
				}
				w.see(text, i == 0, line[t.End:], papers)
				c.stream = append(c.stream, int32(w.id))
			}
			c.stream = append(c.stream, -1)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if c.prune(); len(c.words) == 0 {
		return nil, errors.New(file + ": too little text: no word occurs five times, in two papers")
	}
	return c, nil
}

func (w *word) see(text string, first bool, after string, paper int) {
	w.count++
	if w.last != paper {
		w.papers, w.last = w.papers+1, paper
	}
	if !first && strings.ContainsFunc(text, unicode.IsUpper) {
		w.capital++
	}
	if names.Coined(text) {
		w.coined++
	}
	if strings.HasPrefix(after, " [") || strings.HasPrefix(after, " (") {
		w.cited++
	}
}

func (c *Corpus) prune() {
	places := make([]int32, len(c.words))
	c.words = slices.DeleteFunc(c.words, func(w *word) bool { return w.count < 5 || w.papers < 2 })
	slices.SortFunc(c.words, func(a, b *word) int { return cmp.Or(b.papers-a.papers, b.count-a.count, cmp.Compare(a.text, b.text)) })
	c.words = c.words[:min(len(c.words), maxWords)]
	for i := range places {
		places[i] = int32(len(c.words))
	}
	for i, w := range c.words {
		places[w.id] = int32(i)
	}
	for i, id := range c.stream {
		if id >= 0 {
			c.stream[i] = places[id]
		}
	}
}

// Vocabulary centres the vectors, gives them one length, and stores them beside the words' habits.
func (c *Corpus) Vocabulary(vectors kernel.Matrix) model.Vocabulary {
	mean := make([]float32, model.Meaning)
	for i := range c.words {
		kernel.Axpy(mean, vectors.Row(i), 1/float32(len(c.words)))
	}
	var list []string
	var stored []byte
	store := func(v float64) { stored = append(stored, byte(int8(max(-127, min(127, math.Round(64*v)))))) }
	for i, w := range c.words {
		row := vectors.Row(i)
		kernel.Axpy(row, mean, -1)
		scale := 0.6 * math.Sqrt(model.Meaning/(float64(kernel.Dot(row, row))+1e-9))
		for _, v := range row {
			store(float64(v) * scale)
		}
		store(math.Log10(float64(w.papers))/2 - 1)
		for _, n := range []int{w.capital, w.coined, w.cited} {
			store(1.9 * float64(n) / float64(w.count))
		}
		list = append(list, w.text)
	}
	return model.NewVocabulary(list, stored)
}
