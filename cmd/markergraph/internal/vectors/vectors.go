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

const (
	// A word that is rarer, or that only one paper has, is a typing error or a local symbol, with too few contexts for a vector.
	minCount  = 5
	minPapers = 2
	maxWords  = 80000 // bounds the model file, in which each takes 100 bytes

	sentenceEnd = -1 // in the stream
)

type word struct {
	text      string
	id        int // its place before pruning
	count     int
	papers    int
	lastPaper int
	// How often it has a capital inside a sentence, is spelled like a coined name, and stands before a bracket.
	capital, coined, cited int
}

// Corpus is text as numbers.
type Corpus struct {
	words  []*word // those of most papers first
	stream []int32 // places in words, and sentenceEnd; len(words) stands for any rare word
}

// Read counts the words in the output of `markergraph train text`.
func Read(file string) (*Corpus, error) {
	c := &Corpus{}
	byText := map[string]*word{}
	papers := 0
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
					byText[w.text] = w
					c.words = append(c.words, w)
				}
				w.see(text, i == 0, line[t.End:], papers)
				c.stream = append(c.stream, int32(w.id))
			}
			c.stream = append(c.stream, sentenceEnd)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	c.prune()
	if len(c.words) == 0 {
		return nil, errors.New(file + ": too little text: no word occurs five times, in two papers")
	}
	return c, nil
}

// see counts one occurrence, given whether it opens its sentence, and the text after it.
func (w *word) see(text string, first bool, after string, paper int) {
	w.count++
	if w.lastPaper != paper {
		w.papers++
		w.lastPaper = paper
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

// prune drops the rare words, sorts the others, and renumbers the stream.
func (c *Corpus) prune() {
	places := make([]int32, len(c.words))
	c.words = slices.DeleteFunc(c.words, func(w *word) bool { return w.count < minCount || w.papers < minPapers })
	slices.SortFunc(c.words, func(a, b *word) int { return cmp.Or(b.papers-a.papers, b.count-a.count, cmp.Compare(a.text, b.text)) })
	c.words = c.words[:min(len(c.words), maxWords)]
	for i := range places {
		places[i] = int32(len(c.words))
	}
	for i, w := range c.words {
		places[w.id] = int32(i)
	}
	for i, id := range c.stream {
		if id != sentenceEnd {
			c.stream[i] = places[id]
		}
	}
}

// Vocabulary centres the vectors, gives them one length, and stores them beside the words' habits.
func (c *Corpus) Vocabulary(vectors kernel.Matrix) model.Vocabulary {
	// A byte holds numbers between -2 and 2, and both scales make good use of that range.
	const (
		spread     = 0.6 // the root mean square of a vector's numbers
		habitScale = 1.9 // of a share between 0 and 1
		tiny       = 1e-9
	)
	mean := make([]float32, model.Meaning)
	for i := range c.words {
		kernel.Axpy(mean, vectors.Row(i), 1/float32(len(c.words)))
	}
	var list []string
	var stored []byte
	for i, w := range c.words {
		row := vectors.Row(i)
		kernel.Axpy(row, mean, -1)
		scale := spread * math.Sqrt(model.Meaning/(float64(kernel.Dot(row, row))+tiny))
		for _, v := range row {
			stored = append(stored, toByte(float64(v)*scale))
		}
		stored = append(stored, toByte(math.Log10(float64(w.papers))/2-1)) // -1 for one paper, and 1 for 10,000
		for _, n := range []int{w.capital, w.coined, w.cited} {
			stored = append(stored, toByte(habitScale*float64(n)/float64(w.count)))
		}
		list = append(list, w.text)
	}
	return model.NewVocabulary(list, stored)
}

func toByte(v float64) byte {
	return byte(int8(max(-math.MaxInt8, min(math.MaxInt8, math.Round(model.StepsPerUnit*v)))))
}
