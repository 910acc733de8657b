// Package board ranks the scores of one benchmark. Linking has settled what each score is, so it parses no text. It knows no database.
//
// Rank makes one row of a number that papers copy (copies.go), takes the ranks from what is not to be trusted (outliers.go),
// and keeps one row for each method (methods.go).
package board

import (
	"cmp"
	"math"
	"slices"

	"github.com/markergraph/markergraph/extract"
)

// Paper is a paper with some of its scores.
type Paper struct {
	ID, Title, File, Arxiv string
	Year                   int      // 0 if unknown
	Code                   []string // the addresses of its own code
	Scores                 []Score
}

// Score is a number in a table. Its fields are the properties of REPORTS.
type Score struct {
	Method, MethodKey, MethodID string
	Dataset, Metric             string // as printed
	Setting                     string
	Benchmark                   string // its key
	Value, Scaled               float64
	Printed                     string
	Decimals                    int // of Scaled
	Own, Headline, Corrected    bool
	Doubtful, Implausible       bool
	Yardstick, Checked          bool
	Table, TableKind            string
	Page, Result                int
	Address                     string // for a correction
}

// ByBenchmark parts some papers' scores that have a method, by the keys of their benchmarks.
func ByBenchmark(papers []Paper) map[string][]Paper {
	all := map[string][]Paper{}
	for _, p := range papers {
		own := map[string][]Score{}
		for _, s := range p.Scores {
			if s.Method != "" && s.Benchmark != "" {
				own[s.Benchmark] = append(own[s.Benchmark], s)
			}
		}
		for key, scores := range own {
			p.Scores = scores
			all[key] = append(all[key], p)
		}
	}
	return all
}

// In returns a copy of those of some scores that ByBenchmark gives one benchmark.
func In(benchmark string, scores []Score) (own []Score) {
	for i := range scores {
		if s := &scores[i]; s.Benchmark == benchmark && s.Method != "" {
			own = append(own, *s)
		}
	}
	return own
}

// Report is a score with its paper.
type Report struct {
	Score
	Paper *Paper

	table int // its table's place among all
}

// Row is one number for one method, as the paper that it is credited to reports it.
type Row struct {
	*Report
	Rank     int      // 0 for a row that is Unranked
	Unranked Reason   // why it has no rank
	Papers   []*Paper // all that print the number
	Dissent  []*Row   // other papers' numbers for the method, the best first

	methods []string // the ids under which it is printed
	tables  []int    // in which it is
	checked bool     // a correction has mended or kept one of its reports
}

// Reason says why a row has no rank. It is empty for one that has.
type Reason string

// The reasons.
const (
	Outlier     Reason = "outlier"
	NotMethod   Reason = "not a method"
	Doubtful    Reason = "doubtful"
	Ablation    Reason = extract.Ablation
	Breakdown   Reason = extract.Breakdown
	Variant     Reason = "a variant of the paper's method"
	OtherNumber Reason = "another number for this method"
)

// Hidden reports whether such rows are shown only on request.
func (r Reason) Hidden() bool { return r != "" && r != Outlier && r != NotMethod }

// distrusted reports whether such a row may be no score in this contest at all.
func (r Reason) distrusted() bool { return r == Outlier || r == NotMethod || r == Doubtful }

// Board is a benchmark's rows, the best first. Those that are doubtful, outliers or no methods come last.
type Board struct {
	Lower    bool // is better
	Rows     []*Row
	Rescaled bool // the tables print the metric on several scales
}

// Rank makes the board of the papers' scores, which it sorts.
func Rank(lower bool, papers []Paper) Board {
	b := Board{Lower: lower}
	tables := tablesOf(papers)
	reports := slices.Concat(tables...)
	b.Rescaled = slices.ContainsFunc(reports, func(r *Report) bool { return r.Scaled != r.Value })
	b.Rows = joinCopies(slices.DeleteFunc(slices.Clone(reports), func(r *Report) bool { return r.excluded() != "" }))
	b.sort()
	b.findOutliers()
	noteDissent(b.Rows)
	keepOneForEachMethod(b.Rows)
	for _, r := range reports {
		if reason := r.excluded(); reason != "" {
			b.Rows = append(b.Rows, &Row{Report: r, Unranked: reason, Papers: []*Paper{r.Paper}})
		}
	}
	b.sort()
	b.number()
	return b
}

// excluded returns why a score takes no part in the ranking, or "".
func (s *Score) excluded() Reason {
	switch {
	case s.Doubtful:
		return Doubtful
	case s.TableKind != extract.Comparison:
		return Reason(s.TableKind)
	}
	return ""
}

func (b *Board) sort() {
	slices.SortStableFunc(b.Rows, func(x, y *Row) int {
		return cmp.Or(falseFirst(x.Unranked.distrusted(), y.Unranked.distrusted()), b.order(x.Scaled, y.Scaled), len(y.Papers)-len(x.Papers))
	})
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}

// order sorts the better of two values first.
func (b *Board) order(x, y float64) int {
	if b.Lower {
		return cmp.Compare(x, y)
	}
	return cmp.Compare(y, x)
}

// tablesOf returns the scores of each table, the oldest paper's first.
func tablesOf(papers []Paper) (tables [][]*Report) {
	slices.SortStableFunc(papers, func(a, b Paper) int {
		return cmp.Or(cmp.Compare(a.yearOrLast(), b.yearOrLast()), cmp.Compare(a.Arxiv, b.Arxiv), cmp.Compare(a.ID, b.ID))
	})
	for at := range papers {
		p := &papers[at]
		slices.SortFunc(p.Scores, func(a, b Score) int { return a.Result - b.Result })
		for i, s := range p.Scores {
			if i == 0 || s.Table != p.Scores[i-1].Table || s.Page != p.Scores[i-1].Page {
				tables = append(tables, nil)
			}
			last := len(tables) - 1
			tables[last] = append(tables[last], &Report{Score: s, Paper: p, table: last})
		}
	}
	return tables
}

func (p *Paper) yearOrLast() int { return cmp.Or(p.Year, math.MaxInt) }

// number gives the ranks. Equal scores share one.
func (b *Board) number() {
	var above *Row
	ranked := 0
	for _, r := range b.Rows {
		if r.Unranked != "" {
			continue
		}
		ranked++
		if r.Rank = ranked; above != nil && r.Scaled == above.Scaled {
			r.Rank = above.Rank
		}
		above = r
	}
}

// KeepOwn leaves only the numbers that a paper gives for its own method, and ranks them anew.
func (b *Board) KeepOwn() {
	b.Rows = slices.DeleteFunc(b.Rows, func(r *Row) bool { return !r.Own })
	b.number()
}

// Records returns the best ranked row of each year in which the best so far got better, the earliest first.
func (b *Board) Records() (records []*Row) {
	for _, r := range b.Rows {
		if r.Rank == 0 || r.Paper.Year == 0 {
			continue
		}
		last := len(records) - 1
		switch {
		case last >= 0 && r.Paper.Year >= records[last].Paper.Year:
		case last >= 0 && r.Rank == records[last].Rank: // to equal a record sets none
			records[last] = r
		default:
			records = append(records, r)
		}
	}
	slices.Reverse(records)
	return records
}

// median returns one of the values: of two in the middle, the greater. It sorts them.
func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}
