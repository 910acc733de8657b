package board

import (
	"slices"
	"strings"
	"testing"
)

func TestSpellingsOfOneVariantAreOneMetric(t *testing.T) {
	groups := [][]string{
		{"Hits@10", "H@10", "hit@10", "HR@10", "Hits at 10"}, {"Hits@1"},
		{"accuracy", "Acc.", "Top-1", "top-1 acc (%)", "Test accuracy"}, {"top-5 accuracy", "Top5", "Acc@5"},
		{"error", "Top-1 err.", "error rate"}, {"F1", "F1-score", "F-measure"}, {"macro F1"},
		{"EM", "Exact Match"}, {"mIoU", "mean IoU"}, {"IoU"}, {"pass@1", "Pass@1 accuracy"}, {"pass@10"},
		{"AP"}, {"AP50"}, {"NDCG@10"}, {"NDCG@20"}, {"ROUGE-L", "R-L"}, {"ROUGE-1"},
	}
	var spellings []Spelling
	for _, printed := range slices.Concat(groups...) {
		spellings = append(spellings, Spelling{Printed: printed})
	}
	metrics := Metrics(spellings)
	for _, want := range groups {
		m := metrics[slices.IndexFunc(metrics, func(m Metric) bool { return m.Is(strings.ToUpper(want[0])) })]
		if !slices.Equal(slices.Sorted(slices.Values(m.Spellings)), slices.Sorted(slices.Values(want))) {
			t.Errorf("got %q, want %q", m.Spellings, want)
		}
	}
}

func TestTheMetricOfMostPapersComesFirst(t *testing.T) {
	metrics := Metrics([]Spelling{
		{Printed: "BLEU", Papers: []string{"a"}, Scores: 90},
		{Printed: "WER", Key: "metric:wer", Papers: []string{"a", "b"}, Scores: 2},
		{Printed: "word error rate", Key: "metric:wer", Papers: []string{"b", "c"}, Scores: 2},
		{Printed: "", Papers: []string{"a", "b", "c", "d"}, Scores: 99},
	})
	if len(metrics) != 2 || metrics[0].Name != "WER" || metrics[0].Papers != 3 {
		t.Errorf("got %+v", metrics)
	}
}
