package ask

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// The quantiles that bound a 95% interval.
const (
	lowQuantile  = 0.025
	highQuantile = 0.975
)

// interval bounds the rate sum/papers, where each paper adds a term to sum and its square to squares.
//
// It is the gamma interval of Fay and Feuer (1997). One paper can introduce several markers, which widens it;
// with one each it is the exact Poisson interval.
func interval(sum, squares, papers float64) (low, high float64) {
	lump := 1.0 // how many markers come at a time
	if sum > 0 {
		lump = squares / sum
		low = distuv.Gamma{Alpha: sum / lump, Beta: 1}.Quantile(lowQuantile)
	}
	// The upper bound allows for one more lump, or one more whole marker if that is larger.
	high = distuv.Gamma{Alpha: sum/lump + max(1, 1/lump), Beta: 1}.Quantile(highQuantile)
	return low * lump / papers, high * lump / papers
}

// shareInterval bounds a share of so many papers. It is the score interval of Wilson (1927).
func shareInterval(share, papers float64) (low, high float64) {
	z := distuv.UnitNormal.Quantile(highQuantile)
	middle, reach := share+z*z/(2*papers), z*math.Sqrt(max(0, share*(1-share))/papers+z*z/(4*papers*papers))
	scale := 1 + z*z/papers
	return max(0, min(share, (middle-reach)/scale)), min(1, max(share, (middle+reach)/scale))
}
