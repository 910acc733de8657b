// Package exact is the arithmetic of tagging, and gives the same bits on every processor. Large products are sums of 8-bit integers.
// The rest is done in floats, by the same steps in the same order everywhere, and never with a fused multiply-add.
// There are kernels for AVX2, AVX-512 VNNI and NEON, and a plain Go twin of each. Every function panics if its lengths do not fit.
package exact

import "github.com/markergraph/markergraph/internal/ml/kernel"

//go:generate go run ./gen

// Level is the kernels for one set of instructions. Their strides are in bytes, and they check no bounds.
type Level struct {
	Name                    string
	productsWidth, mixWidth int // the columns of a tile

	products func(out *float32, a *uint8, weights *int8, columns *int32, depth, outRow, aRow int)
	mix      func(out, a, b *float32, depth, outRow, aRow, bRow int)
	cell     func(gates, input, c *float32, h *uint8, n, opened, gateSize int)
	exp      func(x *float32, n int, top float32)
	squash   func(out *uint8, u, x *float32, n int, scale float32)

	peak        func(instructions int)
	vectorBytes int // how many products one of those makes
}

var (
	plain = &Level{Name: "plain"}
	// Levels are those that this processor has, slowest first.
	Levels = append([]*Level{plain}, vectorLevels()...)
	// Use is the level in use. Only tests and benchmarks change it.
	Use = Levels[len(Levels)-1]
)

const (
	tileRows  = 4  // rows that the kernels fill at once
	lanes     = 16 // floats in the widest vector
	mixCols   = 2 * lanes
	floatSize = 4 // bytes
)

func roundUp(n, unit int) int { return (n + unit - 1) / unit * unit }

// Tall rounds a number of rows up to one that Multiply and Mix take.
func Tall(rows int) int { return roundUp(rows, tileRows) }

// Wide rounds a number of columns up to one that Mix and Exp take.
func Wide(cols int) int { return roundUp(cols, mixCols) }

func require(holds bool, what string) {
	if !holds {
		panic("exact: " + what)
	}
}

// whole reports whether all of a matrix lies within its memory.
func whole(m kernel.Matrix) bool {
	return m.Cols <= m.Stride && (m.Rows == 0 || (m.Rows-1)*m.Stride+m.Cols <= len(m.Data))
}

func vectors(n int) bool { return n > 0 && n%lanes == 0 }

// Mix sets out to a·b.
func Mix(out, a, b kernel.Matrix) {
	require(whole(out) && whole(a) && whole(b) && out.Rows == a.Rows && a.Cols == b.Rows && b.Cols == out.Cols, "Mix's matrices do not fit")
	require(out.Rows%tileRows == 0 && out.Cols%mixCols == 0 && b.Rows > 0, "Mix needs Tall rows and Wide columns")
	if Use == plain {
		mixPlain(out, a, b)
		return
	}
	for i := 0; i < out.Rows; i += tileRows {
		for j := 0; j < out.Cols; j += Use.mixWidth {
			Use.mix(&out.Row(i)[j], &a.Row(i)[0], &b.Data[j], b.Rows, floatSize*out.Stride, floatSize*a.Stride, floatSize*b.Stride)
		}
	}
}

// Cell is one step of an LSTM. The sum of gates and input holds the input, forget and output gates and the candidate.
// It moves c on, and writes h in steps of UnitStep. It may spoil gates.
func Cell(gates, input, c []float32, h []uint8) {
	n := len(c)
	require(vectors(n) && len(h) == n && len(gates) == 4*n && len(input) == 4*n, "Cell's lengths do not fit")
	if Use == plain {
		cellPlain(gates, input, c, h)
		return
	}
	Use.cell(&gates[0], &input[0], &c[0], &h[0], n, 3*n, floatSize*n)
}

// Exp replaces each value x by e to the power of x-top, or by 1 if that is more.
func Exp(x []float32, top float32) {
	require(vectors(len(x)), "Exp needs a Wide length")
	if Use == plain {
		expPlain(x, top)
		return
	}
	Use.exp(&x[0], len(x), top)
}

// Squash sets out to tanh(u + scale·x), in steps of UnitStep.
func Squash(out []uint8, u, x []float32, scale float32) {
	require(vectors(len(out)) && len(u) == len(out) && len(x) == len(out), "Squash's lengths do not fit")
	if Use == plain {
		squashPlain(out, u, x, scale)
		return
	}
	Use.squash(&out[0], &u[0], &x[0], len(out), scale)
}
