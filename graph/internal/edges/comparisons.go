package edges

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph/internal/scores"
)

// ownRow stands among the keys of a comparison's methods for the paper's own, which it may only call "Ours".
const ownRow = "own"

// maxComparisons is as many as the bits of a whole number in the graph tell apart.
const maxComparisons = 63

// comparisons says which methods meet in a paper's tables. A comparison is a set of methods that have sure scores under one head.
// Each method's key, and ownRow, gets a bit for each comparison that holds it.
func comparisons(p *scores.Paper) map[string]int64 {
	type column struct {
		table, benchmark string
		page             int
	}
	var columns []column
	methods := map[column][]string{}
	for s := range p.Unaddressed() {
		if s.Doubtful || s.Benchmark == "" || s.TableKind != extract.Comparison && s.TableKind != "" { // older facts state no kind
			continue
		}
		at := column{table: s.Table, benchmark: s.Benchmark, page: s.Page}
		if methods[at] == nil {
			columns = append(columns, at)
		}
		if s.Own {
			s.MethodKey = ownRow // such a row may bear the name of the method that it changes
		}
		methods[at] = append(methods[at], s.MethodKey)
	}
	bits, seen := map[string]int64{}, map[string]bool{}
	for _, at := range columns {
		slices.Sort(methods[at])
		keys := slices.Compact(methods[at])
		if id := strings.Join(keys, "\n"); !seen[id] && len(seen) < maxComparisons {
			for _, key := range keys {
				bits[key] |= 1 << len(seen)
			}
			seen[id] = true
		}
	}
	return bits
}
