package ask

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/board"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
)

// leaderboardColumns are in the order of leaderboardRow's cells.
var leaderboardColumns = []string{
	"rank", "method", "value", "metric", "setting", "own", "paper", "year", "table", "page", "reports",
	"note", "outlier", "disagreements", "printed", "scaled", "dataset", "subset", "split", "paper_id", "file",
}

func leaderboardRow(r *board.Row) []any {
	others := make([]any, len(r.Dissent))
	for i, d := range r.Dissent {
		others[i] = map[string]any{
			"value": d.Value, "setting": table.OrNull(d.Setting), "own": d.Own,
			"paper": d.Paper.Title, "table": table.OrNull(d.Table), "page": table.OrNull(d.Page),
		}
	}
	return []any{
		table.OrNull(r.Rank), r.Method, r.Value, r.Metric, table.OrNull(r.Setting), r.Own,
		r.Paper.Title, table.OrNull(r.Paper.Year), table.OrNull(r.Table), table.OrNull(r.Page), len(r.Papers),
		table.OrNull(RowNote(r)), r.Doubt == board.Outlier, others, r.Printed, r.Scaled(),
		r.Dataset, table.OrNull(r.Subset), table.OrNull(r.Split), r.Paper.ID, r.Paper.File,
	}
}

// valuesNamed is how many numbers a note lists. JSON has more, with their papers.
const valuesNamed = 3

// RowNote says why a row has no rank, or what other papers give for its method.
func RowNote(r *board.Row) string {
	if r.Doubt != "" || len(r.Dissent) == 0 {
		return string(r.Doubt)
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

func fillLeaderboard(t *graph.Table, b board.Board, how Ranking) {
	if how.Own {
		b.KeepOwn()
	}
	rows, where := b.Rows, "Outliers come last, without a rank"
	if how.ByYear {
		rows, where = b.Records(), "Outliers set no record"
		t.Notef("A row is the best so far, in a year in which that got better. The year is that of the paper that prints it.")
	}
	for _, r := range rows {
		t.Rows = append(t.Rows, leaderboardRow(r))
	}
	ifEmpty(t, "no score is left, once those that are not a paper's own, or have no year, are left out")
	t.Notef("Settings differ between papers (prompt, backbone, training data), and tables often do not say how. Check before you quote.")
	var outliers []string
	for _, r := range b.Rows {
		if r.Doubt == board.Outlier {
			outliers = append(outliers, r.Method+" "+r.Printed)
		}
	}
	if len(outliers) > 0 {
		t.Notef("%s, which may be misread or of another task: %s. %s.", table.Count(len(outliers), "outlier"), firstFew(outliers), where)
	}
}
