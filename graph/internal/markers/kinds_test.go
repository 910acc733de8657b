package markers

import (
	"fmt"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
)

// keys gives each marker's key and papers.
func keys(groups ...group) string {
	var all []string
	for _, m := range link("", groups...).Markers {
		all = append(all, fmt.Sprint(m.Key, " ", m.Papers))
	}
	return fmt.Sprint(all)
}

func TestANameThatPlaysOnAMetricIsAnotherThing(t *testing.T) {
	benchmark := invent.New("RECALL: an invented benchmark of folds", "Alpha", 2015, "", "")
	recall := metric(5, "recall")
	for why, groups := range map[string][]group{
		"tagged as a dataset":       {recall, dataset(1, "RECALL", benchmark)},
		"tagged as a metric":        {recall, metric(1, "RECALL", benchmark)},
		"in a bibliography as well": {metric(4, "recall"), metric(1, "Recall").knowing(benchmark), dataset(1, "RECALL", benchmark)},
	} {
		if got := keys(groups...); got != "[dataset:recall 1 metric:recall 5]" {
			t.Errorf("%s: got %s", why, got)
		}
		if got := voted(link("", groups...), "metric:recall"); got != "[]" {
			t.Errorf("%s: the metric has votes for %s", why, got)
		}
	}
	if got := keys(metric(5, "ZID", alpha), method(1, "ZiD", beta)); got != "[method:zid 1 metric:zid 5]" {
		t.Errorf("got %s", got)
	}
}

func TestDefinitionsKeepKindsApart(t *testing.T) {
	measure := metric(3, "ZAE").defining("zorb absolute error")
	if got := keys(measure, method(1, "ZAE").defining("zipped auto encoder"), method(1, "ZAE")); got != "[method:zae 2 metric:zae 3]" {
		t.Errorf("got %s", got)
	}
	if got := keys(measure, method(1, "ZAE").defining("zorb absolute errors"), method(1, "ZAE")); got != "[metric:zae 5]" {
		t.Errorf("got %s", got)
	}
}
