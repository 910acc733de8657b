package exact

import (
	"math"

	"github.com/markergraph/markergraph/internal/ml/kernel"
)

const (
	panelCols = 64 // columns whose weights are stored together, and stay in the nearest cache while all rows pass
	group     = 4  // weights of a column that one instruction multiplies and sums
	depthStep = 16 // the rows of the weights number a multiple of it
	// maxWeight keeps the sum of two products within 16 bits, where AVX2 forms it: 2 · 255 · 64 is 32,640.
	maxWeight = 64
	// passRows is how many rows meet all panels before the next do, so that they stay in the cache.
	passRows = 64
)

// Weights is a layer, rounded to integers with a scale for each column.
type Weights struct {
	depth  int
	panels []panel
}

// panel is some columns of a layer. The assembly knows the order of the arrays.
type panel struct {
	starts         [panelCols]int32 // what Zero adds to a column's sum if the bytes are taken as unsigned, negated
	scales, biases [panelCols]float32
	weights        []int8 // by group, column and row within the group
}

func (p *panel) weight(row, column int) *int8 {
	return &p.weights[(row/group*panelCols+column)*group+row%group]
}

// Quantize rounds a layer whose input comes in the given step. It may have no biases.
func Quantize(layer kernel.Matrix, biases []float32, step float32) *Weights {
	require(layer.Rows > 0 && layer.Rows%depthStep == 0, "a layer's rows must number a multiple of 16")
	w := &Weights{depth: layer.Rows, panels: make([]panel, roundUp(layer.Cols, panelCols)/panelCols)}
	for i := range w.panels {
		p, first := &w.panels[i], i*panelCols
		p.weights = make([]int8, layer.Rows*panelCols)
		p.round(layer.Columns(first, min(first+panelCols, layer.Cols)), step)
		if biases != nil {
			copy(p.biases[:], biases[first:])
		}
	}
	return w
}

func (p *panel) round(layer kernel.Matrix, step float32) {
	for j := range layer.Cols {
		largest := 0.0
		for k := range layer.Rows {
			largest = max(largest, math.Abs(float64(layer.Row(k)[j])))
		}
		if largest == 0 {
			continue
		}
		p.scales[j] = float32(largest/maxWeight) * step
		for k := range layer.Rows {
			rounded := int8(math.RoundToEven(float64(layer.Row(k)[j]) / largest * maxWeight))
			*p.weight(k, j) = rounded
			p.starts[j] -= Zero * int32(rounded)
		}
	}
}

// Cols returns the columns of a product: those of the layer, and then zeros up to a multiple of 64.
func (w *Weights) Cols() int { return len(w.panels) * panelCols }

// Multiply sets out to a·W + b.
func Multiply(out kernel.Matrix, a Bytes, w *Weights) {
	require(whole(out) && len(a.Data) >= a.Rows*a.Cols, "Multiply's matrices lack memory")
	require(out.Rows == a.Rows && a.Cols == w.depth && out.Cols == w.Cols(), "Multiply's matrices do not fit")
	require(a.Rows%tileRows == 0, "Multiply needs Tall rows")
	for from := 0; from < a.Rows; from += passRows {
		to := min(from+passRows, a.Rows)
		for i := range w.panels {
			w.panels[i].multiply(out.Slice(from, to).Columns(i*panelCols, (i+1)*panelCols), a.Slice(from, to))
		}
	}
}

func (p *panel) multiply(out kernel.Matrix, a Bytes) {
	if Use == plain {
		productsPlain(out, a, p)
		return
	}
	for j := 0; j < panelCols; j += Use.productsWidth {
		for i := 0; i < a.Rows; i += tileRows {
			Use.products(&out.Data[i*out.Stride+j], &a.Data[i*a.Cols], p.weight(0, j), &p.starts[j], a.Cols, floatSize*out.Stride, a.Cols)
		}
	}
}
