package tagger

import (
	"github.com/markergraph/markergraph/internal/ml/kernel/exact"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/ml/nn"
)

// pass is the memory of one goroutine's forward passes.
type pass struct {
	network *network

	cache     wordGates
	lstm      lstm
	attention attention
	crf       nn.CRF

	words                   []model.Word
	sequences               []nn.Sequence
	tags                    []uint8
	input, hidden, attended exact.Bytes
	projected, final        nn.Matrix
}

// score returns a score for each word and tag.
func (p *pass) score(words []model.Word, sequences []nn.Sequence) nn.Matrix {
	n, rows := p.network, exact.Tall(len(words))
	p.cache.lookUp(n, words)
	p.hidden = p.hidden.Resize(rows+exact.Tall(1), 2*model.Hidden) // so that the last sequence too is followed by rows to spare
	p.lstm.forward(p.hidden, p.cache.of, n.recurrent, sequences)
	p.attended = p.attended.Resize(rows, model.Values)
	for _, s := range sequences {
		p.projected = p.projected.Resize(exact.Tall(s.Len()), n.attention.Cols())
		exact.Multiply(p.projected, p.hidden.Slice(s.Start, s.Start+p.projected.Rows), n.attention)
		p.attention.forward(p.attended.Slice(s.Start, s.End), p.projected)
	}
	p.final = p.final.Resize(rows, n.output.Cols())
	exact.Multiply(p.final, p.attended, n.output)
	return p.final.Slice(0, len(words)).Columns(0, nn.Tags)
}
