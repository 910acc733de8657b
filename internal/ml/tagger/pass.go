package tagger

import (
	"strings"

	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/ml/nn"
)

// cachedWords bounds the cache at 32 MB for each core. About nine tokens in ten are found in it.
const cachedWords = 8192

// pass is the memory of one goroutine's forward passes.
type pass struct {
	model *model.Model
	// A word's share of the LSTM's gates depends on nothing else, so it is computed once.
	known map[model.Word]int
	gates nn.Matrix

	chars     nn.CharCNN
	lstm      nn.BiLSTM
	attention nn.Attention
	crf       nn.CRF

	words                                     []model.Word
	sequences                                 []nn.Sequence
	rows                                      []int
	tags                                      []uint8
	input, hidden, projected, attended, final nn.Matrix
}

func newPass(m *model.Model) *pass {
	return &pass{model: m, known: map[model.Word]int{}, attention: nn.Attention{Keys: model.Keys}}
}

func (p *pass) score(words []model.Word, sequences []nn.Sequence) nn.Matrix {
	p.lookUp(words)
	n, m := len(words), p.model
	p.hidden = p.hidden.Resize(n, 2*model.Hidden)
	p.projected = p.projected.Resize(n, m.Attention.Cols)
	p.attended = p.attended.Resize(n, model.Values)
	p.final = p.final.Resize(n, model.Scores)
	p.lstm.Forward(p.hidden, func(row int) []float32 { return p.gates.Row(p.rows[row]) }, m.Recurrent, sequences)
	nn.Affine(p.projected, p.hidden, m.Attention)
	p.attention.Forward(p.attended, p.projected, sequences)
	nn.Affine(p.final, p.attended, m.Output)
	return p.final
}

// lookUp finds each word's row in the cache, and fills the rows that are new.
func (p *pass) lookUp(words []model.Word) {
	if len(p.known)+len(words) > p.gates.Rows {
		clear(p.known)
		p.gates = p.gates.Resize(max(cachedWords, len(words)), p.model.Gates.Cols)
	}
	var fresh []model.Word
	var spellings []string
	p.rows = p.rows[:0]
	for _, w := range words {
		row, found := p.known[w]
		if !found {
			w.Text = strings.Clone(w.Text) // the key must not hold its document in memory
			row = len(p.known)
			p.known[w] = row
			fresh = append(fresh, w)
			spellings = append(spellings, w.Text)
		}
		p.rows = append(p.rows, row)
	}
	p.input = p.input.Resize(len(fresh), model.Input)
	for i, w := range fresh {
		place := p.model.Find(w.Text)
		p.model.Describe(p.input.Row(i), w, place)
		copy(p.input.Row(i)[model.Fixed:], p.model.Words.Row(model.LearnedRow(place)))
	}
	p.chars.Forward(p.input.Columns(model.Fixed+model.Learned, model.Input), p.model.Bytes, p.model.Filters, spellings)
	nn.Affine(p.gates.Slice(len(p.known)-len(fresh), len(p.known)), p.input, p.model.Gates)
}
