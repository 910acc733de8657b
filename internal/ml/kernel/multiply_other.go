//go:build !amd64 || purego

package kernel

func best() Level { return Plain }

func multiply(c Matrix, a []float32, aRow, aColumn int, b Matrix) {
	multiplyPlain(c, a, aRow, aColumn, b)
}

// The level is always Plain here, so nothing calls these.
var (
	axpyVector func(y, x *float32, n int, scale float32)
	dotVector  func(x, y *float32, n int) float32
	tanhVector func(x *float32, n int)
	cellVector func(gates, input, c, h *float32, n int)
)
