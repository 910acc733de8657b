package exact

import "math"

const (
	// Zero is the byte that stands for 0. Each byte above or below it adds or takes a step.
	Zero = 128
	// UnitStep is the step of values that lie between -1 and 1.
	UnitStep = 1.0 / math.MaxInt8
)

// ToByte returns the byte nearest to a value.
func ToByte(value, step float32) uint8 {
	return uint8(Zero + max(-math.MaxInt8, min(math.MaxInt8, math.RoundToEven(float64(value/step)))))
}

// Bytes is a matrix of bytes, row after row.
type Bytes struct {
	Data       []uint8
	Rows, Cols int
}

// Resize returns a matrix of any content, in b's memory if that is large enough.
func (b Bytes) Resize(rows, cols int) Bytes {
	if cap(b.Data) < rows*cols {
		b.Data = make([]uint8, rows*cols, rows*cols*5/4) // with room for a batch that is a little larger
	}
	return Bytes{Data: b.Data[:rows*cols], Rows: rows, Cols: cols}
}

// Row returns the ith row.
func (b Bytes) Row(i int) []uint8 { return b.Data[i*b.Cols : (i+1)*b.Cols] }

// Slice returns a view of the rows from i up to j.
func (b Bytes) Slice(i, j int) Bytes {
	return Bytes{Data: b.Data[i*b.Cols : j*b.Cols], Rows: j - i, Cols: b.Cols}
}
