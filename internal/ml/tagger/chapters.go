package tagger

import (
	"cmp"
	"math"
	"slices"

	"github.com/markergraph/markergraph/internal/ml/chapter"
	"github.com/markergraph/markergraph/internal/ml/kernel/exact"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/ml/nn"
	"github.com/markergraph/markergraph/internal/text/token"
)

const (
	voters        = 16   // paragraphs of a section, evenly spread, which bounds the time for a long one
	bytesPerToken = 10   // more than prose has, so that a long paragraph need not be split whole
	smoothing     = 0.01 // is added to each probability, so that no one paragraph can veto a chapter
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
	p := t.takePass()
	defer t.returnPass(p)
	p.readOpenings(openings)
	// Paragraphs of one section are far from independent, so their number counts by its root.
	weight := 1 / math.Sqrt(float64(len(p.words))*model.ChapterTokens)
	for _, s := range p.sequences {
		probabilities := p.network.chapterScores(p.hidden.Slice(s.Start, s.End))
		nn.Softmax(probabilities[:])
		for c, probability := range probabilities {
			votes[c] += float32(weight * float64(s.Len()) * math.Log(float64(probability)+smoothing))
		}
	}
	return votes
}

// readOpenings sets p.hidden to what the classifier's LSTM makes of each word. The longest opening must come first.
func (p *pass) readOpenings(openings [][]model.Word) {
	p.words = p.words[:0]
	p.sequences = p.sequences[:0]
	for _, opening := range openings {
		p.sequences = append(p.sequences, nn.Sequence{Start: len(p.words), End: len(p.words) + len(opening)})
		p.words = append(p.words, opening...)
	}
	n, rows := p.network, exact.Tall(len(p.words))
	p.input = p.input.Resize(rows, n.chapterGates.Depth())
	p.projected = p.projected.Resize(rows, n.chapterGates.Cols())
	p.hidden = p.hidden.Resize(rows, 2*model.ChapterHidden)
	for i, w := range p.words {
		n.describe(p.input.Row(i), w)
	}
	exact.Multiply(p.projected, p.input, n.chapterGates)
	p.lstm.forward(p.hidden, p.projected.Row, n.chapterRecurrent, p.sequences)
}

// chapterScores returns the classifier's score for each chapter, from the mean of an opening's hidden states.
func (n *network) chapterScores(hidden exact.Bytes) (scores chapter.Scores) {
	var sums [2 * model.ChapterHidden]int
	for i := range hidden.Rows {
		for j, b := range hidden.Row(i) {
			sums[j] += int(b) - exact.Zero
		}
	}
	copy(scores[:], n.chapterOutput.Row(len(sums)))
	for j, sum := range sums {
		mean := float32(sum) / float32(hidden.Rows) * exact.UnitStep
		for c := range scores {
			scores[c] += float32(mean * n.chapterOutput.Row(j)[c])
		}
	}
	return scores
}
