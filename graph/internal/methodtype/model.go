package methodtype

import (
	_ "embed"
	"encoding/binary"
	"math"
	"slices"
	"sync"

	"github.com/markergraph/markergraph/internal/marker"
)

const types = len(marker.Types)

// Scores has a logit for each type, in the order of marker.Types.
type Scores [types]float32

// Probabilities is the softmax of the scores.
func (s Scores) Probabilities() (p [types]float32) {
	highest, sum := slices.Max(s[:]), float32(0)
	for t, score := range s {
		p[t] = float32(math.Exp(float64(score - highest)))
		sum += p[t]
	}
	for t := range p {
		p[t] /= sum
	}
	return p
}

// Model is a multinomial logistic regression. Since it is linear, the mean of some uses' scores is the score of their mean features.
type Model [Rows]Scores

// Scores weighs some features.
func (m *Model) Scores(features []Feature) Scores { return m.add(Scores{}, features) }

func (m *Model) add(s Scores, features []Feature) Scores {
	for _, f := range features {
		for t, weight := range &m[f.Row] {
			s[t] += float32(f.Value * weight) // the conversion keeps processors from fusing the two steps, and so from differing
		}
	}
	return s
}

// A model's file holds its weights row by row, as little-endian int16 in steps of weightStep.
const weightStep = 1.0 / 1024

// Encode returns the content of the model's file.
func (m *Model) Encode() (data []byte) {
	for _, row := range m {
		for _, weight := range row {
			data = binary.LittleEndian.AppendUint16(data, uint16(int16(math.Round(float64(weight/weightStep)))))
		}
	}
	return data
}

//go:embed types.weights
var builtin []byte

// Builtin returns the model that comes with the program.
var Builtin = sync.OnceValue(func() *Model {
	m := &Model{}
	for i := range Rows * types {
		m[i/types][i%types] = weightStep * float32(int16(binary.LittleEndian.Uint16(builtin[2*i:])))
	}
	return m
})
