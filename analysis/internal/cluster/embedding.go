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

// embeddings describes methods by the word vectors of their names, which tell an optimiser from an activation
// function where papers use both alike. To keep it sparse, a row holds the similarity to a few much used methods.
func (c *corpus) embeddings(methods []int) []sparse.Vector {
	const (
		landmarks     = 2048 // the most used methods; a fixed number keeps the time linear
		keptLandmarks = 20
		noiseCosine   = 0.3 // unrelated names can be this alike, so only what lies above counts
	)
	methods = slices.Clone(methods)
	slices.SortStableFunc(methods, func(a, b int) int { return cmp.Compare(c.markers[b].Papers, c.markers[a].Papers) })
	directions := kernel.New(max(len(methods), landmarks), model.Meaning)
	for r, i := range methods {
		c.setUnitVector(directions.Row(r), c.markers[i])
	}
	toLandmarks := directions.Slice(0, landmarks).Transpose(kernel.Matrix{})
	cosines := kernel.New(kernel.Block, landmarks)
	similarity := make(sparse.Vector, landmarks)
	rows := make([]sparse.Vector, len(c.markers))
	for from := 0; from < len(methods); from += kernel.Block {
		n := min(kernel.Block, len(methods)-from)
		cosines.Clear()
		kernel.MulAdd(cosines.Slice(0, n), directions.Slice(from, from+n), toLandmarks)
		for r, i := range methods[from : from+n] {
			for j, cosine := range cosines.Row(r) {
				similarity[j] = sparse.Entry{At: int32(j), Value: max(0, cosine-noiseCosine)}
			}
			rows[i] = slices.DeleteFunc(similarity.Top(keptLandmarks), func(e sparse.Entry) bool { return e.Value == 0 })
		}
	}
	return rows
}

// setUnitVector turns a zero vector into what a method's name and origin mean.
func (c *corpus) setUnitVector(direction []float32, m Marker) {
	const (
		foldedWeight = 0.5 // the name run together, as the vocabulary may know "Res-Net" only as "resnet"
		titleWeight  = 0.4 // a title tells the subject, but speaks of more than the method
	)
	kernel.Axpy(direction, c.meaning(m.ownName()), 1)
	kernel.Axpy(direction, c.meaning(names.Fold(m.ownName())), foldedWeight)
	kernel.Axpy(direction, c.meaning(m.OriginTitle), titleWeight)
	kernel.Unit(direction)
}

// meaning returns the mean direction of a text's words.
func (c *corpus) meaning(text string) []float32 {
	const (
		shortestWord = 3   // bytes; shorter ones are mostly signs and parts of names
		commonWords  = 300 // the word of this rank counts half, and commoner ones less
	)
	sum := make([]float32, model.Meaning)
	row := make([]float32, model.Fixed)
	for _, w := range model.AppendWords(nil, text, token.Split(text)) {
		if rank := c.Words.Find(w.Text); rank >= 0 && len(w.Text) >= shortestWord {
			c.Words.Describe(row, w, rank)
			kernel.Axpy(sum, row[:model.Meaning], float32(rank)/float32(rank+commonWords))
		}
	}
	return kernel.Unit(sum)
}
