package ask

import "gonum.org/v1/gonum/stat/distuv"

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
