package kernel

import (
	"math"
	"runtime"
	"sync"
)

// Parallel calls do with parts of the range up to n, one on each core.
func Parallel(n int, do func(from, to int)) {
	var group sync.WaitGroup
	size := n/runtime.GOMAXPROCS(0) + 1
	for from := 0; from < n; from += size {
		group.Go(func() { do(from, min(n, from+size)) })
	}
	group.Wait()
}

// Unit gives v length 1, in place. A vector too short to have a direction becomes zero.
func Unit(v []float32) []float32 {
	const (
		shortest = 1e-15 // below it, the squares lose their digits in float32
		tiny     = 1e-30 // keeps the divisor from 0
	)
	length := math.Sqrt(float64(Dot(v, v)))
	for i := range v {
		v[i] = float32(float64(v[i]) / (length + tiny))
	}
	if length < shortest {
		clear(v)
	}
	return v
}
