package results

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/text/names"
)

//go:embed customary.txt
var customaryList string

// customary holds the usual metrics of well-known datasets, by their folded names.
var customary = func() map[string][]string {
	all := map[string][]string{}
	for line := range strings.Lines(customaryList) {
		if metrics, datasets, found := strings.Cut(line, ":"); found && !strings.HasPrefix(line, "#") {
			for dataset := range strings.FieldsSeq(datasets) {
				all[names.Fold(dataset)] = strings.Fields(metrics)
			}
		}
	}
	return all
}()

// usualMetric returns the one metric by which a dataset is scored, if the paper names that metric somewhere.
func (l *lexicon) usualMetric(dataset string) string {
	usual := customary[names.Fold(dataset)]
	if len(usual) != 1 {
		return ""
	}
	if stem, _, _ := strings.Cut(usual[0], "@"); !l.stems[stem] {
		return ""
	}
	return usual[0]
}

// isUnusual reports whether a dataset is known to be scored by other metrics.
func isUnusual(dataset, metric string) bool {
	usual, key := customary[names.Fold(dataset)], names.Fold(metric)
	hasStem := func(m string) bool { return strings.Contains(key, names.Fold(m[:min(len(m), len("acc"))])) }
	return usual != nil && !slices.ContainsFunc(usual, hasStem)
}
