// Package kernel is the arithmetic under the neural networks: AVX2 and AVX-512 where the processor
// has them, and a plain Go twin elsewhere. A row's result never depends on the rows beside it.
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

// Matrix is a view of floats, row after row.
type Matrix struct {
	Data               []float32
	Rows, Cols, Stride int
}

// New returns a matrix of zeros.
func New(rows, cols int) Matrix { return Matrix{make([]float32, rows*cols), rows, cols, cols} }

// Resize returns a matrix of any content, in m's memory if that is large enough.
func (m Matrix) Resize(rows, cols int) Matrix {
	if cap(m.Data) < rows*cols {
		m.Data = make([]float32, rows*cols, rows*cols*5/4)
	}
	return Matrix{m.Data[:rows*cols], rows, cols, cols}
}

// Row returns the ith row.
func (m Matrix) Row(i int) []float32 { return m.Data[i*m.Stride : i*m.Stride+m.Cols] }

// Slice returns a view of the rows from i up to j.
func (m Matrix) Slice(i, j int) Matrix {
	return Matrix{m.Data[min(len(m.Data), i*m.Stride):], j - i, m.Cols, m.Stride}
}

// Columns returns a view of the columns from i up to j.
func (m Matrix) Columns(i, j int) Matrix {
	return Matrix{m.Data[min(len(m.Data), i):], m.Rows, j - i, m.Stride}
}

// Clear sets all to zero.
func (m Matrix) Clear() {
	for i := range m.Rows {
		clear(m.Row(i))
	}
}

// Transpose returns m's transpose, in the memory of into.
func (m Matrix) Transpose(into Matrix) Matrix {
	t := into.Resize(m.Cols, m.Rows)
	for from := 0; from < m.Rows; from += 16 {
		for j := range m.Cols {
			row := t.Row(j)
			for i := from; i < min(from+16, m.Rows); i++ {
				row[i] = m.Data[i*m.Stride+j]
			}
		}
	}
	return t
}

// MulAdd adds a·b to c, whose columns must number a multiple of 16.
func MulAdd(c, a, b Matrix) { multiply(c, a.Data, a.Stride, 1, b) }

// TransposedMulAdd adds aᵀ·b to c, whose columns must number a multiple of 16.
func TransposedMulAdd(c, a, b Matrix) {
	const block = 96 // rows of a and b that stay in the cache together
	for i := 0; i < b.Rows; i += block {
		multiply(c, a.Data[i*a.Stride:], 1, a.Stride, b.Slice(i, min(i+block, b.Rows)))
	}
}
