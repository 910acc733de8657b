package scores

import (
	"cmp"
	"math"
	"slices"

	"github.com/markergraph/markergraph/internal/vocab"
)

// group is columns that are taken for one contest.
type group struct {
	label     // all that any of them states, until the group is settled
	columns   []*column
	tables    map[tableID]bool
	papers    map[*Paper]bool
	baselines map[string][]float64 // each method's values, sorted
	stray     bool                 // its table follows a protocol of its own
}

func newGroup(l label, columns ...*column) *group {
	g := &group{label: l, tables: map[tableID]bool{}, papers: map[*Paper]bool{}, baselines: map[string][]float64{}}
	for _, c := range columns {
		g.take(c)
	}
	return g
}

func (g *group) take(c *column) {
	g.columns = append(g.columns, c)
	g.tables[c.table], g.papers[c.table.paper] = true, true
	for _, s := range c.named() {
		values, value := g.baselines[s.method.id], s.scaled()
		at, _ := slices.BinarySearch(values, value)
		g.baselines[s.method.id] = slices.Insert(values, at, value)
	}
}

// named returns the scores of the methods that other papers can name too, and that have just one in the column.
func (c *column) named() []*score {
	if c.namedScores == nil {
		count := make(map[string]int, len(c.scores))
		for _, s := range c.scores {
			count[s.method.id]++
		}
		c.namedScores = slices.DeleteFunc(slices.Clone(c.scores), func(s *score) bool { return s.method.id == "" || count[s.method.id] > 1 })
	}
	return c.namedScores
}

// absorb adds another group's columns, on this one's scale, and what its label adds to this one's.
func (g *group) absorb(other *group, factor float64) {
	for _, c := range other.columns {
		c.multiply(factor)
		g.take(c)
	}
	for _, c := range other.conditions {
		g.add(c)
	}
	if g.metric.id == "" {
		g.metric, g.lower = other.metric, other.lower
	}
	if g.split == "" {
		g.split = other.split
	}
}

// excludes reports whether the tables rule out that two groups are one contest. Two columns of one table never are.
func (g *group) excludes(other *group) bool {
	for table := range other.tables {
		if g.tables[table] {
			return true
		}
	}
	return g.contradicts(&other.label)
}

// agreement is how the methods that two groups have in common fare in them.
type agreement struct {
	near, far int
	astray    bool    // a method is far from the value that several tables give it
	shifted   bool    // several of the strongest are better in one group, by more than a rerun explains
	factor    float64 // a power of ten, by which the second group's values come to the scale of the first
}

const (
	// minCommon is the fewest common methods that say anything. One name may well stand for two sizes of a model.
	minCommon = 2
	// Two runs of one method differ by less than rerunShare of its score. Those of one protocol differ by less than protocolShare,
	// and by less than the methods in a table usually differ from each other.
	rerunShare    = 0.04
	protocolShare = 0.15
)

// The strongest few baselines decide a protocol. Papers copy the weak ones from table to table, whatever else they change.
const strongest = 4

func (a agreement) agrees() bool    { return a.near >= minCommon && a.near > a.far && !a.shifted }
func (a agreement) conflicts() bool { return a.far >= minCommon && a.far > a.near || a.shifted }

// doubts reports whether the little evidence that there is speaks against one protocol.
func (a agreement) doubts() bool { return a.astray && a.far > a.near }

// compare sets the usual value of each method in the other group against that in this one. The other should be the smaller.
func (g *group) compare(other *group) agreement {
	var common []pair
	var all []float64
	for id, values := range other.baselines {
		all = append(all, values[len(values)/2])
		if known := g.baselines[id]; known != nil {
			common = append(common, pair{known[len(known)/2], values[len(values)/2], max(len(known), len(values))})
		}
	}
	slices.SortFunc(common, func(a, b pair) int { return cmp.Or(cmp.Compare(a.other, b.other), cmp.Compare(a.own, b.own)) })
	if !g.lower {
		slices.Reverse(common)
	}
	a := agreement{factor: scaleBetween(common)}
	if len(common) == 0 {
		return a
	}
	spread, shifts := a.factor*spreadOf(all), map[bool]int{}
	for i, p := range common {
		value := a.factor * p.other
		gap, size := math.Abs(p.own-value), max(math.Abs(p.own), math.Abs(value))
		if gap > protocolShare*size || gap > rerunShare*size && gap > spread {
			a.far++
			a.astray = a.astray || p.tables > 1 && gap > protocolShare*size
		} else {
			a.near++
		}
		if i < strongest && gap > rerunShare*size {
			shifts[value > p.own]++
		}
	}
	a.shifted = max(shifts[true], shifts[false]) >= minCommon && (min(len(g.papers), len(other.papers)) == 1 || !g.sharesDetail(other))
	return a
}

// sharesDetail reports whether both groups have one value of a detail such as the look-back window. That is what mostly shifts
// the strongest baselines, so a shift between groups of several papers is then only a rerun.
func (g *group) sharesDetail(other *group) bool {
	return slices.ContainsFunc(g.conditions, func(c vocab.Condition) bool { return isStated(c) && c.Kind != versionKind && other.has(c) })
}

// pair is a method's usual values in two groups.
type pair struct {
	own, other float64
	tables     int // that give it in the group where more do
}

// scaleBetween returns the power of ten by which the values of most pairs differ, or 1.
func scaleBetween(common []pair) float64 {
	powers := map[float64]int{}
	for _, p := range common {
		ratio := p.own / p.other
		if power := math.Pow10(int(math.Round(math.Log10(ratio)))); ratio > 0 && math.Abs(ratio/power-1) <= rerunShare {
			if powers[power]++; powers[power] >= minCommon && 2*powers[power] > len(common) {
				return power
			}
		}
	}
	return 1
}

// spreadOf returns the interquartile range of some values, as twice their median deviation from the median.
func spreadOf(values []float64) float64 {
	middle := median(values)
	deviations := make([]float64, len(values))
	for i, value := range values {
		deviations[i] = math.Abs(value - middle)
	}
	return 2 * median(deviations)
}
