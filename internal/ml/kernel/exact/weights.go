package exact

import (
	"math"
	"slices"

	"github.com/markergraph/markergraph/internal/ml/kernel"
)

const (
	panelCols = 64 // columns whose weights are stored together, and stay in the nearest cache while all rows pass
	group     = 4  // weights of a column that one instruction multiplies and sums
	depthStep = 32 // rows of the weights that a kernel takes at a time; zeros fill the last step
	maxDepth  = 256
	// maxWeight keeps the sum of two products within 16 bits, where AVX2 forms it: 2 · 255 · 64 is 32,640.
	maxWeight = 64
	// Within a step, AVX2 adds in 16 bits the products of the first two weights of each group, and those of the last two.
	// These are a column's two strands. maxStrand bounds the sum of a strand's sizes, so that no input overflows: 128 · 255 is 32,640.
	strands   = 2
	maxStrand = 255
	// passRows is how many rows meet all panels before the next do, so that they stay in the cache.
	passRows = 64
)

// Weights is a layer, rounded to integers with a scale for each column.
type Weights struct {
	depth  int
	panels []*panel // each allocated alone, which aligns it
}

// panel is some columns of a layer. The assembly knows the order of the arrays.
type panel struct {
	starts         [panelCols]int32 // what Zero adds to a column's sum if the bytes are taken as unsigned, negated
	scales, biases [panelCols]float32
	strandStarts   [maxDepth / depthStep][panelCols][strands]int16 // the same as starts, for each strand
	weights        []int8                                          // by group, column and row within the group
}

func (p *panel) weight(row, column int) *int8 {
	return &p.weights[(row/group*panelCols+column)*group+row%group]
}

// Quantize rounds a layer whose input comes in the given step. It may have no biases.
func Quantize(layer kernel.Matrix, biases []float32, step float32) *Weights {
	require(layer.Rows > 0 && layer.Rows <= maxDepth, "a layer must have from 1 to 256 rows")
	w := &Weights{depth: roundUp(layer.Rows, depthStep), panels: make([]*panel, roundUp(layer.Cols, panelCols)/panelCols)}
	for i := range w.panels {
		p, first := &panel{weights: make([]int8, w.depth*panelCols)}, i*panelCols
		w.panels[i] = p
		p.round(layer.Columns(first, min(first+panelCols, layer.Cols)), step)
		if biases != nil {
			copy(p.biases[:], biases[first:])
		}
	}
	return w
}

func (p *panel) round(layer kernel.Matrix, step float32) {
	column := make([]float64, layer.Rows)
	for j := range layer.Cols {
		for k := range column {
			column[k] = float64(layer.Row(k)[j])
		}
		unit := finestUnit(column)
		if unit == 0 {
			continue
		}
		p.scales[j] = float32(unit) * step
		for k, weight := range column {
			rounded := int8(math.RoundToEven(weight / unit))
			*p.weight(k, j) = rounded
			p.starts[j] -= Zero * int32(rounded)
			p.strandStarts[k/depthStep][j][strandOf(k)] -= Zero * int16(rounded)
		}
	}
}

func strandOf(row int) int { return row % group / (group / strands) }

// finestUnit returns about the least unit in which a column's weights keep to maxWeight and maxStrand. It is 0 if they all are.
func finestUnit(column []float64) float64 {
	const coarser = 1.02 // the unit is found to within this factor
	unit := max(slices.Max(column), -slices.Min(column)) / maxWeight
	for unit > 0 && heaviestStrand(column, unit) > maxStrand {
		unit *= coarser
	}
	return unit
}

func heaviestStrand(column []float64, unit float64) (heaviest float64) {
	for step := range slices.Chunk(column, depthStep) {
		var sums [strands]float64
		for k, weight := range step {
			sums[strandOf(k)] += math.Abs(math.RoundToEven(weight / unit))
		}
		heaviest = max(heaviest, slices.Max(sums[:]))
	}
	return heaviest
}

// Depth returns the columns of an input: the rows of the layer, and then any bytes up to a multiple of 32.
func (w *Weights) Depth() int { return w.depth }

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
	for i := 0; i < a.Rows; i += tileRows {
		for j := 0; j < panelCols; j += Use.productsWidth {
			Use.products(&out.Data[i*out.Stride+j], &a.Data[i*a.Cols], p.weight(0, j), &p.starts[j], a.Cols, floatSize*out.Stride, a.Cols)
		}
	}
}
