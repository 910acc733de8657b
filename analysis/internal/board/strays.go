package board

import (
	"maps"
	"math"
	"slices"
)

const (
	// A baseline is far better than elsewhere if it beats the papers' median for it by this share.
	farBetter = 0.25
	// So many other papers must give a method's score, and so many of a table's methods be far better, to rule out a slip.
	minWitnesses = 2
)

// strayTables returns the reports of the tables in which most known methods do far better than in other papers.
// Such a table is of another dataset or task, whatever was read for it. This holds only for shares: an error or a time may well halve.
func (b *Board) strayTables(m Metric, tables []table) map[*Report]bool {
	if !m.isShare() {
		return nil
	}
	usual := b.usualScores(tables)
	stray := map[*Report]bool{}
	for _, t := range tables {
		known, far := map[string]bool{}, map[string]bool{}
		for _, r := range t {
			value, found := usual[r.name]
			if found {
				known[r.name] = true
			}
			if found && b.order(r.Scaled(), value) < 0 && math.Abs(r.Scaled()-value) > farBetter*math.Abs(value) {
				far[r.name] = true
			}
		}
		if len(far) >= minWitnesses && 2*len(far) > len(known) {
			for _, r := range t {
				stray[r] = true
			}
		}
	}
	return stray
}

// usualScores returns the median of the papers' best scores, for each method that enough papers have.
func (b *Board) usualScores(tables []table) map[string]float64 {
	best := map[string]map[*Paper]float64{} // of each method in each paper
	for _, r := range slices.Concat(tables...) {
		if best[r.name] == nil {
			best[r.name] = map[*Paper]float64{}
		}
		if held, found := best[r.name][r.Paper]; !found || b.order(r.Scaled(), held) < 0 {
			best[r.name][r.Paper] = r.Scaled()
		}
	}
	usual := map[string]float64{}
	for name, papers := range best {
		if name != "" && len(papers) > minWitnesses {
			usual[name] = median(slices.Collect(maps.Values(papers)))
		}
	}
	return usual
}

// doubtWeakLeaders takes the lead from the rows whose table holds an outlier, or has nothing that ties it to the benchmark:
// no result of the paper's own, and no method that another paper has. Such a table mostly lists settings or classes.
// It must also have just one score if the papers are few, so that new methods are common, or if it has a page, as the well-read
// tables of PDFs do.
func (b *Board) doubtWeakLeaders(tables []table) {
	papers := len(b.bestOfEachPaper())
	if papers < minField {
		return
	}
	for _, r := range b.Rows {
		if r.Doubt != "" {
			continue
		}
		holdsOutlier := slices.ContainsFunc(b.Rows, func(other *Row) bool { return other.Doubt == Outlier && other.table == r.table })
		loose := (papers >= fewPapers && r.Page == 0 || len(tables[r.table]) == 1) && !b.isTied(tables[r.table])
		if r.trusted() || !holdsOutlier && !loose {
			return
		}
		r.Doubt = Outlier
	}
}

func (b *Board) isTied(t table) bool {
	methods := map[string]bool{}
	for _, r := range t {
		if r.Own {
			return true
		}
		methods[r.name] = r.name != ""
	}
	return slices.ContainsFunc(b.Rows, func(r *Row) bool { return methods[r.name] && (r.Paper != t[0].Paper || len(r.Papers) > 1) })
}
