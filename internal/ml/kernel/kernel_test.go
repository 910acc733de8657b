package kernel

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func random(r *rand.Rand, rows, cols int) Matrix {
	m := New(rows, cols)
	for i := range m.Data {
		m.Data[i] = float32(r.NormFloat64())
	}
	return m
}

func near(t *testing.T, what string, got float32, want float64) {
	t.Helper()
	if math.Abs(float64(got)-want) > 1e-3 {
		t.Fatalf("level %d, %s: got %v, want %v", Use, what, got, want)
	}
}

func checkProducts(t *testing.T, r *rand.Rand) {
	m, k, n := 1+r.IntN(15), 1+r.IntN(120), 16*(1+r.IntN(9))
	a, b, c := random(r, m, k), random(r, k, n+16).Columns(16, n+16), random(r, m, n)
	direct, transposed := New(m, n), New(m, n)
	copy(direct.Data, c.Data)
	copy(transposed.Data, c.Data)
	MulAdd(direct, a, b)
	TransposedMulAdd(transposed, a.Transpose(Matrix{}), b)
	for i := range m {
		for j := range n {
			want := float64(c.Row(i)[j])
			for l := range k {
				want += float64(a.Row(i)[l]) * float64(b.Row(l)[j])
			}
			near(t, "MulAdd", direct.Row(i)[j], want)
			near(t, "TransposedMulAdd", transposed.Row(i)[j], want)
		}
	}
}

func TestEveryLevelMatchesTheDefinition(t *testing.T) {
	defer func() { Use = best() }()
	r := rand.New(rand.NewPCG(1, 1))
	for Use = Plain; Use <= best(); Use++ {
		for range 20 {
			checkProducts(t, r)
		}
		gates, input, c, h := random(r, 1, 64).Data, random(r, 1, 64).Data, random(r, 1, 16).Data, make([]float32, 16)
		near(t, "Dot", Dot(gates, input), float64(dotPlain(gates, input)))
		sum, before := slices.Clone(gates), slices.Clone(c)
		Axpy(sum, input, 1)
		Cell(gates, input, c, h)
		sigmoid := func(x float32) float64 { return 1 / (1 + math.Exp(-float64(x))) }
		for i := range c {
			want := sigmoid(sum[16+i])*float64(before[i]) + sigmoid(sum[i])*math.Tanh(float64(sum[48+i]))
			near(t, "c", c[i], want)
			near(t, "h", h[i], sigmoid(sum[32+i])*math.Tanh(want))
		}
		x := []float32{-90, -5, -1, 0, 0.3, 2, 4.9, 90}
		y := slices.Clone(x)
		Tanh(y)
		for i := range x {
			near(t, "Tanh", y[i], math.Tanh(float64(x[i])))
		}
	}
}

func BenchmarkMulAdd(b *testing.B) {
	defer func() { Use = best() }()
	r := rand.New(rand.NewPCG(1, 1))
	left, right, out := random(r, 48, 128), random(r, 128, 512), New(48, 512)
	for Use = Plain; Use <= best(); Use++ {
		b.Run(fmt.Sprint("level", Use), func(b *testing.B) {
			for b.Loop() {
				MulAdd(out, left, right)
			}
			b.ReportMetric(2*48*128*512*float64(b.N)/float64(b.Elapsed().Nanoseconds()), "GFLOPS")
		})
	}
}
