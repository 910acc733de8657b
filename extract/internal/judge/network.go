package judge

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"fmt"
	"sync"

	"github.com/markergraph/markergraph/internal/ml/kernel"
	"github.com/markergraph/markergraph/internal/ml/nn"
)

// judgeWeights holds the Header, and then the three matrices of a network, row after row, as 16-bit integers.
// tools/teacher/judge.py writes it.
//
//go:embed judge.weights
var judgeWeights []byte

// The network's sizes, which tools/teacher/judge.py shares.
const (
	inputs  = 513 // the length of Features.Numbers
	hidden  = 256 // four networks of 64 units, side by side
	choices = 3   // each of the three questions has three answers
	outputs = 3 * choices

	stepsPerUnit = 4096 // of a stored weight
)

// scores are the logits of the answers: the logarithms of their probabilities, but for a constant.
type scores [outputs]float32

// probabilities are those of the answers to one question.
type probabilities [choices]float32

// The questions, in the order of the scores.
const (
	whatItIs = iota // isName, isGeneral or isFalse
	itsKind         // marker.Method, Dataset or Metric
	itsRole         // used, baseline or proposed
)

const (
	isName = iota
	isGeneral
	isFalse
)

const (
	used = iota
	baseline
	proposed
)

func (s scores) probabilities(question int) probabilities {
	c := probabilities(s[question*choices:])
	nn.Softmax(c[:])
	return c
}

// network is wide and deep (Cheng et al., 2016): the numbers pass through a hidden layer, and each word adds to the scores directly.
type network struct {
	first, second nn.Matrix // each with its bias as a last row
	words         nn.Matrix
}

var builtin = sync.OnceValue(func() *network {
	n, err := parseNetwork(judgeWeights)
	if err != nil {
		panic(err)
	}
	return n
})

func parseNetwork(data []byte) (*network, error) {
	data, err := cutHeader(data)
	if err != nil {
		return nil, err
	}
	n := &network{
		first:  kernel.New(inputs+1, hidden),
		second: kernel.New(hidden+1, kernel.Padded(outputs)),
		words:  kernel.New(rows, outputs),
	}
	r := bytes.NewReader(data)
	for _, m := range []nn.Matrix{n.first, n.second.Columns(0, outputs), n.words} {
		stored := make([]int16, m.Rows*m.Cols)
		if err := binary.Read(r, binary.LittleEndian, stored); err != nil {
			return nil, fmt.Errorf("the judge's weights are cut short: %w", err)
		}
		for i, steps := range stored {
			m.Row(i / m.Cols)[i%m.Cols] = float32(steps) / stepsPerUnit
		}
	}
	if r.Len() > 0 {
		return nil, fmt.Errorf("the judge's weights have %d bytes too many", r.Len())
	}
	return n, nil
}

func (n *network) score(all []Features) []scores {
	if len(all) == 0 {
		return nil
	}
	x, between, out := kernel.New(len(all), inputs), kernel.New(len(all), hidden), kernel.New(len(all), n.second.Cols)
	for i, e := range all {
		copy(x.Row(i), e.Numbers)
	}
	nn.Affine(between, x, n.first)
	for i, v := range between.Data {
		between.Data[i] = max(v, 0)
	}
	nn.Affine(out, between, n.second)
	found := make([]scores, len(all))
	for i, e := range all {
		found[i] = scores(out.Row(i))
		for _, word := range e.Words {
			for answer, weight := range n.words.Row(int(word.Row)) {
				found[i][answer] += word.Weight * weight
			}
		}
	}
	return found
}
