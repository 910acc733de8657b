package board

import (
	"fmt"
	"testing"

	"github.com/markergraph/markergraph/extract"
)

func TestMainScoresAreThoseOfTheFirstComparison(t *testing.T) {
	contests := []Contest{
		{Key: "wer", MetricID: "wer", Lower: true}, {Key: "wer/extra", MetricID: "wer", Conditions: []string{"extra data"}, Lower: true},
		{Key: "acc", MetricID: "accuracy"}, {Key: "f1", MetricID: "f1"},
	}
	scores := []Score{
		{Table: "1", Method: "Ours, no gate", Benchmark: "wer", Value: 1, Own: true, TableKind: extract.Ablation},
		{Table: "2", Method: "HawkNet", Benchmark: "wer", Value: 9},
		{Table: "2", Method: "KiteNet", Benchmark: "wer", Value: 7},
		{Table: "2", Method: "OwlNet", Benchmark: "wer/extra", Value: 2},
		{Table: "2", Method: "Ours", Benchmark: "wer/extra", Value: 3, Own: true},
		{Table: "2", Method: "Ours, small", Benchmark: "wer", Value: 6, Own: true},
		{Table: "2", Method: "Ours", Benchmark: "wer", Value: 5, Own: true},
		{Table: "3", Method: "Ours", Benchmark: "acc", Value: 80, Own: true, Headline: true},
		{Table: "3", Method: "Ours, tuned", Benchmark: "acc", Value: 82, Own: true},
		{Table: "4", Method: "KiteNet", Benchmark: "f1", Value: 50},
		{Table: "4", Method: "Ours", Benchmark: "f1", Value: 55, Own: true, Doubtful: true},
		{Table: "5", Method: "Ours", Value: 30, Own: true},
	}
	for i := range scores {
		scores[i].Result, scores[i].Scaled = i, scores[i].Value
		if scores[i].TableKind == "" {
			scores[i].TableKind = extract.Comparison
		}
	}
	got := ""
	for _, m := range MainScores(scores, contests) {
		got += fmt.Sprintf("%s %v / %s; ", m.Own.Method, m.Own.Value, m.Rival.Method)
	}
	if want := "Ours 5 / KiteNet; Ours 80 / ; "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
