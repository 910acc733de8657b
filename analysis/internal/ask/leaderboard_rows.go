package ask

import (
	"fmt"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/board"
	"github.com/markergraph/markergraph/internal/output/table"
)

// Placing is a row of a leaderboard.
type Placing struct {
	Rank            int `table:",null"`
	Method          string
	Value           float64
	Metric, Setting string // as printed
	Own             bool
	Paper           string
	Year            int `table:",null"`
	Table           string
	Page            int `table:",null"`
	Reports         int
	Note            string
	Outlier         bool
	Disagreements   []Disagreement
	Printed         string
	Scaled          float64
	Dataset         string // as printed
	Subset, Split   string
	PaperID, File   string
	Benchmark       string   // its key
	Address         string   // by which a correction names the score
	Code            []string // the addresses of the paper's code, if the method is its own
}

// Disagreement is another paper's number for a row's method.
type Disagreement struct {
	Value        float64
	Setting      string
	Own          bool
	Paper, Table string
	Page         int `table:",null"`
}

func placing(r *board.Row, b Benchmark) Placing {
	p := Placing{
		Rank: r.Rank, Method: r.Method, Value: r.Value, Metric: r.Metric, Setting: r.Setting, Own: r.Own, Paper: r.Paper.Title,
		Year: r.Paper.Year, Table: r.Table, Page: r.Page, Reports: len(r.Papers), Note: RowNote(r), Outlier: r.Unranked == board.Outlier,
		Printed: r.Printed, Scaled: r.Scaled, Dataset: r.Dataset, Subset: b.Subset, Split: b.Split, PaperID: r.Paper.ID, File: r.Paper.File,
		Benchmark: b.Key, Address: r.Address,
	}
	if p.Code = []string{}; r.Own {
		p.Code = append(p.Code, r.Paper.Code...)
	}
	if r.Checked {
		p.Note = strings.TrimSuffix("checked; "+p.Note, "; ")
	}
	for _, d := range r.Dissent {
		p.Disagreements = append(p.Disagreements,
			Disagreement{Value: d.Value, Setting: d.Setting, Own: d.Own, Paper: d.Paper.Title, Table: d.Table, Page: d.Page})
	}
	return p
}

// valuesNamed is how many numbers a note lists. JSON has more, with their papers.
const valuesNamed = 3

// RowNote says why a row has no rank, or what other papers give for its method.
func RowNote(r *board.Row) string {
	if len(r.Dissent) == 0 || r.Unranked != "" && r.Unranked != board.OtherNumber {
		return string(r.Unranked)
	}
	lead, others := "others give ", r.Dissent
	if own := slices.DeleteFunc(slices.Clone(others), func(d *board.Row) bool { return !d.Own }); len(own) > 0 && !r.Own {
		lead, others = "its own paper gives ", own
	}
	var values []string
	for _, d := range others {
		values = append(values, d.Printed)
	}
	return lead + firstFew(slices.Compact(values))
}

func firstFew(values []string) string {
	if len(values) > valuesNamed {
		values = append(values[:valuesNamed:valuesNamed], "…")
	}
	return strings.Join(values, ", ")
}

// addPlacings gives the answer those of a board's rows that the Ranking asks for.
func addPlacings(a *table.Answer[Placing], b board.Board, benchmarks []Benchmark, how Ranking) {
	ranked := slices.ContainsFunc(b.Rows, func(r *board.Row) bool { return r.Rank > 0 })
	if how.Own {
		b.KeepOwn()
	}
	rows := b.Rows
	if how.ByYear {
		rows = b.Records()
		a.Notef("A row is the best so far, in a year in which that got better. The year is that of the paper that prints it.")
	}
	for _, r := range rows {
		if how.All || !r.Unranked.Hidden() {
			of := slices.IndexFunc(benchmarks, func(b Benchmark) bool { return b.Key == r.Benchmark })
			a.Rows = append(a.Rows, placing(r, benchmarks[of]))
		}
	}
	switch {
	case !ranked:
		a.Notef("This benchmark has no sure score from a comparison, so nothing is ranked.")
	case len(a.Rows) == 0:
		a.Notef("The table is empty: no score is left, once those that are not a paper's own, or have no year, are left out.")
	default:
		a.Notef("Papers may still differ in what their tables do not say, such as prompts or training data. Check before you quote.")
	}
	noteUnranked(a, b.Rows, how)
}

func noteUnranked(a *table.Answer[Placing], rows []*board.Row, how Ranking) {
	var outliers, hidden []string
	counts := map[board.Reason]int{}
	for _, r := range rows {
		if counts[r.Unranked]++; r.Unranked == board.Outlier {
			outliers = append(outliers, r.Method+" "+r.Printed)
		}
	}
	if len(outliers) > 0 {
		a.Notef("%s without a rank, which may be misread or of another contest: %s.", table.Count(len(outliers), "outlier"), firstFew(outliers))
	}
	for _, kind := range []struct {
		reason board.Reason
		name   string
	}{
		{board.OtherNumber, "for methods that have a row"}, {board.Variant, "of variants"}, {board.Ablation, "from ablations"},
		{board.Breakdown, "from breakdowns"}, {board.Doubtful, "doubtful"},
	} {
		if n := counts[kind.reason]; n > 0 {
			hidden = append(hidden, fmt.Sprint(n, " ", kind.name))
		}
	}
	if len(hidden) > 0 && !how.All && !how.ByYear {
		a.Notef("--all also shows the scores that are not ranked: %s.", strings.Join(hidden, ", "))
	}
}
