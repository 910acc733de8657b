// Package kernel is the arithmetic of floats, for training and clustering: AVX2 and AVX-512 where the processor
// has them, and a plain Go twin elsewhere. A row's result never depends on the rows beside it. Tagging uses package exact.
package kernel

//go:generate go run ./gen -out vector_amd64.s -stubs vector_amd64.go -pkg kernel

// Level is a set of instructions.
type Level int

// The levels, slowest first.
const (
	Plain Level = iota
	AVX2
	AVX512
)

// Use is the level in use: the best that the processor has. Only tests and benchmarks lower it.
var Use = best()

const (
	// Block is how many rows to multiply at a time, so that they stay in the cache together.
	Block = 96
	// narrowTile and wideTile are the columns that the AVX2 and the AVX-512 code fill at once.
	narrowTile = 16
	wideTile   = 64
)

// Padded rounds a number of columns up to one that MulAdd takes.
func Padded(cols int) int { return (cols + narrowTile - 1) / narrowTile * narrowTile }

// Matrix is a view of floats, row after row.
type Matrix struct {
	Data               []float32
	Rows, Cols, Stride int
}

// New returns a matrix of zeros.
func New(rows, cols int) Matrix {
	return Matrix{Data: make([]float32, rows*cols), Rows: rows, Cols: cols, Stride: cols}
}

// Resize returns a matrix of any content, in m's memory if that is large enough.
func (m Matrix) Resize(rows, cols int) Matrix {
	if cap(m.Data) < rows*cols {
		m.Data = make([]float32, rows*cols, rows*cols*5/4) // with room for a batch that is a little larger
	}
	return Matrix{Data: m.Data[:rows*cols], Rows: rows, Cols: cols, Stride: cols}
}

// Row returns the ith row.
func (m Matrix) Row(i int) []float32 { return m.Data[i*m.Stride : i*m.Stride+m.Cols] }

// Slice returns a view of the rows from i up to j.
func (m Matrix) Slice(i, j int) Matrix {
	return Matrix{Data: m.Data[min(len(m.Data), i*m.Stride):], Rows: j - i, Cols: m.Cols, Stride: m.Stride}
}

// Columns returns a view of the columns from i up to j.
func (m Matrix) Columns(i, j int) Matrix {
	return Matrix{Data: m.Data[min(len(m.Data), i):], Rows: m.Rows, Cols: j - i, Stride: m.Stride}
}

// Clear sets all to zero.
func (m Matrix) Clear() {
	for i := range m.Rows {
		clear(m.Row(i))
	}
}

// Transpose returns m's transpose, in the memory of into.
func (m Matrix) Transpose(into Matrix) Matrix {
	const cacheLine = 16 // floats; each line of the result is written whole
	t := into.Resize(m.Cols, m.Rows)
	for from := 0; from < m.Rows; from += cacheLine {
		for j := range m.Cols {
			row := t.Row(j)
			for i := from; i < min(from+cacheLine, m.Rows); i++ {
				row[i] = m.Data[i*m.Stride+j]
			}
		}
	}
	return t
}

// MulAdd adds a·b to c, whose columns must number a multiple of 16.
func MulAdd(c, a, b Matrix) { multiply(c, a.Data, a.Stride, 1, b) }

// MulAddInBlocks is MulAdd for more rows than the cache holds.
func MulAddInBlocks(c, a, b Matrix) {
	for i := 0; i < c.Rows; i += Block {
		end := min(i+Block, c.Rows)
		MulAdd(c.Slice(i, end), a.Slice(i, end), b)
	}
}

// TransposedMulAdd adds aᵀ·b to c, whose columns must number a multiple of 16.
func TransposedMulAdd(c, a, b Matrix) {
	for i := 0; i < b.Rows; i += Block {
		multiply(c, a.Data[i*a.Stride:], 1, a.Stride, b.Slice(i, min(i+Block, b.Rows)))
	}
}
