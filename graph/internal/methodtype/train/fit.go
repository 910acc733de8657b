package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/markergraph/markergraph/graph/internal/methodtype"
	"github.com/markergraph/markergraph/internal/marker"
)

// These were chosen by cross-validation on others.tsv.
const (
	epochs       = 30
	learningRate = 0.02 // at the start; it falls to 0
	dropout      = 0.4  // the share of features that a step leaves out, so that the model does not rely on a name that it has seen
	mostSampled  = 8    // uses in a step. Their number varies, so that the model serves names of one paper and of thousands.
)

// fit learns by stochastic gradient descent. A step takes the mean of some uses of one spelling of a method.
func fit(methods []method) *methodtype.Model {
	m, random := &methodtype.Model{}, rand.New(rand.NewPCG(1, 1))
	var sample []methodtype.Feature
	for epoch := range epochs {
		rate := float32(learningRate * (1 - float64(epoch)/float64(epochs)))
		for _, i := range random.Perm(len(methods)) {
			sample = methods[i].pick(random).sample(sample[:0], random)
			gradient := m.Scores(sample).Probabilities()
			gradient[slices.Index(marker.Types[:], methods[i].label)]--
			for _, f := range sample {
				for t, g := range gradient {
					m[f.Row][t] -= rate * g * f.Value
				}
			}
		}
	}
	return m
}

// pick draws a spelling. The rarer ones are more often wrongly joined, so they are drawn less.
func (m method) pick(random *rand.Rand) *spelling {
	weight := func(s *spelling) float64 { return math.Sqrt(float64(1 + s.papers)) }
	chosen, sum := m.spellings[0], 0.0
	for _, s := range m.spellings {
		if sum += weight(s); random.Float64()*sum < weight(s) {
			chosen = s
		}
	}
	return chosen
}

func (s *spelling) sample(into []methodtype.Feature, random *rand.Rand) []methodtype.Feature {
	n := 1 + random.IntN(mostSampled)
	salt := random.Uint32() | 1 // one draw for each row, however many of the uses have it
	for range n {
		for _, f := range s.uses[random.IntN(len(s.uses))] {
			if float64(uint32(f.Row+1)*salt) >= dropout*math.MaxUint32 {
				into = append(into, methodtype.Feature{Row: f.Row, Value: f.Value / float32(float64(n)*(1-dropout))})
			}
		}
	}
	return into
}

// typeBy gives a method its type as linking would.
func (m method) typeBy(model *methodtype.Model) string {
	var votes methodtype.Votes
	for _, s := range m.spellings {
		var mean methodtype.Scores
		for _, use := range s.uses {
			for t, score := range model.Scores(use) {
				mean[t] += score / float32(len(s.uses))
			}
		}
		votes.Add(mean, max(1, s.papers))
	}
	return votes.Type()
}
