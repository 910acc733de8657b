package analysis

import (
	"context"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/board"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// mainScores returns a row for each dataset and metric by which a paper scores a method of its own.
// Those that it compares with other methods come first.
func (q Questions) mainScores(ctx context.Context, id string) (*graph.Table, error) {
	type scored struct {
		Name, Key string
		Scores    []board.Score
	}
	datasets, err := neo.All[scored](ctx, q.db(), "ask/paper_scores", neo.Params{"id": id})
	t := &graph.Table{Columns: []string{
		"dataset", "metric", "method", "value", "setting", "table", "page", "rival", "rival_value", "printed", "rival_printed", "dataset_key",
	}}
	var alone [][]any
	for _, d := range datasets {
		for _, main := range board.MainScores(d.Scores, d.Name) {
			own, rival := main.Own, main.Rival
			var rivalValue any
			if rival.Method != "" {
				rivalValue = rival.Value
			}
			row := []any{
				own.Dataset, own.Metric, own.Method, own.Value, table.OrNull(own.Setting), table.OrNull(own.Table), table.OrNull(own.Page),
				table.OrNull(rival.Method), rivalValue, own.Printed, table.OrNull(rival.Printed), d.Key,
			}
			if rivalValue == nil {
				alone = append(alone, row)
			} else {
				t.Rows = append(t.Rows, row)
			}
		}
	}
	t.Rows = slices.Concat(t.Rows, alone)
	ifEmpty(t, "none of its tables was read to give a score of its own method, with a dataset and a metric")
	return t, err
}
