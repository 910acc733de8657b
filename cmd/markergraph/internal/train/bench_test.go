package train

import (
	"cmp"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/ml/kernel/exact"
	"github.com/markergraph/markergraph/internal/ml/labels"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/ml/tagger"
	"github.com/markergraph/markergraph/internal/text/token"
)

// contextProducts are the products that each token needs, wherever it stands: the LSTM's steps, the attention's projections and
// the scores. Those that depend on the word alone are mostly cached.
const contextProducts = 2*model.Hidden*4*model.Hidden + 2*model.Hidden*2*(model.Keys+model.Values) + model.Values*model.Scores

// BenchmarkTag tags the TEI papers in the folder MARKERGRAPH_PAPERS, or else the sample's, on all cores.
// It counts words between spaces, and the tagger's own tokens. Its share of the peak counts only contextProducts.
func BenchmarkTag(b *testing.B) {
	m, texts := benchmarkInput(b)
	lengths := make([]int, len(texts))
	for i, d := range texts {
		lengths[i] = len(token.Split(d.Text))
	}
	for _, exact.Use = range exact.Levels {
		b.Run(exact.Use.Name, func(b *testing.B) {
			var next, words, tokens atomic.Int64
			t, peak := tagger.New(m), exact.Use.Peak()*float64(runtime.GOMAXPROCS(0))
			b.ResetTimer()
			b.RunParallel(func(pb *testing.PB) {
				for pb.Next() {
					at := int(next.Add(1)) % len(texts)
					text := texts[at].Text
					t.Tag(text)
					tokens.Add(int64(lengths[at]))
					words.Add(int64(strings.Count(text, " ") + strings.Count(text, "\n")))
				}
			})
			b.ReportMetric(float64(words.Load())/b.Elapsed().Seconds(), "words/s")
			rate := float64(tokens.Load()) / b.Elapsed().Seconds()
			b.ReportMetric(rate, "tokens/s")
			if peak > 0 {
				b.ReportMetric(100*rate*contextProducts/peak, "%-of-peak")
			}
		})
	}
	benchmarkGradients(b, m, sentences(texts))
}

func benchmarkGradients(b *testing.B, m *model.Model, examples []example) {
	b.Run("gorgonia with gradients", func(b *testing.B) {
		var tokens atomic.Int64
		b.RunParallel(func(pb *testing.PB) {
			n, err := taggerNetwork(m)
			for random := rand.New(rand.NewPCG(1, 1)); err == nil && pb.Next(); tokens.Add(int64(len(n.words))) {
				_, err = n.run(draw(random, examples, nil, 1))
			}
			if err != nil {
				b.Error(err)
			}
		})
		b.ReportMetric(float64(tokens.Load())/b.Elapsed().Seconds(), "tokens/s")
	})
}

func benchmarkInput(b *testing.B) (*model.Model, []labels.Document) {
	files, _ := filepath.Glob(filepath.Join(cmp.Or(os.Getenv("MARKERGRAPH_PAPERS"), "../../../../testdata/papers"), "*.xml"))
	var texts []labels.Document
	for _, file := range files[:min(len(files), 200)] {
		data, _ := os.ReadFile(file)
		if prose, _, err := extract.Text(data); err == nil {
			texts = append(texts, labels.Document{Text: prose})
		}
	}
	m, _, err := model.Load("")
	if err != nil || len(texts) == 0 {
		b.Fatal("no model or no papers", err)
	}
	return m, texts
}
