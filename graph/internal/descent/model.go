package descent

import (
	_ "embed"
	"encoding/json"
	"math"
	"sync"
)

// Model is two small models. A logistic one says how well a sentence's wording shows descent, and boosted trees weigh all that
// is known of a pair of methods. The command in ./train makes both.
type Model struct {
	Wording  map[uint32]int16 `json:"wording"`  // the weights that are not 0, in thousandths, by slot
	Features []string         `json:"features"` // what the trees' splits are numbered by
	Trees    []Tree           `json:"trees"`
}

// Tree is a full binary tree, level by level: node i leads to 2i+1 if its feature is at most its threshold, and else to 2i+2.
type Tree struct {
	Features   []int     `json:"features"`
	Thresholds []float32 `json:"thresholds"`
	Leaves     []float32 `json:"leaves"` // each adds to the log-odds
}

// Leaf returns the index of the leaf that some features lead to.
func (t *Tree) Leaf(s *Features) int {
	at := 0
	for at < len(t.Features) {
		at = 2*at + 1 + int(bit(s[t.Features[at]] > t.Thresholds[at]))
	}
	return at - len(t.Features)
}

// Probability returns how likely it is that a pair with these features is a method and its parent.
func (m *Model) Probability(s *Features) float64 {
	sum := 0.0
	for i := range m.Trees {
		sum += float64(m.Trees[i].Leaves[m.Trees[i].Leaf(s)])
	}
	return Logistic(sum)
}

// Logistic turns log-odds into a probability.
func Logistic(odds float64) float64 { return 1 / (1 + math.Exp(-odds)) }

//go:embed model.json
var builtin []byte

// Builtin returns the model that comes with the program.
var Builtin = sync.OnceValue(func() *Model {
	m := &Model{}
	if err := json.Unmarshal(builtin, m); err != nil {
		panic(err) // a test reads the same bytes
	}
	return m
})
