package cluster

import (
	"cmp"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
	"github.com/markergraph/markergraph/internal/ml/kernel"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

// meanings describes methods by the word vectors of their names, which tell an optimiser from an activation
// function where papers use both alike. To keep it sparse, a row holds the likeness to a few much used methods.
func (c *corpus) meanings(chosen []int) []sparse.Vector {
	const landmarks, batch = 2048, 96
	chosen = slices.Clone(chosen)
	slices.SortStableFunc(chosen, func(a, b int) int { return cmp.Compare(c.markers[b].Papers, c.markers[a].Papers) })
	dense := kernel.New(max(len(chosen), landmarks), model.Meaning)
	for r, i := range chosen {
		m := c.markers[i]
		c.addMeaning(dense.Row(r), m.Name, 1)
		c.addMeaning(dense.Row(r), names.Fold(m.Name), 0.5)
		c.addMeaning(dense.Row(r), m.OriginTitle, 0.4)
		kernel.Unit(dense.Row(r))
	}
	rows, likeness := make([]sparse.Vector, len(c.markers)), make(sparse.Vector, landmarks)
	turned, scores := dense.Slice(0, landmarks).Transpose(kernel.Matrix{}), kernel.New(batch, landmarks)
	for from := 0; from < len(chosen); from += batch {
		n := min(batch, len(chosen)-from)
		scores.Clear()
		kernel.MulAdd(scores.Slice(0, n), dense.Slice(from, from+n), turned)
		for r, i := range chosen[from : from+n] {
			for j, cosine := range scores.Row(r) {
				likeness[j] = sparse.Entry{At: int32(j), Value: max(0, cosine-0.3)}
			}
			rows[i] = slices.DeleteFunc(likeness.Top(20), func(e sparse.Entry) bool { return e.Value == 0 })
		}
	}
	return rows
}

// addMeaning adds a text's mean direction. Common words count little.
func (c *corpus) addMeaning(sum []float32, text string, weight float32) {
	own, row := make([]float32, model.Meaning), make([]float32, model.Fixed)
	for _, w := range model.AppendWords(nil, text, token.Split(text)) {
		if place := c.Words.Find(w.Text); place >= 0 && len(w.Text) > 2 {
			c.Words.Describe(row, w, place)
			kernel.Axpy(own, row[:model.Meaning], float32(place)/float32(place+300))
		}
	}
	kernel.Axpy(sum, kernel.Unit(own), weight)
}
