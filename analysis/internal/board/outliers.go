package board

import (
	"math"
	"regexp"
)

// Doubt says why a row has no rank. It is empty for one that has.
type Doubt string

// The doubts.
const (
	Outlier   Doubt = "outlier"
	NotMethod Doubt = "not a method"
)

// reference matches the rows that tables print as a yardstick.
var reference = regexp.MustCompile(`(?i)^\W*(humans?\b|oracle\b|upper.?bound|ground.?truth|gold\b|real (data|images))|\boracle\W*$`)

// doubt marks the rows that are to have no rank. They must be sorted.
func (b *Board) doubt(m Metric) {
	for _, r := range b.Rows {
		switch {
		case reference.MatchString(r.Method):
			r.Doubt = NotMethod
		case m.isShare() && (r.Scaled() > percent*(1+tolerance) || r.Value < 0):
			r.Doubt = Outlier
		}
	}
	b.doubtLeaders()
}

const (
	// A lead is measured against the best scores of the papers that follow: this many, or at least minField.
	field    = 5
	minField = 3
	// At most one paper in so many, and at least one, can be ahead of the field.
	leadersAmong = 10
	// A lead is too large if it is so many times the field's own spread, and this share of the score that it beats.
	leadSpreads = 2
	leadShare   = 0.05
)

// doubtLeaders marks the scores that lie far beyond those of all other papers. Mostly they are misread, or of another task.
// A number that a second paper prints is trusted.
func (b *Board) doubtLeaders() {
	bests := b.bestOfEachPaper()
	for leaders := min(max(1, len(bests)/leadersAmong), len(bests)-minField); leaders > 0; leaders-- {
		followers := bests[leaders:min(leaders+field, len(bests))]
		next := followers[0]
		allowed := max(leadSpreads*math.Abs(next-followers[len(followers)-1]), leadShare*math.Abs(next))
		if math.Abs(bests[leaders-1]-next) <= allowed {
			continue
		}
		for _, r := range b.Rows {
			if r.Doubt == "" && len(r.Papers) == 1 && b.order(r.Scaled(), next) < 0 && math.Abs(r.Scaled()-next) > allowed {
				r.Doubt = Outlier
			}
		}
		return
	}
}

// bestOfEachPaper returns the best undoubted score that is credited to each paper, the best first.
func (b *Board) bestOfEachPaper() (bests []float64) {
	seen := map[*Paper]bool{}
	for _, r := range b.Rows {
		if r.Doubt == "" && !seen[r.Paper] {
			seen[r.Paper] = true
			bests = append(bests, r.Scaled())
		}
	}
	return bests
}
