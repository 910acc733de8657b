package board

import (
	"fmt"
	"strings"
	"testing"
)

func TestMainScoresAreThoseOfTheWidestComparison(t *testing.T) {
	scores := []Score{
		{Table: "1", Method: "Ours, no gate", Metric: "WER", Value: 1, Own: true},
		{Table: "2", Method: "HawkNet", Metric: "WER", Value: 9},
		{Table: "2", Method: "KiteNet", Metric: "WER", Value: 7},
		{Table: "2", Method: "OwlNet", Metric: "WER", Value: 2, Setting: "with extra data"},
		{Table: "2", Method: "Ours, small", Metric: "WER", Value: 6, Own: true},
		{Table: "2", Method: "Ours", Metric: "WER", Value: 5, Own: true},
		{Table: "3", Method: "Ours", Metric: "Acc.", Value: 80, Own: true},
		{Table: "3", Method: "Ours, large", Metric: "accuracy", Value: 82, Own: true},
		{Table: "4", Method: "KiteNet", Metric: "F1", Value: 50},
		{Table: "5", Method: "Ours", Value: 30, Own: true},
		{Table: "5", Method: "Ours", Value: 0.4, Own: true},
		{Table: "6", Method: "Ours", Value: 20, Own: true},
		{Table: "6", Method: "w/o gate", Value: 10},
	}
	for i := range scores {
		scores[i].Result, scores[i].Dataset = i, "FoldSet"
		if strings.HasSuffix(scores[i].Method, "Net") {
			scores[i].MethodKey = scores[i].Method
		}
	}
	got := ""
	for _, m := range MainScores(scores, "FoldSet") {
		got += fmt.Sprintf("%s %v / %s; ", m.Own.Method, m.Own.Value, m.Rival.Method)
	}
	if want := "Ours 5 / KiteNet; Ours, large 82 / ; Ours 20 / ; "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
