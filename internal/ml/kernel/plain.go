package kernel

// multiplyPlain takes four rows of b at a time, which saves loads and stores of c.
func multiplyPlain(c Matrix, a []float32, aRow, aColumn int, b Matrix) {
	for i := range c.Rows {
		out := c.Row(i)
		k := 0
		for ; k+4 <= b.Rows; k += 4 {
			at := i*aRow + k*aColumn
			a0, a1, a2, a3 := a[at], a[at+aColumn], a[at+2*aColumn], a[at+3*aColumn]
			b0, b1, b2, b3 := b.Row(k)[:len(out)], b.Row(k + 1)[:len(out)], b.Row(k + 2)[:len(out)], b.Row(k + 3)[:len(out)]
			for j := range out {
				out[j] += a0*b0[j] + a1*b1[j] + a2*b2[j] + a3*b3[j]
			}
		}
		for ; k < b.Rows; k++ {
			axpyPlain(out, b.Row(k), a[i*aRow+k*aColumn])
		}
	}
}

func axpyPlain(y, x []float32, scale float32) {
	for i, v := range x[:len(y)] {
		y[i] += scale * v
	}
}

func dotPlain(x, y []float32) float32 {
	var sum float32
	for i, v := range y[:len(x)] {
		sum += x[i] * v
	}
	return sum
}

// tanh is Lambert's continued fraction, cut where it is within 1e-4 of the function.
func tanh(x float32) float32 {
	const limit = 4.97 // beyond it the fraction would pass 1
	if x > limit {
		x = limit
	} else if x < -limit {
		x = -limit
	}
	s := x * x
	return x * (((s+378)*s+17325)*s + 135135) / (((28*s+3150)*s+62370)*s + 135135)
}

func tanhPlain(x []float32) {
	for i, v := range x {
		x[i] = tanh(v)
	}
}

func cellPlain(gates, input, c, h []float32) {
	n := len(c)
	for i := range 3 * n {
		gates[i] = 0.5 + 0.5*tanh(0.5*(gates[i]+input[i])) // the logistic function
	}
	for i := range c {
		gates[3*n+i] = tanh(gates[3*n+i] + input[3*n+i])
		c[i] = gates[n+i]*c[i] + gates[i]*gates[3*n+i]
		h[i] = gates[2*n+i] * tanh(c[i])
	}
}

// requireVectors panics unless a length fills whole vectors, since the assembly would read and write past its end.
func requireVectors(n int) {
	const lanes = 8
	if n == 0 || n%lanes != 0 {
		panic("kernel: a length must be a positive multiple of 8")
	}
}

// Axpy adds scale·x to y.
func Axpy(y, x []float32, scale float32) {
	requireVectors(len(y))
	if Use == Plain {
		axpyPlain(y, x, scale)
		return
	}
	axpyVector(&y[0], &x[:len(y)][0], len(y), scale)
}

// Dot returns the inner product.
func Dot(x, y []float32) float32 {
	requireVectors(len(x))
	if Use == Plain {
		return dotPlain(x, y)
	}
	return dotVector(&x[0], &y[:len(x)][0], len(x))
}

// Tanh replaces each value by its hyperbolic tangent.
func Tanh(x []float32) {
	requireVectors(len(x))
	if Use == Plain {
		tanhPlain(x)
		return
	}
	tanhVector(&x[0], len(x))
}

// Cell is one step of an LSTM. The sum of gates and input holds the input, forget and output gates
// and the candidate. It leaves their activations in gates, moves c on, and writes h.
func Cell(gates, input, c, h []float32) {
	requireVectors(len(c))
	if Use == Plain {
		cellPlain(gates, input, c, h)
		return
	}
	cellVector(&gates[:4*len(c)][0], &input[:4*len(c)][0], &c[0], &h[:len(c)][0], len(c))
}
