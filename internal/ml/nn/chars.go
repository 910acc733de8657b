package nn

import "github.com/markergraph/markergraph/internal/ml/kernel"

// CharWindow is how many bytes a filter sees.
const CharWindow = 4

// CharCNN describes words by their spelling: filters slide over byte vectors, and each keeps its strongest answer.
type CharCNN struct {
	spelled                            []byte // the bytes under each window
	windows, answers, dWindows, turned Matrix
	strongest                          []int
}

// Forward sets a row of out for each word. The table has a row for each byte.
func (c *CharCNN) Forward(out, table, filters Matrix, words []string) {
	c.spelled, c.strongest = c.spelled[:0], c.strongest[:0]
	ends := make([]int, len(words))
	for i, word := range words {
		if len(word) > 18 {
			word = word[:11] + word[len(word)-7:]
		}
		word = "\x01" + word + "\x02\x00"
		for at := 0; at == 0 || at+CharWindow < len(word); at++ {
			c.spelled = append(c.spelled, word[at:at+CharWindow]...)
		}
		ends[i] = len(c.spelled) / CharWindow
	}
	c.windows = c.windows.Resize(len(c.spelled)/CharWindow, CharWindow*table.Cols)
	for i, b := range c.spelled {
		copy(c.windows.Data[i*table.Cols:], table.Row(int(b)))
	}
	c.answers = c.answers.Resize(c.windows.Rows, out.Cols)
	Affine(c.answers, c.windows, filters)
	start := 0
	for i, end := range ends {
		row := out.Row(i)
		for f := range row {
			top := start
			for w := start + 1; w < end; w++ {
				if c.answers.Data[w*out.Cols+f] > c.answers.Data[top*out.Cols+f] {
					top = w
				}
			}
			row[f], c.strongest = c.answers.Data[top*out.Cols+f], append(c.strongest, top)
		}
		kernel.Tanh(row)
		start = end
	}
}

// Gradient adds to dTable and dFilters, for the last Forward.
func (c *CharCNN) Gradient(dTable, dFilters, dOut, out, filters Matrix) {
	c.answers.Clear()
	for i := range out.Rows {
		for f, y := range out.Row(i) {
			c.answers.Row(c.strongest[i*out.Cols+f])[f] = dOut.Row(i)[f] * (1 - y*y)
		}
	}
	c.dWindows = c.dWindows.Resize(c.windows.Rows, c.windows.Cols)
	c.dWindows.Clear()
	c.turned = AffineGradient(c.dWindows, dFilters, c.answers, c.windows, filters, c.turned)
	for i, b := range c.spelled {
		kernel.Axpy(dTable.Row(int(b)), c.dWindows.Data[i*dTable.Cols:], 1)
	}
}
