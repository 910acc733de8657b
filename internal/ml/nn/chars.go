package nn

import "github.com/markergraph/markergraph/internal/ml/kernel"

// CharWindow is how many bytes a filter sees.
const CharWindow = 4

// CharCNN describes words by their spelling: filters slide over byte vectors, and each keeps its strongest answer.
type CharCNN struct {
	spelled                                []byte // the bytes under each window
	windows, answers, dWindows, transposed Matrix
	strongest                              []int // for each word and filter, the window that answered most
}

// Forward sets a row of out for each word. The table has a row for each byte.
func (c *CharCNN) Forward(out, table, filters Matrix, words []string) {
	c.spelled = c.spelled[:0]
	ends := make([]int, len(words))
	for i, word := range words {
		c.spelled = AppendWindows(c.spelled, word)
		ends[i] = len(c.spelled) / CharWindow
	}
	c.windows = c.windows.Resize(len(c.spelled)/CharWindow, CharWindow*table.Cols)
	for i, b := range c.spelled {
		copy(c.windows.Data[i*table.Cols:], table.Row(int(b)))
	}
	c.answers = c.answers.Resize(c.windows.Rows, out.Cols)
	Affine(c.answers, c.windows, filters)
	c.strongest = c.strongest[:0]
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
			row[f] = c.answers.Data[top*out.Cols+f]
			c.strongest = append(c.strongest, top)
		}
		kernel.Tanh(row)
		start = end
	}
}

// AppendWindows adds the bytes under each window of a word.
func AppendWindows(spelled []byte, word string) []byte {
	const (
		head, tail = 11, 7 // bytes; a long word loses its middle, which bounds its cost and tells least

		opening, closing = "\x01", "\x02" // let a filter know the ends of a word
		filler           = "\x00"         // fills the window of a word of one byte
	)
	if len(word) > head+tail {
		word = word[:head] + word[len(word)-tail:]
	}
	word = opening + word + closing + filler
	for at := 0; at == 0 || at+CharWindow < len(word); at++ {
		spelled = append(spelled, word[at:at+CharWindow]...)
	}
	return spelled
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
	c.transposed = AffineGradient(c.dWindows, dFilters, c.answers, c.windows, filters, c.transposed)
	for i, b := range c.spelled {
		kernel.Axpy(dTable.Row(int(b)), c.dWindows.Data[i*dTable.Cols:], 1)
	}
}
