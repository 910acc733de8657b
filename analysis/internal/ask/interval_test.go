package ask

import (
	"math"
	"testing"
)

func TestInterval(t *testing.T) {
	// The exact Poisson bounds of a count of 10.
	const tenLow, tenHigh = 4.7954, 18.3904
	for _, c := range []struct {
		why                             string
		sum, squares, papers, low, high float64
	}{
		{why: "one marker a paper is Poisson's", sum: 10, squares: 10, papers: 100, low: tenLow / 100, high: tenHigh / 100},
		{why: "none has an upper bound of -ln(0.025)", papers: 10, high: 0.36889},
		{why: "ten papers with three each are ten events", sum: 30, squares: 90, papers: 100, low: 3 * tenLow / 100, high: 3 * tenHigh / 100},
		// A whole marker is two more halves, and 19.682 is the upper bound of a count of 11.
		{why: "ten halves allow for one whole marker more", sum: 5, squares: 2.5, papers: 50, low: tenLow / 100, high: 0.19682},
	} {
		low, high := interval(c.sum, c.squares, c.papers)
		if !(math.Abs(low-c.low) < 1e-5 && math.Abs(high-c.high) < 1e-5) {
			t.Errorf("%s: got %v to %v, want %v to %v", c.why, low, high, c.low, c.high)
		}
	}
}

// The cases are those of Newcombe (1998), "Two-sided confidence intervals for the single proportion", table II.
func TestShareInterval(t *testing.T) {
	for _, c := range []struct{ some, all, low, high float64 }{
		{some: 81, all: 263, low: 0.2553, high: 0.3662}, {some: 0, all: 20, low: 0, high: 0.1611}, {some: 1, all: 29, low: 0.0061, high: 0.1718},
	} {
		if low, high := shareInterval(c.some/c.all, c.all); math.Abs(low-c.low) > 1e-4 || math.Abs(high-c.high) > 1e-4 {
			t.Errorf("%v of %v: got %v to %v, want %v to %v", c.some, c.all, low, high, c.low, c.high)
		}
	}
}
