package scores

import (
	"maps"
	"slices"

	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/vocab"
)

// A detail, such as the look-back window, is a condition that papers often leave out. A paper may also give its own method another
// than the baselines that it copies. So a column has a detail only if its paper states it and its numbers do not deny that,
// or if its numbers show it.

// isStated reports whether a condition is the value of a detail that does not go without saying.
func isStated(c vocab.Condition) bool { return c.Detail && !c.Usual && c.Number != vocab.Unsettled }

// settleDetails takes the columns of one dataset. Where papers differ in a detail, it keeps the columns that have
// no sure value for it apart from those that have.
func settleDetails(columns []*column) {
	kinds := map[string]vocab.Condition{} // with an example
	for _, c := range columns {
		for _, detail := range c.conditions {
			if detail.Detail && !detail.Usual {
				kinds[detail.Kind] = detail
			}
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		d := newDetail(kind, columns)
		for c, value := range d.settle(columns) {
			c.conditions = slices.DeleteFunc(slices.Clone(c.conditions), func(o vocab.Condition) bool { return o.Kind == kind && !o.Usual })
			if value.Key != "" {
				c.add(value)
			} else if d.divides && kind != versionKind { // editions of a dataset mostly keep its test data
				c.add(kinds[kind].Unsettle())
			}
		}
	}
}

// detail is what the columns of one dataset say of one kind of detail.
type detail struct {
	stated   map[*column][]vocab.Condition
	printers map[number][]*column // those that state one value
	divides  bool                 // there are several values, or a paper says that it varies
}

func newDetail(kind string, columns []*column) *detail {
	d := &detail{stated: map[*column][]vocab.Condition{}, printers: map[number][]*column{}}
	values := map[string]bool{}
	for _, c := range columns {
		for _, own := range c.conditions {
			if own.Kind == kind && !own.Usual {
				d.stated[c], values[own.Key] = append(d.stated[c], own), true
			}
		}
		if own := d.stated[c]; len(own) == 1 && isStated(own[0]) {
			for _, n := range c.numbers() {
				d.printers[n] = append(d.printers[n], c)
			}
		}
	}
	d.divides = len(values) > 1
	return d
}

// numbers returns those of a column that other papers may have copied.
func (c *column) numbers() (all []number) {
	for _, s := range c.named() {
		if n, telling := s.number(c.table.paper.texts); telling {
			all = append(all, n)
		}
	}
	return all
}

// settle returns each column's value, or none. The columns of a table have one protocol, so what denies it of one denies it of all.
func (d *detail) settle(columns []*column) map[*column]vocab.Condition {
	type claim struct {
		table tableID
		value string
	}
	values, denied := make(map[*column]vocab.Condition, len(columns)), map[claim]bool{}
	for _, c := range columns {
		value, holds := d.valueOf(c)
		if values[c] = value; !holds {
			denied[claim{c.table, value.Key}] = true
		}
	}
	for c, value := range values {
		if denied[claim{c.table, value.Key}] {
			values[c] = vocab.Condition{}
		}
	}
	return values
}

// valueOf returns the value that a column states or that its numbers suggest, and whether they leave no doubt of it.
func (d *detail) valueOf(c *column) (value vocab.Condition, holds bool) {
	if own := d.stated[c]; len(own) == 1 && isStated(own[0]) {
		_, against := d.weigh(c, own[0])
		return own[0], against < minShared
	}
	sources := d.sourcesOf(c)
	if len(d.stated[c]) > 0 || len(sources) == 0 {
		return value, true
	}
	value = d.stated[sources[0]][0]
	with, against := d.weigh(c, value)
	if with < minShared && against == 0 {
		return vocab.Condition{}, true
	}
	return value, against == 0 && (!d.divides || !c.isAhead(sources))
}

// weigh counts a column's numbers that papers mostly print with a value, and those that they mostly print with others.
func (d *detail) weigh(c *column, value vocab.Condition) (with, against int) {
	for _, n := range c.numbers() {
		agreeing, others := map[*Paper]bool{}, map[*Paper]bool{}
		for _, o := range d.printers[n] {
			if d.stated[o][0].Key == value.Key {
				agreeing[o.table.paper] = true
			} else if o.table.paper != c.table.paper {
				others[o.table.paper] = true
			}
		}
		if len(others) > len(agreeing) {
			against++
		} else if len(agreeing) > 0 {
			with++
		}
	}
	return with, against
}

// sourcesOf returns the columns that share several numbers with one and state the value of that which shares most, which comes first.
func (d *detail) sourcesOf(c *column) (sources []*column) {
	counts := map[*column]int{}
	for _, n := range c.numbers() {
		for _, other := range d.printers[n] {
			if counts[other]++; counts[other] == minCommon {
				sources = append(sources, other)
			}
		}
	}
	if len(sources) == 0 {
		return nil
	}
	slices.SortStableFunc(sources, func(a, b *column) int { return counts[b] - counts[a] })
	value := d.stated[sources[0]][0]
	return slices.DeleteFunc(sources, func(o *column) bool { return d.stated[o][0].Key != value.Key })
}

// aheadShare is the share of the tables, from the top, among which one must not be if it leaves its protocol unsaid.
const aheadShare = 0.25

// isAhead reports whether a column's best score is better than that of nearly all others. An easier setting may be why,
// so copied baselines cannot vouch for it.
func (c *column) isAhead(others []*column) bool {
	best, better := c.best(), 0
	for _, o := range others {
		if other := o.best(); other == best || (other < best) == c.lower {
			better++
		}
	}
	return !tally.AtLeast(better, aheadShare, len(others))
}

func (c *column) best() float64 {
	best := c.scores[0].scaled()
	for _, s := range c.scores {
		if (s.scaled() < best) == c.lower {
			best = s.scaled()
		}
	}
	return best
}
