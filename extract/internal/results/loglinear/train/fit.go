package main

import (
	"math"
	"math/rand/v2"

	"github.com/markergraph/markergraph/extract/internal/results/evidence"
	"github.com/markergraph/markergraph/extract/internal/results/loglinear"
)

const (
	learningRate = 0.1
	// minPapers keeps out the features that only name a few papers.
	minPapers = 8
	// minWeight keeps the file small. Lesser weights change no choice.
	minWeight = 0.02
)

// fit maximises the probability that a softmax gives the right choices together, by AdaGrad. Few epochs stand in for a penalty.
func fit(examples []example, epochs int) loglinear.Model {
	m, squares, papers := loglinear.Model{}, map[evidence.Key]float64{}, map[evidence.Key]int{}
	for _, e := range examples {
		for key := range e.gradient(m) {
			papers[key]++
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range epochs {
		for _, i := range random.Perm(len(examples)) {
			for key, g := range examples[i].gradient(m) {
				if papers[key] >= minPapers {
					squares[key] += g * g
					m[key] -= learningRate * g / math.Sqrt(1+squares[key])
				}
			}
		}
	}
	for key, weight := range m {
		if math.Abs(weight) < minWeight {
			delete(m, key)
		}
	}
	return m
}

// gradient is that of the example's loss, for each of its features.
func (e example) gradient(m loglinear.Model) map[evidence.Key]float64 {
	odds := make([]float64, len(e.choices))
	var all, right float64
	for i, c := range e.choices {
		odds[i] = math.Exp(m.Logit(c))
		if all += odds[i]; e.right[i] {
			right += odds[i]
		}
	}
	gradient := map[evidence.Key]float64{}
	for i, c := range e.choices {
		residual := odds[i] / all
		if e.right[i] {
			residual -= odds[i] / right
		}
		for _, f := range c.Features {
			gradient[f.Key] += residual * float64(f.Weight)
		}
	}
	return gradient
}
