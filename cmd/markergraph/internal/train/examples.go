package train

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/ml/labels"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/ml/nn"
	"github.com/markergraph/markergraph/internal/ml/tagger"
	"github.com/markergraph/markergraph/internal/text/token"
)

// sentences cuts labelled documents into examples.
func sentences(documents []labels.Document) []example {
	var all []example
	for _, d := range documents {
		tokens := token.Split(d.Text)
		allowed, at := allowedTags(d, tokens), 0
		for _, s := range token.Sentences(d.Text) {
			first := at
			for at < len(tokens) && tokens[at].Start < s.End {
				at++
			}
			for ; first < at; first += tagger.MaxWindow {
				end := min(at, first+tagger.MaxWindow)
				e := example{words: model.AppendWords(nil, d.Text, tokens[first:end]), allowed: allowed[first:end]}
				e.openEnds()
				all = append(all, e)
			}
		}
	}
	return all
}

// openEnds takes the labels off a name that the example's edge cuts through.
func (e example) openEnds() {
	var opening, closing nn.TagSet
	for tag := range nn.Tags {
		if nn.Opens(tag) {
			opening |= 1 << tag
		}
		if nn.Closes(tag) {
			closing |= 1 << tag
		}
	}
	for i := 0; i < len(e.allowed) && e.allowed[i]&opening == 0; i++ {
		e.allowed[i] = nn.AnyTag
	}
	for i := len(e.allowed) - 1; i >= 0 && e.allowed[i]&closing == 0; i-- {
		e.allowed[i] = nn.AnyTag
	}
}

// allowedTags leaves the kinds open that the document does not label. Of nested mentions the outer one counts.
func allowedTags(d labels.Document, tokens []token.Span) []nn.TagSet {
	outside := nn.AnyTag
	for _, kind := range d.Kinds {
		outside &^= 0b1111 << nn.Tag(kind, nn.Begin)
	}
	allowed, at := slices.Repeat([]nn.TagSet{outside}, len(tokens)), 0
	for _, m := range d.Mentions {
		if at > 0 && m.Start < tokens[at-1].End {
			continue
		}
		for at < len(tokens) && tokens[at].End <= m.Start {
			at++
		}
		first := at
		for ; at < len(tokens) && tokens[at].Start < m.End; at++ {
			allowed[at] = 1 << nn.Tag(m.Kind, nn.Inside)
		}
		if at == first+1 {
			allowed[first] = 1 << nn.Tag(m.Kind, nn.Single)
		} else if at > first {
			allowed[first], allowed[at-1] = 1<<nn.Tag(m.Kind, nn.Begin), 1<<nn.Tag(m.Kind, nn.End)
		}
	}
	return allowed
}

// lowerShare is how often a sentence is shown in lower case.
const lowerShare = 0.15

// draw fills a batch with random examples. Each comes from the first pool with the given chance, else from the second.
func draw(random *rand.Rand, first, second []example, chance float64) []example {
	var batch []example
	for size := 0; ; {
		pool := second
		if len(second) == 0 || len(first) > 0 && random.Float64() < chance {
			pool = first
		}
		e := pool[random.IntN(len(pool))]
		if size += len(e.words); size > capacity {
			return batch
		}
		if e.allowed != nil && random.Float64() < lowerShare {
			e.words = slices.Clone(e.words)
			for i, w := range e.words {
				e.words[i].Text = strings.ToLower(w.Text)
			}
		}
		batch = append(batch, e)
	}
}

// paragraphs reads the output of `markergraph train text`, taking as many paragraphs of each chapter from a paper.
func paragraphs(file string, random *rand.Rand) ([]example, error) {
	var all []example
	err := labels.Each(file, func(paper labels.Text) error {
		for c := range marker.Chapter(marker.Chapters) {
			own := paper.Chapters[c.String()]
			for _, i := range random.Perm(len(own))[:min(len(own), []int{2, 6, 2, 2}[c])] { // few headings settle a methodology
				if words := tagger.Opening(strings.Clone(own[i])); len(words) > 8 {
					all = append(all, example{words: words, chapter: c})
				}
			}
		}
		return nil
	})
	return all, err
}
