// Package tagger finds the names of methods, datasets, metrics and tasks in text, and votes on chapters.
// It runs the networks outside gorgonia's graph, for speed.
package tagger

import (
	"cmp"
	"slices"
	"sync"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/ml/nn"
	"github.com/markergraph/markergraph/internal/text/token"
)

// Tagger is safe for concurrent use.
type Tagger struct {
	// NoWhiteList leaves out the names that are tagged wherever they stand.
	NoWhiteList bool

	model  *model.Model
	passes sync.Pool
}

// New returns a Tagger for a model.
func New(m *model.Model) *Tagger {
	return &Tagger{model: m, passes: sync.Pool{New: func() any { return newPass(m) }}}
}

const (
	// MaxWindow is the most tokens that the network reads at once.
	MaxWindow = 160
	margin    = 24   // tokens of context on either side of a cut
	batchSize = 1500 // tokens
)

// window is a run of tokens, and the part of it in which the names that it reports begin.
type window struct{ start, end, from, to int }

// Tag returns the mentions in a document, in order.
func (t *Tagger) Tag(text string) []marker.Mention {
	var tokens []token.Span
	var windows []window
	for _, sentence := range token.Sentences(text) {
		first := len(tokens)
		tokens = token.Append(tokens, text, sentence)
		step := MaxWindow
		if len(tokens)-first > MaxWindow {
			step -= 2 * margin
		}
		for at := first; at < len(tokens); at += step {
			windows = append(windows, window{max(first, at-margin), min(len(tokens), at+step+margin), at, at + step})
		}
	}
	slices.SortStableFunc(windows, func(a, b window) int { return cmp.Compare(b.end-b.start, a.end-a.start) })
	p := t.passes.Get().(*pass)
	defer t.passes.Put(p)
	var found []marker.Mention
	for len(windows) > 0 {
		n := 0
		for size := 0; n < len(windows) && size < batchSize; n++ {
			size += windows[n].end - windows[n].start
		}
		found, windows = p.tag(found, text, tokens, windows[:n]), windows[n:]
	}
	return t.settle(text, tokens, found)
}

func (p *pass) tag(found []marker.Mention, text string, tokens []token.Span, windows []window) []marker.Mention {
	p.words, p.sequences = p.words[:0], p.sequences[:0]
	for _, w := range windows {
		p.sequences = append(p.sequences, nn.Sequence{Start: len(p.words), End: len(p.words) + w.end - w.start})
		p.words = model.AppendWords(p.words, text, tokens[w.start:w.end])
	}
	scores := p.score(p.words, p.sequences)
	for i, w := range windows {
		own, s, begin := tokens[w.start:w.end], p.sequences[i], 0
		p.tags = p.crf.Decode(p.tags[:0], scores.Slice(s.Start, s.End), p.model.Steps, func(t int) bool { return token.Glued(text, own[t-1], own[t]) })
		for at, tag := range p.tags {
			if nn.Opens(int(tag)) {
				begin = at
			}
			if tag != nn.Outside && nn.Closes(int(tag)) && w.from <= w.start+begin && w.start+begin < w.to {
				found = append(found, marker.Mention{Start: own[begin].Start, End: own[at].End, Kind: nn.KindOf(int(tag))})
			}
		}
	}
	return found
}

// Scores returns the network's score for each word and tag.
func (t *Tagger) Scores(words []model.Word, sequences []nn.Sequence) nn.Matrix {
	return newPass(t.model).score(words, sequences)
}
