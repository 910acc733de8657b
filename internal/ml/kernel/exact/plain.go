package exact

import "github.com/markergraph/markergraph/internal/ml/kernel"

// times rounds its product, which forbids the compiler to fuse it with a sum.
func times(a, b float32) float32 { return float32(a * b) }

// productsPlain holds the values of two rows in one integer, so that each multiplication serves both.
func productsPlain(out kernel.Matrix, a Bytes, p *panel) {
	for i := 0; i < a.Rows; i += 2 {
		var sums [panelCols]int64
		first, second := a.Row(i), a.Row(i+1)
		pair := func(k int) int64 { return int64(first[k]) - Zero + (int64(second[k])-Zero)<<32 }
		for k := 0; k < a.Cols; k += group {
			a0, a1, a2, a3 := pair(k), pair(k+1), pair(k+2), pair(k+3)
			w := (*[panelCols * group]int8)(p.weights[k*panelCols:])
			for j := range panelCols {
				sums[j] += a0*int64(w[group*j]) + a1*int64(w[group*j+1]) + a2*int64(w[group*j+2]) + a3*int64(w[group*j+3])
			}
		}
		upper, lower := out.Row(i), out.Row(i+1)
		for j, sum := range sums {
			own := int32(sum)
			upper[j] = times(float32(own), p.scales[j]) + p.biases[j]
			lower[j] = times(float32((sum-int64(own))>>32), p.scales[j]) + p.biases[j]
		}
	}
}

func mixPlain(out, a, b kernel.Matrix) {
	out.Clear()
	for i := range out.Rows {
		sums := out.Row(i)
		for k, factor := range a.Row(i) {
			for j, v := range b.Row(k) {
				sums[j] += times(factor, v)
			}
		}
	}
}

// tanh is a Padé approximant within 0.0014 of the function, which is a third of what rounding to a byte loses.
func tanh(x float32) float32 {
	const limit = 3.6 // beyond it the fraction would pass 1
	x = max(-limit, min(limit, x))
	s := times(x, x)
	return times(x, times(s+105, s)+945) / (times(times(s, 15)+420, s) + 945)
}

func logistic(x float32) float32 { return times(tanh(times(x, 0.5)), 0.5) + 0.5 }

// toByte takes a value between -1 and 1.
func toByte(x float32) uint8 { return uint8(times(x, 1/UnitStep) + (Zero + 0.5)) }

func cellPlain(gates, input, c []float32, h []uint8) {
	n := len(c)
	for i := range c {
		in, forget := logistic(gates[i]+input[i]), logistic(gates[n+i]+input[n+i])
		out, candidate := logistic(gates[2*n+i]+input[2*n+i]), tanh(gates[3*n+i]+input[3*n+i])
		c[i] = times(candidate, in) + times(forget, c[i])
		h[i] = toByte(times(tanh(c[i]), out))
	}
}

// expPlain takes three terms of the series for a 32nd of the power, and squares that five times. It is within 0.0003.
func expPlain(x []float32, top float32) {
	const lowest = -16 // e to this power is nothing beside 1
	for i, v := range x {
		v = times(min(max(v-top, lowest), 0), 1.0/32)
		power := times(times(v, 0.5)+1, v) + 1
		for range 5 {
			power = times(power, power)
		}
		x[i] = power
	}
}

func squashPlain(out []uint8, u, x []float32, scale float32) {
	for i := range out {
		out[i] = toByte(tanh(times(x[i], scale) + u[i]))
	}
}
