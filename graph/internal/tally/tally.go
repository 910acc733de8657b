// Package tally counts and compares counts for the linker, in little memory.
package tally

import (
	"cmp"
	"slices"
	"strings"
)

// Of counts a few distinct values, in less memory than a map. They stand in the order in which they came.
type Of[T comparable] []Count[T]

// Count is a value, and how often it came.
type Count[T comparable] struct {
	Value T
	N     int
}

// Add counts a value n times.
func (t *Of[T]) Add(value T, n int) {
	for i := range *t {
		if (*t)[i].Value == value {
			(*t)[i].N += n
			return
		}
	}
	*t = append(*t, Count[T]{value, n})
}

// AddAll adds the counts of another tally.
func (t *Of[T]) AddAll(other Of[T]) {
	for _, c := range other {
		t.Add(c.Value, c.N)
	}
}

// Total returns the sum of all counts.
func (t Of[T]) Total() (sum int) {
	for _, c := range t {
		sum += c.N
	}
	return sum
}

func moreFrequent[T cmp.Ordered](a, b Count[T]) int {
	return cmp.Or(b.N-a.N, cmp.Compare(a.Value, b.Value))
}

// Sort puts the most frequent value first, and of equals the least.
func Sort[T cmp.Ordered](t Of[T]) { slices.SortFunc(t, moreFrequent) }

// Top returns what Sort would put first, or the zero Count if nothing was counted.
func Top[T cmp.Ordered](t Of[T]) Count[T] {
	if len(t) == 0 {
		return Count[T]{}
	}
	return slices.MinFunc(t, moreFrequent)
}

// AtLeast reports whether part is at least a share of whole. It divides, since a product such as 0.7 * 10 may be rounded past its bound.
func AtLeast(part int, share float64, whole int) bool {
	return whole == 0 || float64(part)/float64(whole) >= share
}

// AtMost reports whether part is at most a share of whole.
func AtMost(part int, share float64, whole int) bool {
	return part == 0 || float64(part)/float64(whole) <= share
}

// Under reports whether part is less than a share of whole.
func Under(part int, share float64, whole int) bool { return !AtLeast(part, share, whole) }

// Over reports whether part is more than a share of whole.
func Over(part int, share float64, whole int) bool { return !AtMost(part, share, whole) }

// Pool keeps one copy of each string that many papers repeat.
type Pool map[string]string

// Keep returns the pool's copy of s, which holds on to no larger text that s was cut from.
func (p Pool) Keep(s string) string {
	if kept, found := p[s]; found {
		return kept
	}
	s = strings.Clone(s)
	p[s] = s
	return s
}
