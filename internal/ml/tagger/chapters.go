package tagger

import (
	"cmp"
	"math"
	"slices"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/ml/chapter"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/ml/nn"
	"github.com/markergraph/markergraph/internal/text/token"
)

const voters = 16 // paragraphs of a section, evenly spread

// Opening returns the words that the chapter classifier reads of a paragraph.
func Opening(paragraph string) []model.Word {
	tokens := token.Append(nil, paragraph, token.Span{End: min(len(paragraph), 10*model.ChapterTokens)})
	return model.AppendWords(nil, paragraph, tokens[:min(len(tokens), model.ChapterTokens)])
}

// Vote is a chapter.Voter: each paragraph votes with its log-probabilities, by its length.
func (t *Tagger) Vote(paragraphs []string) chapter.Scores {
	var openings [][]model.Word
	for i, n := 0, min(len(paragraphs), voters); i < n; i++ {
		if words := Opening(paragraphs[i*len(paragraphs)/n]); len(words) > 0 {
			openings = append(openings, words)
		}
	}
	var votes chapter.Scores
	if len(openings) == 0 {
		return votes
	}
	slices.SortStableFunc(openings, func(a, b []model.Word) int { return cmp.Compare(len(b), len(a)) })
	p, m := t.passes.Get().(*pass), t.model
	defer t.passes.Put(p)
	words := slices.Concat(openings...)
	p.sequences = p.sequences[:0]
	for i, at := 0, 0; i < len(openings); i, at = i+1, at+len(openings[i]) {
		p.sequences = append(p.sequences, nn.Sequence{Start: at, End: at + len(openings[i])})
	}
	p.input, p.projected = p.input.Resize(len(words), model.Fixed), p.projected.Resize(len(words), m.ChapterGates.Cols)
	p.hidden, p.attended = p.hidden.Resize(len(words), 2*model.ChapterHidden), p.attended.Resize(len(openings), 2*model.ChapterHidden)
	p.final = p.final.Resize(len(openings), m.ChapterOutput.Cols)
	for i, w := range words {
		m.Describe(p.input.Row(i), w, m.Find(w.Text))
	}
	nn.Affine(p.projected, p.input, m.ChapterGates)
	p.lstm.Forward(p.hidden, p.projected.Row, m.ChapterRecurrent, p.sequences)
	nn.Mean(p.attended, p.hidden, p.sequences)
	nn.Affine(p.final, p.attended, m.ChapterOutput)
	// Paragraphs of one section are far from independent, so their number counts by its root.
	weight := 1 / math.Sqrt(float64(len(words))*model.ChapterTokens)
	for i, s := range p.sequences {
		chances := p.final.Row(i)[:marker.Chapters]
		nn.Softmax(chances)
		for c, chance := range chances {
			votes[c] += float32(weight * float64(s.Len()) * math.Log(float64(chance)+0.01))
		}
	}
	return votes
}
