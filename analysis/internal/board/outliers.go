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
func (b *Board) doubt(m Metric, tables []table) {
	stray, isReference := b.strayTables(m, tables), remembered(reference.MatchString)
	for _, r := range b.Rows {
		switch {
		case r.checked:
		case isReference(r.Method):
			r.Doubt = NotMethod
		case m.isShare() && (r.Scaled() > percent*(1+tolerance) || r.Value < 0), stray[r.Report] && !r.trusted():
			r.Doubt = Outlier
		case m.isShare() && r.Printed == "100" && !r.Own: // mostly the share of the data that was used, or a yardstick
			r.Doubt = Outlier
		}
	}
	b.doubtLeaders()
	b.doubtWeakLeaders(tables)
}

// trusted reports whether a second paper prints the number, or the user has checked it.
func (row *Row) trusted() bool { return len(row.Papers) > 1 || row.checked }

const (
	// A lead is measured against the best scores of the papers that follow: this many, or at least minField.
	field    = 5
	minField = 3
	// At most one paper in so many, and at least one, can be ahead of the field.
	leadersAmong = 5
	// Fewer papers than this say little about how far ahead one can be.
	fewPapers = 10
	// A lead is too large if it is so many times the field's own spread, and this share of the score that it beats.
	leadSpreads = 2
	leadShare   = 0.05
)

// doubtLeaders marks the scores that lie far beyond those of all other papers. Mostly they are misread, or of another task.
func (b *Board) doubtLeaders() {
	bests := b.bestOfEachPaper()
	for leaders := min(max(1, len(bests)/leadersAmong), len(bests)-minField); leaders > 0; leaders-- {
		followers := bests[leaders:min(leaders+field, len(bests))]
		next := followers[0]
		allowed := max(leadSpreads*math.Abs(next-followers[len(followers)-1]), leadShare*math.Abs(next))
		if math.Abs(bests[leaders-1]-next) <= allowed {
			continue
		}
		if len(bests) < fewPapers && b.descendsTo(next, allowed) {
			return
		}
		for _, r := range b.Rows {
			if r.Doubt == "" && !r.trusted() && b.order(r.Scaled(), next) < 0 && math.Abs(r.Scaled()-next) > allowed {
				r.Doubt = Outlier
			}
		}
		return
	}
}

// descendsTo reports whether the rows lead down to a score with no step that is larger than allowed.
// Among few papers, one that tries stronger models is far ahead by right, and its baselines fill the gap.
func (b *Board) descendsTo(score, allowed float64) bool {
	var above *Row
	for _, r := range b.Rows {
		if r.Doubt != "" || b.order(r.Scaled(), score) > 0 {
			continue
		}
		if above != nil && math.Abs(above.Scaled()-r.Scaled()) > allowed {
			return false
		}
		above = r
	}
	return true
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
