// Package board ranks the scores that papers print for one dataset. It knows no database.
//
// Metrics (metric.go) gathers the spellings of each metric. Label (labels.go) finds each score's subset and split, and an Axis
// (parts.go) keeps those of one. Rank then finds which way is better (direction.go), puts
// shares and percentages on one scale (scale.go), makes one row of a number that papers copy (copies.go), and takes the ranks
// from what is not to be trusted (outliers.go, strays.go).
package board

import (
	"cmp"
	"slices"
)

// Paper is a paper with its scores on the dataset.
type Paper struct {
	ID, Title, File string
	Year            int // 0 if unknown
	Scores          []Score
}

// Score is a number in a table. Its first fields are the properties of REPORTS.
type Score struct {
	Method, MethodKey string
	Dataset, Metric   string // as printed
	MetricKey         string
	Setting           string
	Value             float64
	Printed           string
	Own, Corrected    bool
	Lower             *bool // what an arrow or the caption says
	Table             string
	Page, Result      int

	Subset, Split string // as Label finds them; empty where the table names none
	ofSetting     bool   // the subset is no version of the dataset, but a part that the setting names
}

// Report is a score with its paper.
type Report struct {
	Score
	Paper *Paper

	scale    float64 // what its value is multiplied by, to stand beside the others
	name     string  // its method's, folded
	decimals int     // as printed
	table    int     // its table's place among all
}

// Scaled returns the value on the board's scale.
func (r *Report) Scaled() float64 { return r.Value * r.scale }

// Row is one number for one method, as the paper that it is credited to reports it.
type Row struct {
	*Report
	Rank    int      // 0 for a row that has a Doubt
	Doubt   Doubt    // why it has no rank
	Papers  []*Paper // all that print the number
	Dissent []*Row   // other papers' numbers for the method, the best first

	checked bool // a correction has mended or kept one of its reports
}

// Board is a metric's rows: the ranked ones, the best first, and then those without a rank.
type Board struct {
	Direction
	Rows     []*Row
	Rescaled bool // some tables print shares, and others percentages
}

// Rank makes the board of a metric. It takes the papers' scores by that metric, the oldest paper first.
func Rank(m Metric, papers []Paper) Board {
	tables := tablesOf(papers)
	b := Board{Direction: directionOf(m, tables)}
	b.Rescaled = rescale(tables, b.Direction)
	b.Rows = joinCopies(slices.Concat(tables...))
	slices.SortStableFunc(b.Rows, func(x, y *Row) int { return cmp.Or(b.order(x.Scaled(), y.Scaled()), len(y.Papers)-len(x.Papers)) })
	b.doubt(m, tables)
	noteDissent(b.Rows)
	slices.SortStableFunc(b.Rows, func(x, y *Row) int { return cmp.Compare(min(len(x.Doubt), 1), min(len(y.Doubt), 1)) })
	b.number()
	return b
}

// table is the scores of one table.
type table = []*Report

func tablesOf(papers []Paper) (tables []table) {
	nameOf := remembered(methodName)
	for at := range papers {
		p := &papers[at]
		slices.SortFunc(p.Scores, func(a, b Score) int { return a.Result - b.Result })
		for i, s := range p.Scores {
			if i == 0 || s.Table != p.Scores[i-1].Table || s.Page != p.Scores[i-1].Page {
				tables = append(tables, nil)
			}
			last := &tables[len(tables)-1]
			*last = append(*last, &Report{
				Score: s, Paper: p, scale: 1, name: nameOf(s.Method), decimals: decimalsOf(s.Printed), table: len(tables) - 1,
			})
		}
	}
	return tables
}

// remembered returns a function that works out each answer once. Tables repeat their texts, and patterns are slow.
func remembered[T any](f func(string) T) func(string) T {
	answers := map[string]T{}
	return func(text string) T {
		answer, found := answers[text]
		if !found {
			answer = f(text)
			answers[text] = answer
		}
		return answer
	}
}

// number gives the ranks. Equal scores share one.
func (b *Board) number() {
	for i, r := range b.Rows {
		switch {
		case r.Doubt != "":
			r.Rank = 0
		case i > 0 && equal(r.Scaled(), b.Rows[i-1].Scaled()):
			r.Rank = b.Rows[i-1].Rank
		default:
			r.Rank = i + 1
		}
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
