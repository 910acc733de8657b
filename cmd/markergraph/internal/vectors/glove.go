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
	vectors, places := kernel.New(len(c.words), model.Meaning), map[string]int{}
	for i, w := range c.words {
		places[w.text] = i
	}
	f, err := os.Open(file)
	if err != nil {
		return vectors, err
	}
	defer f.Close()
	var values []float64
	var rows []int
	size := 0
	err = labels.Lines(f, func(number int, line []byte) error {
		fields := strings.Fields(string(line))
		if size == 0 && len(fields) > 2 { // two fields are word2vec's header
			size = len(fields) - 1
		}
		place, wanted := places[strings.ToLower(fields[0])]
		if !wanted || size == 0 || len(fields) > size+1 { // some "words" hold spaces
			return nil
		}
		if len(fields) <= size {
			return fmt.Errorf("%d numbers where the first word has %d", len(fields)-1, size)
		}
		for _, field := range fields[1:] {
			v, err := strconv.ParseFloat(field, 32)
			if err != nil || math.IsNaN(v) || math.IsInf(v, 0) {
				return fmt.Errorf("%.20q is not a number", field)
			}
			values = append(values, v)
		}
		delete(places, strings.ToLower(fields[0]))
		rows = append(rows, place)
		return nil
	})
	if err == nil && len(rows) == 0 {
		err = errors.New("it has a vector for none of the corpus's words")
	}
	if err != nil {
		return vectors, fmt.Errorf("%s: %w", file, err)
	}
	found := mat.NewDense(len(rows), size, values)
	if pc := (stat.PC{}); size > model.Meaning && pc.PrincipalComponents(found, nil) {
		var axes, projected mat.Dense
		pc.VectorsTo(&axes)
		projected.Mul(found, &axes)
		found = &projected
	}
	for i, place := range rows {
		for j, v := range found.RawRowView(i)[:min(model.Meaning, found.RawMatrix().Cols)] {
			vectors.Row(place)[j] = float32(v)
		}
	}
	return vectors, nil
}
