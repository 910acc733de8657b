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

// mainScores returns a row for each dataset and metric by which a paper scores a method of its own.
// Those that it compares with other methods come first, and then they are in printed order.
func (q Questions) mainScores(ctx context.Context, id string) (*graph.Table, error) {
	type scored struct {
		Name, Key string
		Scores    []board.Score
	}
	var all []mainScore
	err := neo.Each(ctx, q.db(), "ask/paper_scores", neo.Params{"id": id}, func(d scored) {
		for _, main := range board.MainScores(d.Scores, d.Name) {
			all = append(all, mainScore{Main: main, datasetKey: d.Key})
		}
	})
	compared := func(s mainScore) int { return min(1, len(s.Rival.Method)) }
	slices.SortFunc(all, func(a, b mainScore) int { return cmp.Or(compared(b)-compared(a), a.Own.Result-b.Own.Result) })
	t := &graph.Table{Columns: slices.Clone(mainScoreColumns)}
	for _, s := range all {
		t.Rows = append(t.Rows, s.cells())
	}
	ifEmpty(t, "none of its tables was read to give a score of its own method on a dataset")
	return t, err
}
