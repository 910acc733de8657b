package vectors

import (
	"errors"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/markergraph/markergraph/internal/ml/kernel"
	"github.com/markergraph/markergraph/internal/ml/labels"
	"github.com/markergraph/markergraph/internal/ml/model"
)

// GloVe takes the vectors of the corpus's words from a text file: a word and its numbers on each line.
// Vectors longer than the model's are cut down to their principal components.
func (c *Corpus) GloVe(file string) (kernel.Matrix, error) {
	vectors := kernel.New(len(c.words), model.Meaning)
	g := gloveFile{wanted: map[string]int{}}
	for i, w := range c.words {
		g.wanted[w.text] = i
	}
	f, err := os.Open(file)
	if err != nil {
		return vectors, err
	}
	defer f.Close()
	err = labels.Lines(f, func(_ int, line []byte) error { return g.add(strings.Fields(string(line))) })
	if err == nil && len(g.places) == 0 {
		err = errors.New("it has a vector for none of the corpus's words")
	}
	if err != nil {
		return vectors, fmt.Errorf("%s: %w", file, err)
	}
	found := mat.NewDense(len(g.places), g.size, g.values)
	if g.size > model.Meaning {
		found = onPrincipalAxes(found)
	}
	for i, place := range g.places {
		row := found.RawRowView(i)
		for j, v := range row[:min(model.Meaning, len(row))] {
			vectors.Row(place)[j] = float32(v)
		}
	}
	return vectors, nil
}

// gloveFile is what has been read of a file.
type gloveFile struct {
	wanted map[string]int // the places of the words that have no vector yet
	size   int            // of a vector
	places []int          // of the words found,
	values []float64      // and their vectors, one after another
}

// add takes the fields of a line. Of a word's spellings the first counts, since such files put the most frequent first.
func (g *gloveFile) add(fields []string) error {
	word, numbers := strings.ToLower(fields[0]), fields[1:]
	if g.size == 0 && len(numbers) > 1 { // a line of two fields is word2vec's header
		g.size = len(numbers)
	}
	place, wanted := g.wanted[word]
	if !wanted || g.size == 0 || len(numbers) > g.size { // some "words" hold spaces
		return nil
	}
	if len(numbers) < g.size {
		return fmt.Errorf("%d numbers where the first word has %d", len(numbers), g.size)
	}
	for _, number := range numbers {
		v, err := strconv.ParseFloat(number, 32)
		if err != nil || math.IsNaN(v) || math.IsInf(v, 0) {
			return fmt.Errorf("%.20q is not a number", number)
		}
		g.values = append(g.values, v)
	}
	delete(g.wanted, word)
	g.places = append(g.places, place)
	return nil
}

// onPrincipalAxes turns the rows so that the first columns hold most of their variance.
func onPrincipalAxes(rows *mat.Dense) *mat.Dense {
	var components stat.PC
	if !components.PrincipalComponents(rows, nil) {
		return rows
	}
	var axes, turned mat.Dense
	components.VectorsTo(&axes)
	turned.Mul(rows, &axes)
	return &turned
}
