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
		allowed := allowedTags(d, tokens)
		at := 0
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
	const allPlaces = 0b1111 // the four tags of a kind
	outside := nn.AnyTag
	for _, kind := range d.Kinds {
		outside &^= allPlaces << nn.Tag(kind, nn.Begin)
	}
	allowed := slices.Repeat([]nn.TagSet{outside}, len(tokens))
	at := 0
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
			allowed[first] = 1 << nn.Tag(m.Kind, nn.Begin)
			allowed[at-1] = 1 << nn.Tag(m.Kind, nn.End)
		}
	}
	return allowed
}

// lowerShare is how often a sentence is shown in lower case, so that the network does not lean on capitals alone.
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
		size += len(e.words)
		if size > capacity {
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

// paragraphsPerPaper bounds what one paper gives of each chapter. Few headings settle a methodology, so those give more.
var paragraphsPerPaper = [marker.Chapters]int{marker.Introduction: 2, marker.Methodology: 6, marker.Experiment: 2, marker.Conclusion: 2}

// paragraphs draws examples from the output of `markergraph train text`.
func paragraphs(file string, random *rand.Rand) ([]example, error) {
	const fragment = 8 // tokens; so few are a formula or a stray line, and tell no chapter
	var all []example
	err := labels.Each(file, func(paper labels.Text) error {
		for c := range marker.Chapter(marker.Chapters) {
			own := paper.Chapters[c.String()]
			for _, i := range random.Perm(len(own))[:min(len(own), paragraphsPerPaper[c])] {
				if words := tagger.Opening(strings.Clone(own[i])); len(words) > fragment {
					all = append(all, example{words: words, chapter: c})
				}
			}
		}
		return nil
	})
	return all, err
}
