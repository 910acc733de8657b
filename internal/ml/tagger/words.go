package tagger

import (
	"strings"

	"github.com/markergraph/markergraph/internal/ml/kernel/exact"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/ml/nn"
)

// cachedWords bounds each core's cache at 32 MB, in which nine tokens in ten are found.
const cachedWords = 8192

// wordGates keeps each word's share of the LSTM's gates, which depends on nothing else.
type wordGates struct {
	known map[model.Word]int // rows of gates
	gates nn.Matrix
	rows  []int // of the words last looked up

	fresh          []model.Word
	spelled        []byte
	windows, input exact.Bytes
	answers        nn.Matrix
}

// of returns the gates of the ith word last looked up.
func (c *wordGates) of(i int) []float32 { return c.gates.Row(c.rows[i]) }

// lookUp finds each word's row, and fills the rows that are new.
func (c *wordGates) lookUp(n *network, words []model.Word) {
	if room := exact.Tall(len(words)); len(c.known)+room > c.gates.Rows {
		c.known = make(map[model.Word]int, cachedWords)
		c.gates = c.gates.Resize(max(cachedWords, room), n.gates.Cols())
	}
	first := len(c.known)
	c.rows, c.fresh = c.rows[:0], c.fresh[:0]
	for _, w := range words {
		row, found := c.known[w]
		if !found {
			w.Text = strings.Clone(w.Text) // the key must not hold its document in memory
			row = len(c.known)
			c.known[w] = row
			c.fresh = append(c.fresh, w)
		}
		c.rows = append(c.rows, row)
	}
	c.input = c.input.Resize(exact.Tall(len(c.fresh)), model.Input)
	for i, w := range c.fresh {
		row := c.input.Row(i)
		copy(row[model.Fixed:], n.learned.Row(model.LearnedRow(n.describe(row, w))))
		c.spell(n, row[model.Fixed+model.Learned:], w.Text)
	}
	exact.Multiply(c.gates.Slice(first, first+c.input.Rows), c.input, n.gates)
}

// spell is the forward pass of nn.CharCNN for one word.
func (c *wordGates) spell(n *network, out []uint8, word string) {
	c.spelled = nn.AppendWindows(c.spelled[:0], word)
	windows := len(c.spelled) / nn.CharWindow
	c.windows = c.windows.Resize(exact.Tall(windows), n.filters.Depth())
	for i, b := range c.spelled {
		copy(c.windows.Row(i / nn.CharWindow)[i%nn.CharWindow*n.bytes.Cols:], n.bytes.Row(int(b)))
	}
	c.answers = c.answers.Resize(c.windows.Rows, n.filters.Cols())
	exact.Multiply(c.answers, c.windows, n.filters)
	strongest := c.answers.Row(0)[:model.Spelled]
	for w := 1; w < windows; w++ {
		for f, answer := range c.answers.Row(w)[:model.Spelled] {
			strongest[f] = max(strongest[f], answer)
		}
	}
	exact.Squash(out, strongest, strongest, 0)
}
