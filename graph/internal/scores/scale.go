package scores

import (
	"cmp"
	"math"
	"slices"
)

const (
	percent = 100
	// fractionDecimals is the fewest decimals that a fraction is printed with. So 0.9 is a percentage, and 0.90 may be a fraction.
	fractionDecimals = 2
	// otherScale is how many times a column's errors must differ from the usual ones, for 100 to be the likelier factor than 1.
	// It is well over 10, since good and bad error rates do differ tenfold.
	otherScale = 25
)

// toPercent takes the columns of one dataset and metric. It multiplies those that print fractions by 100, if others print
// percentages. A whole column has one scale, so a poor 0.36 among percentages stays poor.
func toPercent(columns []*column, d Direction) {
	if line := columns[0].metric.line; line != nil && !line.Share {
		return
	}
	var fractions []*column
	var usual []float64 // of each other column
	for _, c := range columns {
		if c.mayHoldFractions() {
			fractions = append(fractions, c)
		} else {
			usual = append(usual, c.median())
		}
	}
	if len(usual) == 0 || median(usual) > percent || median(usual) <= 1 {
		return
	}
	for _, c := range fractions {
		// An error of 0.23 may well be a percentage. An accuracy of 0.23 hardly is.
		if !d.Lower || c.median()*otherScale <= median(usual) {
			c.multiply(percent)
		}
	}
}

func (c *column) mayHoldFractions() bool {
	return !slices.ContainsFunc(c.scores, func(s *score) bool { return math.Abs(s.scaled()) > 1 }) &&
		slices.ContainsFunc(c.scores, func(s *score) bool { return s.decimals(c.table.paper.texts) >= fractionDecimals })
}

func (c *column) median() float64 {
	values := make([]float64, len(c.scores))
	for i, s := range c.scores {
		values[i] = s.scaled()
	}
	return median(values)
}

func (c *column) multiply(factor float64) {
	for _, s := range c.scores {
		s.Scale *= factor
	}
}

// markImplausible marks the values that the metric cannot have. A bare "100" in another's row is mostly the share of the data used.
// A score that names no metric has that of its benchmark.
func (c *column) markImplausible(ofBenchmark metric) {
	for _, s := range c.scores {
		if line := cmp.Or(s.head.metric, ofBenchmark).line; line != nil && !line.Ambiguous {
			bareHundred := line.Share && !s.Own && c.table.paper.texts.all[s.Printed] == "100"
			s.implausible = !line.InRange(s.scaled()) || bareHundred
		}
	}
}
