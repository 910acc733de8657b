package results

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/text/names"
)

// withoutTwins drops the scores of a row that mean the same as another. Something tells their columns apart that was not read.
func withoutTwins(row []Score) []Score {
	type sense struct{ method, dataset, metric, setting string }
	senseOf := func(s Score) sense { return sense{s.Method, s.Dataset, s.Metric, s.Setting} }
	count := map[sense]int{}
	for _, s := range row {
		count[senseOf(s)]++
	}
	return slices.DeleteFunc(row, func(s Score) bool { return count[senseOf(s)] > 1 })
}

// isTold reports whether enough is known of a number to take it for a score: two of its method, dataset and metric.
// If the paper names datasets, it must be known which is meant, for a table that is about none of them mostly holds no scores.
func (r *reader) isTold(s Score) bool {
	if s.Dataset == "" {
		return len(r.datasets) == 0 && s.Method != "" && s.Metric != ""
	}
	return s.Method != "" || s.Metric != ""
}

// shares are the metrics whose values lie between 0 and 100.
var shares = strings.Fields("acc iou f1 map auc precision recall hits ndcg mrr bleu rouge pass dice top")

// isPlausible reports whether a value is within the range of its metric.
func (s Score) isPlausible() bool {
	const leastPSNR = 5 // dB; noise has more
	key := names.Fold(s.Metric)
	switch {
	case strings.HasSuffix(key, "psnr") && s.Number < leastPSNR:
		return false
	case 0 <= s.Number && s.Number <= 100:
		return true
	}
	isShare := key == "em" || strings.Contains(s.Metric, "@") ||
		slices.ContainsFunc(shares, func(share string) bool { return strings.Contains(key, share) })
	return key != "" && !isShare
}
