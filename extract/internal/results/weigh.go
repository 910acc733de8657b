package results

import (
	"slices"
	"strings"
)

// weigh counts what is known of a facet's labels.
func (l *lexicon) weigh(f *facet) {
	seen := map[string]bool{}
	for _, printed := range f.labels {
		known := l.label(printed.Text)
		if seen[printed.Text] || known.text == "" {
			continue
		}
		seen[printed.Text] = true
		f.hasAverage, f.hasOurs = f.hasAverage || known.average, f.hasOurs || known.ours
		if known.cost && len(known.methods) == 0 || known.gain || known.average {
			continue
		}
		f.telling++
		if known.metric != "" {
			f.metricNames = append(f.metricNames, known.metricName)
		}
		l.count(f, known, printed.Cited)
	}
	f.distinct = len(seen)
	n := float64(max(f.telling, 1))
	f.methods, f.datasets, f.metrics = f.methods/n, f.datasets/n, f.metrics/n
	// Heads that all end in one metric differ in their methods, if one is known to.
	if !f.ofRows && f.methods > 0 && f.datasets == 0 && f.telling > 1 && len(f.metricNames) == f.telling &&
		len(slices.Compact(slices.Clone(f.metricNames))) == 1 {
		f.methods, f.metrics = 1, 0
	}
}

func (l *lexicon) count(f *facet, known *label, cited bool) {
	const doubtful = 0.5 // what a citation, a likeness or a short word counts for
	switch {
	case known.ours, len(known.methods) > 0 && (known.metric == "" || known.methodOfMetric() != ""):
		f.methods++
	case known.dataset != "" && known.metric != "":
		f.datasets++
		f.metrics++
	case known.dataset != "":
		f.datasets++
	case known.metric != "":
		f.metrics++
	case known.maybeMetric && !cited:
		f.metrics += doubtful
	case !f.ofRows && known.looksLikeName() && (l.holdsStem(known.text) || len(known.text) > 2 && l.resembled(known.text) != ""):
		f.datasets += doubtful
	case cited:
		f.methods += doubtful
	}
}

// methodOfMetric returns the words before the metric of a head such as "ZorbNet accuracy".
func (known *label) methodOfMetric() string {
	if before, found := strings.CutSuffix(known.text, " "+known.metricName); found && known.dataset == "" {
		return before
	}
	return ""
}
