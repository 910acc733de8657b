package main

import "testing"

func TestScoreCells(t *testing.T) {
	cell := func(value, metric, own string) record {
		return record{
			"folder": "f", "file": "a.pdf", "page": "3",
			"method": "Ours|Zorb", "dataset": "Reef", "metric": metric, "value": value, "own": own,
		}
	}
	results := map[string][]result{"f/a.pdf": {
		{Page: 3, Method: "ZorbNet", Dataset: "Reef", Metric: "F1", Value: 71.2, Own: true},
		{Page: 4, Method: "Other", Dataset: "Reef", Metric: "F1", Value: 60.5},
	}}
	gold := []record{cell("71.20", "F1", "1"), cell("71.2", "", "0"), cell("71.2", "BLEU", "1"), cell("60.5", "F1", "1")}
	got, err := scoreCells(gold, results, &report{})
	if want := (cellScores{found: share{2, 4}, precision: share{2, 3}, own: share{1, 2}}); got != want || err != nil {
		t.Errorf("got %+v and %v, want %+v", got, err, want)
	}
}

func TestScoreBoards(t *testing.T) {
	own := func(metric string, value float64) result {
		return result{Dataset: "Reef", Metric: metric, Value: value, Own: true}
	}
	results := map[string][]result{"a": {
		own("F1", 0.912), own("BLEU", 20), own("BLEU", 25), own("BLEU", 30), {Dataset: "Reef", Metric: "AUC", Value: 80},
	}}
	recall, precision := scoreBoards([]board{
		{file: "a", dataset: "Reef test", metric: "F1", values: []float64{91.2, 88}},
		{file: "a", dataset: "Reef", metric: "BLEU", values: []float64{25}},
		{file: "a", dataset: "Reef", metric: "AUC", values: []float64{80}},
	}, results, &report{})
	if recall != (share{2, 4}) || precision != (share{1, 2}) {
		t.Errorf("got recall %v and precision %v, want 2 of 4 and 1 of 2", recall, precision)
	}
}
