package scores

import (
	"cmp"
	"slices"

	"github.com/markergraph/markergraph/internal/vocab"
)

// Direction says which scores are better, and how that is known.
type Direction struct {
	Lower bool
	Basis string // completes the sentence "Higher is better, ..."
}

// directionOf takes the columns of one dataset and metric.
func directionOf(columns []*column) Direction {
	corrected, arrows, own := vote(columns, correctedDirection), vote(columns, statedDirection), vote(columns, directionOfOwn)
	usual := 0
	if line := columns[0].metric.line; line != nil {
		usual = int(line.Direction)
	}
	if arrows*usual < 0 && own*arrows <= 0 { // the arrows were misread, unless the papers' own results bear them out
		arrows = 0
	}
	switch {
	case corrected != 0:
		return Direction{Lower: corrected < 0, Basis: "as a correction says"}
	case arrows != 0:
		return Direction{Lower: arrows < 0, Basis: "as the tables say"}
	case usual != 0:
		return Direction{Lower: usual < 0, Basis: "as usual for this metric"}
	case own != 0:
		return Direction{Lower: own < 0, Basis: "to judge by where the papers' own results lie"}
	}
	return Direction{Basis: "but that is a guess: nothing in the papers shows it"}
}

// vote gives each paper one vote, by most of its columns. The sum is positive if higher is better.
func vote(columns []*column, of func(*column) vocab.Direction) (sum int) {
	papers := map[*Paper]int{}
	for _, c := range columns {
		papers[c.table.paper] += int(of(c))
	}
	for _, own := range papers {
		sum += cmp.Compare(own, 0)
	}
	return sum
}

func correctedDirection(c *column) vocab.Direction {
	if at := slices.IndexFunc(c.scores, func(s *score) bool { return s.directionCorrected }); at >= 0 {
		return c.scores[at].Direction
	}
	return vocab.Unknown
}

func statedDirection(c *column) vocab.Direction {
	if at := slices.IndexFunc(c.scores, func(s *score) bool { return s.Direction != vocab.Unknown }); at >= 0 {
		return c.scores[at].Direction
	}
	return vocab.Unknown
}

// directionOfOwn trusts that a paper's own method beats most of its baselines.
func directionOfOwn(c *column) vocab.Direction {
	var own, others []float64
	for _, s := range c.scores {
		if s.Own {
			own = append(own, s.Value)
		} else {
			others = append(others, s.Value)
		}
	}
	if len(own) == 0 || len(others) == 0 {
		return vocab.Unknown
	}
	return vocab.Direction(cmp.Compare(median(own), median(others)))
}

// median returns one of the values: of two in the middle, the greater. It sorts them.
func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}
