package ask

import (
	"cmp"
	"context"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/board"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// mainScoreColumns are in the order of MainScore's cells.
var mainScoreColumns = []string{
	"dataset", "metric", "method", "value", "setting", "table", "page", "rival", "rival_value", "printed", "rival_printed", "dataset_key",
}

// MainScore is a paper's own best score by one dataset and metric, with its rival.
type MainScore struct {
	board.Main
	DatasetKey string
}

func (s MainScore) cells() []any {
	own, rival := s.Own, s.Rival
	var rivalValue any
	if rival.Method != "" {
		rivalValue = rival.Value
	}
	return []any{
		own.Dataset, table.OrNull(own.Metric), own.Method, own.Value, table.OrNull(own.Setting), table.OrNull(own.Table), table.OrNull(own.Page),
		table.OrNull(rival.Method), rivalValue, own.Printed, table.OrNull(rival.Printed), s.DatasetKey,
	}
}

// ScoredDataset is a row of ask/paper_scores: one paper's scores on one dataset.
type ScoredDataset struct {
	PaperID, Name, Key string
	Borrowed           []string
	Scores             []board.Score
}

// mainScores returns the table of a paper's main scores.
func (q Questions) mainScores(ctx context.Context, id string) (*graph.Table, error) {
	scored, err := neo.All[ScoredDataset](ctx, q.db(), "ask/paper_scores", neo.Params{"ids": []string{id}})
	t := &graph.Table{Columns: slices.Clone(mainScoreColumns)}
	for _, s := range MainScoresOf(scored) {
		t.Rows = append(t.Rows, s.cells())
	}
	ifEmpty(t, "none of its tables was read to give a score of its own method on a dataset")
	return t, err
}

// MainScoresOf returns a score for each dataset and metric by which one paper scores a method of its own.
// Those that it compares with other methods come first, and then they are in printed order.
func MainScoresOf(scored []ScoredDataset) (all []MainScore) {
	for _, d := range scored {
		scores := slices.DeleteFunc(slices.Clone(d.Scores), func(s board.Score) bool { return s.Method == "" })
		for i, s := range scores {
			scores[i].Own = s.Own && !slices.Contains(d.Borrowed, s.MethodKey)
		}
		if !slices.ContainsFunc(scores, func(s board.Score) bool { return s.Own }) {
			continue
		}
		for _, main := range board.MainScores(scores, d.Name) {
			all = append(all, MainScore{Main: main, DatasetKey: d.Key})
		}
	}
	compared := func(s MainScore) int { return min(1, len(s.Rival.Method)) }
	slices.SortFunc(all, func(a, b MainScore) int { return cmp.Or(compared(b)-compared(a), a.Own.Result-b.Own.Result) })
	return all
}
