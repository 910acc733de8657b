package exact

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/markergraph/markergraph/internal/ml/kernel"
)

func random(r *rand.Rand, rows, cols int, spread float64) kernel.Matrix {
	m := kernel.New(rows, cols)
	for i := range m.Data {
		m.Data[i] = float32(spread * r.NormFloat64())
	}
	return m
}

func randomBytes(r *rand.Rand, rows, cols int) Bytes {
	b := Bytes{}.Resize(rows, cols)
	for i := range b.Data {
		b.Data[i] = uint8(r.IntN(256))
	}
	return b
}

func valueOf(b uint8) float64 { return (float64(b) - Zero) * UnitStep }

// everywhere returns what each level computes, which must be the same.
func everywhere[T comparable](t *testing.T, compute func() []T) []T {
	t.Helper()
	defer func(best *Level) { Use = best }(Use)
	Use = plain
	want := compute()
	for _, Use = range Levels[1:] {
		if got := compute(); !slices.Equal(got, want) {
			t.Fatalf("%s gives\n%v\nand plain Go\n%v", Use.Name, got, want)
		}
	}
	return want
}

func near(t *testing.T, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Fatalf("got %v, want %v within %v", got, want, within)
	}
}

func TestMultiply(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 20 {
		rows, depth, cols := Tall(1+r.IntN(80)), depthStep*(1+r.IntN(8)), 1+r.IntN(150)
		a, layer, biases := randomBytes(r, rows, depth), random(r, depth, cols, 0.1), random(r, 1, cols, 1).Data
		w := Quantize(layer, biases, UnitStep)
		got := everywhere(t, func() []float32 {
			out := kernel.New(rows, w.Cols())
			Multiply(out, a, w)
			return out.Data
		})
		for at := range rows * cols {
			i, j := at/cols, at%cols
			want := float64(biases[j])
			for k, b := range a.Row(i) {
				want += valueOf(b) * float64(layer.Row(k)[j])
			}
			near(t, float64(got[i*w.Cols()+j]), want, 0.1)
		}
	}
}

func TestTheLargestProductsDoNotOverflow(t *testing.T) {
	const depth = 256
	a := Bytes{Data: slices.Repeat([]uint8{255}, tileRows*depth), Rows: tileRows, Cols: depth}
	clear(a.Row(1))
	w := Quantize(kernel.Matrix{Data: slices.Repeat([]float32{1, -1}, depth), Rows: depth, Cols: 2, Stride: 2}, nil, UnitStep)
	got := everywhere(t, func() []float32 {
		out := kernel.New(tileRows, w.Cols())
		Multiply(out, a, w)
		return out.Data
	})
	const rounding = depth / 25 // weights of one size are rounded to 15 steps
	near(t, float64(got[0]), depth, rounding)
	near(t, float64(got[1]), -depth, rounding)
	near(t, float64(got[w.Cols()]), -depth, rounding)
	near(t, float64(got[w.Cols()+1]), depth, rounding)
}

func TestMix(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 20 {
		rows, depth, cols := Tall(1+r.IntN(20)), 1+r.IntN(50), Wide(1+r.IntN(100))
		a, b := random(r, rows, depth+3, 1).Columns(3, depth+3), random(r, depth, cols, 1)
		got := everywhere(t, func() []float32 {
			out := kernel.New(rows, cols)
			Mix(out, a, b)
			return out.Data
		})
		for at, v := range got {
			want := 0.0
			for k, factor := range a.Row(at / cols) {
				want += float64(factor) * float64(b.Row(k)[at%cols])
			}
			near(t, float64(v), want, 1e-4)
		}
	}
}

func TestCell(t *testing.T) {
	const n = 1024
	r := rand.New(rand.NewPCG(1, 1))
	gates, input, before := random(r, 4, n, 3), random(r, 4, n, 3), random(r, 1, n, 1).Data
	step := func() ([]float32, []uint8) {
		c, h := slices.Clone(before), make([]uint8, n)
		Cell(slices.Clone(gates.Data), input.Data, c, h)
		return c, h
	}
	c := everywhere(t, func() []float32 { c, _ := step(); return c })
	h := everywhere(t, func() []uint8 { _, h := step(); return h })
	for i := range n {
		sum := func(gate int) float64 { return float64(gates.Row(gate)[i] + input.Row(gate)[i]) }
		open := func(gate int) float64 { return 1 / (1 + math.Exp(-sum(gate))) }
		want := open(1)*float64(before[i]) + open(0)*math.Tanh(sum(3))
		near(t, float64(c[i]), want, 0.004)
		near(t, valueOf(h[i]), open(2)*math.Tanh(want), 0.008)
	}
}

func TestExpAndSquash(t *testing.T) {
	const n, top, scale = 1024, 5, 0.25
	r := rand.New(rand.NewPCG(1, 1))
	u, x := random(r, 1, n, 2).Data, random(r, 1, n, 8).Data
	powers := everywhere(t, func() []float32 {
		powers := slices.Clone(x)
		Exp(powers, top)
		return powers
	})
	squashed := everywhere(t, func() []uint8 {
		out := make([]uint8, n)
		Squash(out, u, x, scale)
		return out
	})
	for i := range n {
		near(t, float64(powers[i]), min(1, math.Exp(float64(x[i])-top)), 0.0003)
		near(t, valueOf(squashed[i]), math.Tanh(float64(u[i]+scale*x[i])), 0.0014+UnitStep/2)
	}
}

func TestLengthsAreChecked(t *testing.T) {
	floats := func(n int) []float32 { return make([]float32, n) }
	w, short := Quantize(kernel.New(32, 64), nil, 1), kernel.New(4, 64)
	short.Data = short.Data[:255]
	for name, call := range map[string]func(){
		"rows that are not tall": func() { Multiply(kernel.New(3, 64), Bytes{}.Resize(3, 32), w) },
		"another depth":          func() { Multiply(kernel.New(4, 64), Bytes{}.Resize(4, 64), w) },
		"too little memory":      func() { Multiply(short, Bytes{}.Resize(4, 32), w) },
		"narrow columns":         func() { Mix(kernel.New(4, 8), kernel.New(4, 2), kernel.New(2, 8)) },
		"short gates":            func() { Cell(floats(48), floats(64), floats(16), make([]uint8, 16)) },
		"part of a vector":       func() { Exp(floats(20), 0) },
		"short input":            func() { Squash(make([]uint8, 32), floats(32), floats(16), 1) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("no panic")
				}
			}()
			call()
		})
	}
}

func BenchmarkMultiply(b *testing.B) {
	defer func(best *Level) { Use = best }(Use)
	r := rand.New(rand.NewPCG(1, 1))
	a, w, out := randomBytes(r, 48, 128), Quantize(random(r, 128, 512, 1), nil, UnitStep), kernel.New(48, 512)
	for _, Use = range Levels {
		b.Run(Use.Name, func(b *testing.B) {
			for b.Loop() {
				Multiply(out, a, w)
			}
			b.ReportMetric(48*128*512*float64(b.N)/float64(b.Elapsed().Nanoseconds()), "products/ns")
		})
	}
}
