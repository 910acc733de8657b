package board

import (
	"cmp"
	"slices"
)

// Direction says which scores are better, and how that is known.
type Direction struct {
	Lower bool
	Basis Basis
}

// Basis is the evidence for a direction. It completes the sentence "Higher is better, ...".
type Basis string

// The bases, the best first.
const (
	ByArrows     Basis = "as the tables say"
	ByName       Basis = "as usual for this metric"
	ByOwnResults Basis = "to judge by where the papers' own results lie"
	Assumed      Basis = "but that is a guess: nothing in the papers shows it"
)

// order sorts the better of two values first.
func (d Direction) order(a, b float64) int {
	if d.Lower {
		return cmp.Compare(a, b)
	}
	return cmp.Compare(b, a)
}

// lean is positive where evidence says that higher is better, negative for lower, and 0 if it says neither.
type lean int

func directionOf(m Metric, tables []table) Direction {
	arrows, own := papersLean(tables, arrowLean), papersLean(tables, ownLean)
	var usual lean
	switch {
	case m.has(lowerWords):
		usual = -1
	case m.has(shareWords) || m.has(higherWords):
		usual = 1
	}
	misread := arrows*usual < 0 && own*usual > 0 // both other witnesses speak against the arrows
	switch {
	case arrows != 0 && !misread:
		return Direction{Lower: arrows < 0, Basis: ByArrows}
	case usual != 0:
		return Direction{Lower: usual < 0, Basis: ByName}
	case own != 0:
		return Direction{Lower: own < 0, Basis: ByOwnResults}
	}
	return Direction{Basis: Assumed}
}

// papersLean gives each paper one vote, by most of its tables.
func papersLean(tables []table, of func(table) lean) (sum lean) {
	papers := map[*Paper]lean{}
	for _, t := range tables {
		papers[t[0].Paper] += of(t)
	}
	for _, own := range papers {
		sum += lean(cmp.Compare(own, 0))
	}
	return sum
}

func arrowLean(t table) lean {
	at := slices.IndexFunc(t, func(r *Report) bool { return r.Lower != nil })
	switch {
	case at < 0:
		return 0
	case *t[at].Lower:
		return -1
	}
	return 1
}

// ownLean trusts that a paper's own method beats most of its baselines.
func ownLean(t table) lean {
	var own, others []float64
	for _, r := range t {
		if r.Own {
			own = append(own, r.Value)
		} else {
			others = append(others, r.Value)
		}
	}
	if len(own) == 0 || len(others) == 0 {
		return 0
	}
	return lean(cmp.Compare(median(own), median(others)))
}

// median returns one of the values: of two in the middle, the greater. It sorts them.
func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}
