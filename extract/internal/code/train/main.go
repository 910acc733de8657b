// Train makes package code's model from the labels in tools/labels/code/work.tsv. Run it in the repository's root:
//
//	go run ./extract/internal/code/train WORK RECENT
//
// RECENT holds the recent papers, and WORK keeps what was read of them. It prints how the model does on papers that it has not seen.
package main

import (
	"fmt"
	"log"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gonum.org/v1/gonum/optimize"

	"github.com/markergraph/markergraph/extract/internal/cached"
	"github.com/markergraph/markergraph/extract/internal/code"
	"github.com/markergraph/markergraph/tools/labels"
)

const (
	labelsFile  = "tools/labels/code/work.tsv"
	weightsFile = "extract/internal/code/code.weights"

	folds       = 10
	leastPapers = 3   // that have a feature; rarer words would only name single papers
	penalty     = 0.3 // on the squared weights
)

// paper is a labelled paper with its addresses.
type paper struct {
	labels.Code
	candidates []code.Candidate
}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: train WORK RECENT")
	}
	if err := run(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func run(work, recent string) error {
	papers, err := read(work, recent)
	if err != nil {
		return err
	}
	if err := crossValidate(papers); err != nil {
		return err
	}
	m, err := fit(papers)
	if err != nil {
		return err
	}
	text := "# Each feature of an address with its weight. Package train writes this.\n"
	for _, feature := range slices.Sorted(maps.Keys(m)) {
		text += fmt.Sprintf("%s\t%.3f\n", feature, m[feature])
	}
	return os.WriteFile(weightsFile, []byte(text), 0o644)
}

func read(work, recent string) (papers []paper, err error) {
	labelled, err := labels.ReadCode(labelsFile)
	if err != nil {
		return nil, err
	}
	r, err := cached.NewReader(work, "")
	if err != nil {
		return nil, err
	}
	defer r.Close()
	for _, l := range labelled {
		d, err := r.Document(filepath.Join(recent, l.File))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", l.File, err)
		}
		papers = append(papers, paper{Code: l, candidates: code.Candidates(d)})
	}
	return papers, nil
}

func crossValidate(papers []paper) error {
	var totals labels.CodeTotals
	for fold := range folds {
		from, to := fold*len(papers)/folds, (fold+1)*len(papers)/folds
		m, err := fit(slices.Concat(papers[:from], papers[to:]))
		if err != nil {
			return err
		}
		for _, p := range papers[from:to] {
			if own := m.Own(p.candidates); !totals.Add(p.Code, own) {
				fmt.Printf("%s: %q, not %q\n", p.File, strings.Join(own, " "), strings.Join(p.Own, " "))
			}
		}
	}
	fmt.Printf("%.1f%% of %d papers are right, and %.1f%% of the addresses given\n",
		totals.Right.Percent(), len(papers), totals.Precision.Percent())
	return nil
}

// commonFeatures returns those that enough papers have, sorted.
func commonFeatures(papers []paper) []string {
	counts := map[string]int{}
	for _, p := range papers {
		has := map[string]bool{}
		for _, c := range p.candidates {
			for _, f := range c.Features {
				has[f] = true
			}
		}
		for f := range has {
			counts[f]++
		}
	}
	maps.DeleteFunc(counts, func(_ string, n int) bool { return n < leastPapers })
	return slices.Sorted(maps.Keys(counts))
}

// example is an address, with its features as indexes.
type example struct {
	features []int
	own      float64 // 1 or 0
}

func examplesOf(papers []paper, features []string) (all []example) {
	for _, p := range papers {
		for _, c := range p.candidates {
			var e example
			if p.Has(c.URL) {
				e.own = 1
			}
			for _, f := range c.Features {
				if i, known := slices.BinarySearch(features, f); known {
					e.features = append(e.features, i)
				}
			}
			all = append(all, e)
		}
	}
	return all
}

// loss returns the penalised log loss, and writes its gradient.
func loss(examples []example, weights, gradient []float64) (sum float64) {
	for i, w := range weights {
		sum, gradient[i] = sum+penalty*w*w/2, penalty*w
	}
	for _, e := range examples {
		logit := 0.0
		for _, i := range e.features {
			logit += weights[i]
		}
		sum += math.Log1p(math.Exp(-math.Abs(logit))) + max(logit, 0) - e.own*logit
		miss := 1/(1+math.Exp(-logit)) - e.own
		for _, i := range e.features {
			gradient[i] += miss
		}
	}
	return sum
}

// fit is logistic regression, by L-BFGS.
func fit(papers []paper) (code.Model, error) {
	features := commonFeatures(papers)
	examples, unused := examplesOf(papers, features), make([]float64, len(features))
	best, err := optimize.Minimize(optimize.Problem{
		Func: func(weights []float64) float64 { return loss(examples, weights, unused) },
		Grad: func(gradient, weights []float64) { loss(examples, weights, gradient) },
	}, make([]float64, len(features)), &optimize.Settings{GradientThreshold: 1e-3}, &optimize.LBFGS{})
	if err != nil {
		return nil, err
	}
	m := code.Model{}
	for i, f := range features {
		m[f] = best.X[i]
	}
	return m, nil
}
