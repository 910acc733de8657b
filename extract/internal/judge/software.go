package judge

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/token"
)

// software holds libraries whose names mean nothing else, in lower case. Authors count them among what they use,
// but SciER's labels leave them out, and so does the tagger.
var software = token.Set("pytorch torchvision tensorflow keras jax theano caffe mxnet chainer paddlepaddle matconvnet " +
	"scikit-learn sklearn numpy scipy opencv spacy nltk gensim fairseq allennlp deepspeed vllm timm xgboost lightgbm faiss")

// withSoftware adds the libraries in a text to its tagged mentions, for the judge to weigh like any other name.
func withSoftware(text string, tagged []marker.Mention) []marker.Mention {
	all, start := slices.Clone(tagged), 0
	for field := range strings.SplitSeq(strings.ReplaceAll(text, "\n", " "), " ") {
		word := strings.TrimRight(strings.TrimLeft(field, "("), ").,;:")
		if software[strings.ToLower(word)] {
			at := start + strings.Index(field, word)
			found := marker.Mention{Start: at, End: at + len(word), Kind: marker.Method}
			if !slices.ContainsFunc(tagged, func(m marker.Mention) bool { return m.Start < found.End && found.Start < m.End }) {
				all = append(all, found)
			}
		}
		start += len(field) + 1
	}
	slices.SortFunc(all, func(a, b marker.Mention) int { return cmp.Compare(a.Start, b.Start) })
	return all
}
