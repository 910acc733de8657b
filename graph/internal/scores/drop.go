package scores

import (
	"math"

	"github.com/markergraph/markergraph/graph/internal/markers"
)

// drop says why a score is left out of the graph.
type drop uint8

const (
	kept      drop = iota
	byAddress      // a correction names it
	withTable      // a correction names its table, row or column
	asCopy         // of one of those
)

// printing is a score in its paper.
type printing struct {
	*score
	paper *Paper
}

// dropCopies drops what other papers have copied from dropped scores, so that no number returns through them.
func dropCopies(papers []*Paper) {
	type subject struct {
		dataset        *markers.Marker
		metric, method string
	}
	subjectOf := func(s *score) subject { return subject{s.head.dataset, s.head.metric.id, s.method.id} }
	printings := map[subject][]printing{}
	var dropped []printing
	for _, p := range papers {
		for i := range p.asRead {
			if s := &p.scores[i]; s.dropped != kept && s.method.id != "" {
				dropped, printings[subjectOf(s)] = append(dropped, printing{s, p}), []printing{}
			}
		}
	}
	if len(dropped) == 0 {
		return
	}
	for _, p := range papers {
		for i := range p.scores {
			if s := &p.scores[i]; s.dropped == kept && printings[subjectOf(s)] != nil {
				printings[subjectOf(s)] = append(printings[subjectOf(s)], printing{s, p})
			}
		}
	}
	for _, d := range dropped {
		for _, c := range d.copiesAmong(printings[subjectOf(d.score)]) {
			c.dropped = asCopy
		}
	}
}

// copiesAmong returns the copies of a dropped score among those of its method. A paper's own result is no copy. Nor is a
// baseline that a dropped table only repeats: then the table is wrong, and the number is not.
func (d printing) copiesAmong(others []printing) (copies []printing) {
	for _, other := range others {
		switch {
		case other.paper == d.paper || !other.repeats(d) || other.head.contradicts(&d.head.label):
		case d.dropped == withTable && !d.Own && (other.Own || other.paper.file.Work.Year <= d.paper.file.Work.Year):
			return nil
		case !other.Own && !other.corrected:
			copies = append(copies, other)
		}
	}
	return copies
}

// repeats reports whether a score is another, perhaps rounded to no fewer than three digits, or as a percentage.
func (p printing) repeats(source printing) bool {
	_, telling := p.number(p.paper.texts)
	allowed := 0.0
	if telling {
		allowed = math.Pow10(-p.decimals(p.paper.texts)) / 2
	}
	const tolerance = 1e-9 // for the rounding of a multiplication
	for _, factor := range []float64{1, percent, 1.0 / percent} {
		if math.Abs(p.scaled()-factor*source.scaled()) <= allowed+tolerance*math.Abs(p.scaled()) {
			return true
		}
	}
	return false
}
