package tagger

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

// whiteList holds names that mean one thing wherever they stand.
var whiteList = [marker.Kinds]string{
	marker.Method:  "LSTM BERT ResNet AlexNet SVM word2vec GloVe",
	marker.Dataset: "MNIST ImageNet SQuAD",
	marker.Metric:  "BLEU ROUGE METEOR CIDEr PSNR SSIM LPIPS mAP mIoU F1 AUC MRR NDCG RMSE WER perplexity",
}

// usage is how one document's occurrences of a spelling were tagged.
type usage struct {
	tagged [marker.Kinds]int
	missed []token.Span
	sure   bool // defined or listed, so it counts wherever it recurs
}

func (u *usage) kind() (top marker.Kind, total int) {
	for kind, n := range u.tagged {
		if total += n; n > u.tagged[top] {
			top = marker.Kind(kind)
		}
	}
	return top, total
}

// settle applies the black and white lists, and makes each coined name consistent within the document.
func (t *Tagger) settle(text string, tokens []token.Span, found []marker.Mention) []marker.Mention {
	found = slices.DeleteFunc(ordered(found), func(m marker.Mention) bool { return names.Generic(text[m.Start:m.End]) })
	usages := map[string]*usage{}
	use := func(name string) *usage {
		if usages[name] == nil {
			usages[name] = &usage{}
		}
		return usages[name]
	}
	endingAt := map[int]marker.Kind{}
	for _, m := range found {
		endingAt[m.End] = m.Kind
		if name := text[m.Start:m.End]; names.Coined(name) {
			use(name).tagged[m.Kind]++
		}
	}
	for _, d := range names.Definitions(text) {
		if kind, named := endingAt[d.Long.End]; named && !names.Generic(d.Short.Of(text)) {
			u := use(d.Short.Of(text))
			u.sure = true
			u.tagged[kind] += 2
		}
	}
	for kind, list := range whiteList {
		for name := range strings.FieldsSeq(list) {
			if !t.NoWhiteList {
				use(name).sure = true
				use(name).tagged[kind] += 2
			}
		}
	}
	findMissed(text, tokens, found, usages)
	for i, m := range found {
		if u := usages[text[m.Start:m.End]]; u != nil {
			if top, total := u.kind(); 3*u.tagged[top] >= 2*total {
				found[i].Kind = top
			}
		}
	}
	for _, u := range usages {
		if top, total := u.kind(); u.sure || total >= len(u.missed) {
			for _, s := range u.missed {
				found = append(found, marker.Mention{Start: s.Start, End: s.End, Kind: top})
			}
		}
	}
	return ordered(found)
}

// findMissed notes where the known spellings stand outside any mention, as whole words.
func findMissed(text string, tokens []token.Span, found []marker.Mention, usages map[string]*usage) {
	const longest = 6 // tokens
	openers := map[string]bool{}
	for name := range usages {
		openers[token.Split(name)[0].Of(name)] = true
	}
	for i := 0; i < len(tokens); i++ {
		for len(found) > 0 && found[0].End <= tokens[i].Start {
			found = found[1:]
		}
		if !openers[tokens[i].Of(text)] || i > 0 && tokens[i-1].End == tokens[i].Start && (token.Alnum(tokens[i-1].Of(text)) || tokens[i-1].Of(text) == "-") {
			continue
		}
		for j := min(len(tokens), i+longest) - 1; j >= i; j-- {
			span := token.Span{Start: tokens[i].Start, End: tokens[j].End}
			if u := usages[span.Of(text)]; u != nil && (len(found) == 0 || span.End <= found[0].Start) &&
				(j+1 == len(tokens) || !token.Glued(text, tokens[j], tokens[j+1])) {
				u.missed, i = append(u.missed, span), j
				break
			}
		}
	}
}

// ordered sorts mentions, and drops those that overlap an earlier one, as two windows may disagree.
func ordered(found []marker.Mention) []marker.Mention {
	slices.SortFunc(found, func(a, b marker.Mention) int { return cmp.Compare(a.Start, b.Start) })
	kept := make([]marker.Mention, 0, len(found))
	for _, m := range found {
		if len(kept) == 0 || kept[len(kept)-1].End <= m.Start {
			kept = append(kept, m)
		}
	}
	return kept
}
