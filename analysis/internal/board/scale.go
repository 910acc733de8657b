package board

import (
	"math"
	"slices"
	"strings"
)

const (
	percent = 100
	// shareDecimals is the fewest decimals that a share is printed with. So 0.9 is a percentage, and 0.90 may be a share.
	shareDecimals = 2
	// otherScale is how many times a table's scores must differ from the usual ones, for 100 to be the likelier factor than 1.
	// It is well over 10, since good and bad error rates do differ tenfold.
	otherScale = 25
)

// rescale multiplies the tables that print shares by 100, if others print percentages. It reports whether there are both.
// A whole table has one scale, so a poor 0.36 among percentages stays poor.
func rescale(tables []table, d Direction) bool {
	var shares []table
	var usual []float64 // of each other table
	for _, t := range tables {
		if mayHoldShares(t) {
			shares = append(shares, t)
		} else {
			usual = append(usual, median(valuesOf(t)))
		}
	}
	if len(usual) == 0 || median(usual) > percent || median(usual) <= 1 {
		return false
	}
	reference, rescaled := median(usual), false
	for _, t := range shares {
		// An error of 0.23 may well be a percentage. An accuracy of 0.23 hardly is.
		if d.Lower && median(valuesOf(t))*otherScale > reference {
			continue
		}
		for _, r := range t {
			r.scale = percent
		}
		rescaled = true
	}
	return rescaled
}

func mayHoldShares(t table) bool {
	return !slices.ContainsFunc(t, func(r *Report) bool { return math.Abs(r.Value) > 1 }) &&
		slices.ContainsFunc(t, func(r *Report) bool { return r.decimals >= shareDecimals })
}

func valuesOf(t table) []float64 {
	values := make([]float64, len(t))
	for i, r := range t {
		values[i] = r.Value
	}
	return values
}

func decimalsOf(printed string) int {
	_, after, _ := strings.Cut(printed, ".")
	return len(after) - len(strings.TrimLeft(after, "0123456789"))
}

// tolerance allows for the rounding of a multiplication.
const tolerance = 1e-9

func equal(a, b float64) bool { return math.Abs(a-b) <= tolerance*max(math.Abs(a), math.Abs(b)) }
