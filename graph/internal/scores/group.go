package scores

import (
	"math"
	"slices"
)

// group is columns that are taken for one contest.
type group struct {
	label     // all that any of them states, until the group is settled
	columns   []*column
	tables    map[tableID]bool
	papers    map[*Paper]bool
	baselines map[string][]float64 // each method's values, sorted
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
	count := map[string]int{}
	for _, s := range c.scores {
		count[s.method.id]++
	}
	return slices.DeleteFunc(slices.Clone(c.scores), func(s *score) bool { return s.method.id == "" || count[s.method.id] > 1 })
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
		g.metric = other.metric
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

func (a agreement) agrees() bool    { return a.near >= minCommon && a.near > a.far }
func (a agreement) conflicts() bool { return a.far >= minCommon && a.far > a.near }

// compare sets the usual value of each method in the other group against that in this one. The other should be the smaller.
func (g *group) compare(other *group) agreement {
	var own, others, all []float64
	for id, values := range other.baselines {
		all = append(all, values[len(values)/2])
		if known := g.baselines[id]; known != nil {
			own, others = append(own, known[len(known)/2]), append(others, values[len(values)/2])
		}
	}
	a := agreement{factor: scaleBetween(own, others)}
	if len(own) == 0 {
		return a
	}
	spread := a.factor * spreadOf(all)
	for i, value := range own {
		gap, size := math.Abs(value-a.factor*others[i]), max(math.Abs(value), math.Abs(a.factor*others[i]))
		if gap > protocolShare*size || gap > rerunShare*size && gap > spread {
			a.far++
		} else {
			a.near++
		}
	}
	return a
}

// scaleBetween returns the power of ten by which most of some values differ from their counterparts, or 1.
func scaleBetween(wanted, values []float64) float64 {
	powers := map[float64]int{}
	for i, value := range values {
		ratio := wanted[i] / value
		if power := math.Pow10(int(math.Round(math.Log10(ratio)))); ratio > 0 && math.Abs(ratio/power-1) <= rerunShare {
			if powers[power]++; powers[power] >= minCommon && 2*powers[power] > len(values) {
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
