// Package tagger finds the names of methods, datasets, metrics and tasks in text, and votes on chapters.
// It runs the networks outside gorgonia's graph, in 8-bit integers, and finds the same names on every processor.
package tagger

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/ml/nn"
	"github.com/markergraph/markergraph/internal/text/token"
)

// Tagger is safe for concurrent use.
type Tagger struct {
	// NoWhiteList leaves out the names that are tagged wherever they stand.
	NoWhiteList bool

	network *network
	mutex   sync.Mutex
	idle    []*pass // not a sync.Pool, which would drop their caches of words while the next PDF is being opened
}

// New returns a Tagger for a model.
func New(m *model.Model) *Tagger {
	return &Tagger{network: newNetwork(m)}
}

func (t *Tagger) takePass() *pass {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if len(t.idle) == 0 {
		return &pass{network: t.network}
	}
	p := t.idle[len(t.idle)-1]
	t.idle = t.idle[:len(t.idle)-1]
	return p
}

func (t *Tagger) returnPass(p *pass) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.idle = append(t.idle, p)
}

const (
	// MaxWindow is the most tokens that the network reads at once.
	MaxWindow = 160
	margin    = 24   // tokens of context on either side of a cut
	batchSize = 3000 // tokens read together: enough to keep the kernels busy, and few enough for the cache
)

// window is a run of a document's tokens that the network reads at once.
type window struct {
	start, end int
	from, to   int // it reports the names that begin here; the rest is context
}

func (w window) size() int { return w.end - w.start }

// Tag returns the mentions in a document, in order.
func (t *Tagger) Tag(text string) []marker.Mention {
	var tokens []token.Span
	var windows []window
	for _, sentence := range token.Sentences(text) {
		first := len(tokens)
		tokens = token.Append(tokens, text, sentence)
		if strings.ContainsFunc(sentence.Of(text), unicode.IsLetter) { // a row of numbers holds no name
			windows = appendWindows(windows, first, len(tokens))
		}
	}
	slices.SortStableFunc(windows, func(a, b window) int { return cmp.Compare(b.size(), a.size()) })
	p := t.takePass()
	defer t.returnPass(p)
	var found []marker.Mention
	for len(windows) > 0 {
		n := 0
		for size := 0; n < len(windows) && size < batchSize; n++ {
			size += windows[n].size()
		}
		found = p.tag(found, text, tokens, windows[:n])
		windows = windows[n:]
	}
	return t.settle(text, tokens, found)
}

// appendWindows covers the sentence with the tokens from start up to end: by one window if it fits, else by overlapping ones.
func appendWindows(windows []window, start, end int) []window {
	step := MaxWindow
	if end-start > MaxWindow {
		step -= 2 * margin
	}
	for at := start; at < end; at += step {
		windows = append(windows, window{start: max(start, at-margin), end: min(end, at+step+margin), from: at, to: at + step})
	}
	return windows
}

// tag adds the mentions in a batch of windows to those found.
func (p *pass) tag(found []marker.Mention, text string, tokens []token.Span, windows []window) []marker.Mention {
	p.words = p.words[:0]
	p.sequences = p.sequences[:0]
	for _, w := range windows {
		p.sequences = append(p.sequences, nn.Sequence{Start: len(p.words), End: len(p.words) + w.size()})
		p.words = model.AppendWords(p.words, text, tokens[w.start:w.end])
	}
	scores := p.score(p.words, p.sequences)
	for i, w := range windows {
		own := tokens[w.start:w.end]
		glued := func(t int) bool { return token.Glued(text, own[t-1], own[t]) }
		p.tags = p.crf.Decode(p.tags[:0], scores.Slice(p.sequences[i].Start, p.sequences[i].End), p.network.steps, glued)
		found = w.appendMentions(found, tokens, p.tags)
	}
	return found
}

// appendMentions adds the names that the window's tags spell out.
func (w window) appendMentions(found []marker.Mention, tokens []token.Span, tags []uint8) []marker.Mention {
	begin := w.start
	for i, tag := range tags {
		at := w.start + i
		if nn.Opens(int(tag)) {
			begin = at
		}
		if tag != nn.Outside && nn.Closes(int(tag)) && w.from <= begin && begin < w.to {
			found = append(found, marker.Mention{Start: tokens[begin].Start, End: tokens[at].End, Kind: nn.KindOf(int(tag))})
		}
	}
	return found
}

// Scores returns the network's score for each word and tag.
func (t *Tagger) Scores(words []model.Word, sequences []nn.Sequence) nn.Matrix {
	return t.takePass().score(words, sequences)
}
