package ask

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/internal/vocab"
)

// flagsFor returns the fewest flags of `leaderboard` that choose a benchmark among all of its dataset, which are sorted.
func flagsFor(b Benchmark, all []Benchmark) string {
	var where []string
	for _, name := range b.Conditions {
		if c := vocab.ParseCondition(name); c.Key == c.Number {
			name = c.Number
		}
		where = append(where, asWord(name))
	}
	// A set of flags is a number with a bit for each.
	const sets = 1 << 5
	order := make([]uint, sets)
	for i := range order {
		order[i] = uint(i)
	}
	slices.SortStableFunc(order, func(x, y uint) int { return bits.OnesCount(x) - bits.OnesCount(y) })
	for _, set := range order[1:] {
		var how Ranking
		for bit, apply := range []func(){
			func() { how.Metric = asWord(b.Metric) },
			func() { how.Where = where },
			func() { how.Task = asWord(b.Task) },
			func() { how.Split = asWord(cmp.Or(b.Split, noSplit)) },
			func() { how.Subset = asWord(cmp.Or(b.Version, b.Subset, mainSubset)) },
		} {
			if set&(1<<bit) != 0 {
				apply()
			}
		}
		if flags := how.flags(); flags != "" && how.first(all) == b.Key {
			return flags
		}
	}
	return "--benchmark " + b.Key
}

// first returns the key of the first benchmark that fits.
func (how Ranking) first(all []Benchmark) string {
	facets := how.facets()
	for _, b := range all {
		if !slices.ContainsFunc(facets, func(f facet) bool { return !f.fits(b) }) {
			return b.Key
		}
	}
	return ""
}

// asWord spells a name so that a shell takes it without quotes. Punctuation tells no two names apart.
func asWord(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !strings.ContainsRune("@+.", r)
	}), "-")
}

func (how Ranking) flags() string {
	var all []string
	add := func(flag string, values ...string) {
		for _, value := range values {
			if value != "" {
				all = append(all, flag, value)
			}
		}
	}
	add("--task", how.Task)
	add("--metric", how.Metric)
	add("--split", how.Split)
	add("--subset", how.Subset)
	add("--where", how.Where...)
	return strings.Join(all, " ")
}
