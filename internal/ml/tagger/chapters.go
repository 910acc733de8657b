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

const (
	voters        = 16   // paragraphs of a section, evenly spread, which bounds the time for a long one
	bytesPerToken = 10   // more than prose has, so that a long paragraph need not be split whole
	leastChance   = 0.01 // is added to each probability, so that no one paragraph can veto a chapter
)

// Opening returns the words that the chapter classifier reads of a paragraph.
func Opening(paragraph string) []model.Word {
	tokens := token.Append(nil, paragraph, token.Span{End: min(len(paragraph), bytesPerToken*model.ChapterTokens)})
	return model.AppendWords(nil, paragraph, tokens[:min(len(tokens), model.ChapterTokens)])
}

// Vote is a chapter.Voter: each paragraph votes with its log-probabilities, by its length.
func (t *Tagger) Vote(paragraphs []string) chapter.Scores {
	var openings [][]model.Word
	n := min(len(paragraphs), voters)
	for i := range n {
		if words := Opening(paragraphs[i*len(paragraphs)/n]); len(words) > 0 {
			openings = append(openings, words)
		}
	}
	var votes chapter.Scores
	if len(openings) == 0 {
		return votes
	}
	slices.SortStableFunc(openings, func(a, b []model.Word) int { return cmp.Compare(len(b), len(a)) })
	p := t.passes.Get().(*pass)
	defer t.passes.Put(p)
	scores := p.scoreChapters(openings)
	// Paragraphs of one section are far from independent, so their number counts by its root.
	weight := 1 / math.Sqrt(float64(len(p.words))*model.ChapterTokens)
	for i, s := range p.sequences {
		chances := scores.Row(i)[:marker.Chapters]
		nn.Softmax(chances)
		for c, chance := range chances {
			votes[c] += float32(weight * float64(s.Len()) * math.Log(float64(chance)+leastChance))
		}
	}
	return votes
}

// scoreChapters returns the classifier's score for each opening and chapter. The longest opening must come first.
func (p *pass) scoreChapters(openings [][]model.Word) nn.Matrix {
	p.words = p.words[:0]
	p.sequences = p.sequences[:0]
	for _, opening := range openings {
		p.sequences = append(p.sequences, nn.Sequence{Start: len(p.words), End: len(p.words) + len(opening)})
		p.words = append(p.words, opening...)
	}
	n, m := len(p.words), p.model
	p.input = p.input.Resize(n, model.Fixed)
	p.projected = p.projected.Resize(n, m.ChapterGates.Cols)
	p.hidden = p.hidden.Resize(n, 2*model.ChapterHidden)
	p.attended = p.attended.Resize(len(openings), 2*model.ChapterHidden)
	p.final = p.final.Resize(len(openings), m.ChapterOutput.Cols)
	for i, w := range p.words {
		m.Describe(p.input.Row(i), w, m.Find(w.Text))
	}
	nn.Affine(p.projected, p.input, m.ChapterGates)
	p.lstm.Forward(p.hidden, p.projected.Row, m.ChapterRecurrent, p.sequences)
	nn.Mean(p.attended, p.hidden, p.sequences)
	nn.Affine(p.final, p.attended, m.ChapterOutput)
	return p.final
}
