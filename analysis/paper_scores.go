package analysis

import (
	"cmp"
	"context"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/board"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// mainScoreColumns are in the order of mainScore's cells.
var mainScoreColumns = []string{
	"dataset", "metric", "method", "value", "setting", "table", "page", "rival", "rival_value", "printed", "rival_printed", "dataset_key",
}

type mainScore struct {
	board.Main
	datasetKey string
}

func (s mainScore) cells() []any {
	own, rival := s.Own, s.Rival
	var rivalValue any
	if rival.Method != "" {
		rivalValue = rival.Value
	}
	return []any{
		own.Dataset, table.OrNull(own.Metric), own.Method, own.Value, table.OrNull(own.Setting), table.OrNull(own.Table), table.OrNull(own.Page),
		table.OrNull(rival.Method), rivalValue, own.Printed, table.OrNull(rival.Printed), s.datasetKey,
	}
}

// scoredDataset is a row of ask/paper_scores: one paper's scores on one dataset.
type scoredDataset struct {
	PaperID, Name, Key string
	Borrowed           []string
	Scores             []board.Score
}

// mainScores returns the table of a paper's main scores.
func (q Questions) mainScores(ctx context.Context, id string) (*graph.Table, error) {
	scored, err := neo.All[scoredDataset](ctx, q.db(), "ask/paper_scores", neo.Params{"ids": []string{id}})
	t := &graph.Table{Columns: slices.Clone(mainScoreColumns)}
	for _, s := range mainScoresOf(scored) {
		t.Rows = append(t.Rows, s.cells())
	}
	ifEmpty(t, "none of its tables was read to give a score of its own method on a dataset")
	return t, err
}

// mainScoresOf returns a score for each dataset and metric by which one paper scores a method of its own.
// Those that it compares with other methods come first, and then they are in printed order.
func mainScoresOf(scored []scoredDataset) (all []mainScore) {
	for _, d := range scored {
		scores := slices.DeleteFunc(slices.Clone(d.Scores), func(s board.Score) bool { return s.Method == "" })
		for i, s := range scores {
			scores[i].Own = s.Own && !slices.Contains(d.Borrowed, s.MethodKey)
		}
		if !slices.ContainsFunc(scores, func(s board.Score) bool { return s.Own }) {
			continue
		}
		for _, main := range board.MainScores(scores, d.Name) {
			all = append(all, mainScore{Main: main, datasetKey: d.Key})
		}
	}
	compared := func(s mainScore) int { return min(1, len(s.Rival.Method)) }
	slices.SortFunc(all, func(a, b mainScore) int { return cmp.Or(compared(b)-compared(a), a.Own.Result-b.Own.Result) })
	return all
}
