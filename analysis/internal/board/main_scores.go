package board

import (
	"cmp"
	"slices"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/vocab"
)

// Contest is what MainScores needs to know of a benchmark.
type Contest struct {
	Key, MetricID, Split string
	Conditions           []string
	Lower                bool
}

// Main is the result that a paper would quote for one dataset and metric.
type Main struct {
	Own   Score // its headline, or else the best of its own methods
	Rival Score // the best other method of that table and benchmark; empty if there is none
}

// MainScores takes one paper's scores on a dataset and their benchmarks, and returns its main result by each metric, in printed order.
func MainScores(scores []Score, contests []Contest) (all []Main) {
	byKey := map[string]Contest{}
	for _, c := range contests {
		byKey[c.Key] = c
	}
	best := map[string]Score{} // by metric
	for _, s := range scores {
		metric := byKey[s.Benchmark].MetricID
		if other, found := best[metric]; s.Own && !s.Doubtful && metric != "" && (!found || moreMain(s, other, byKey) < 0) {
			best[metric] = s
		}
	}
	for _, own := range best {
		main, b := Main{Own: own}, Board{Lower: byKey[own.Benchmark].Lower}
		for _, s := range scores {
			rival := !s.Own && !s.Yardstick && s.excluded() == "" && s.Benchmark == own.Benchmark && s.sameTable(own)
			if rival && (main.Rival.Method == "" || b.order(s.Scaled, main.Rival.Scaled) < 0) {
				main.Rival = s
			}
		}
		all = append(all, main)
	}
	slices.SortFunc(all, func(a, b Main) int { return a.Own.Result - b.Own.Result })
	return all
}

func (s *Score) sameTable(other Score) bool { return s.Table == other.Table && s.Page == other.Page }

// moreMain puts first the headline of the first comparison, on the test split and with the fewest conditions.
func moreMain(x, y Score, contests map[string]Contest) int {
	a, b := contests[x.Benchmark], contests[y.Benchmark]
	order := cmp.Or(falseFirst(x.TableKind != extract.Comparison, y.TableKind != extract.Comparison), falseFirst(y.Headline, x.Headline))
	switch {
	case order != 0:
		return order
	case !x.sameTable(y):
		return x.Result - y.Result
	case a.Key == b.Key:
		return (&Board{Lower: a.Lower}).order(x.Scaled, y.Scaled)
	}
	return cmp.Or(len(a.Conditions)-len(b.Conditions), falseFirst(a.Split != vocab.Test, b.Split != vocab.Test), x.Result-y.Result)
}
