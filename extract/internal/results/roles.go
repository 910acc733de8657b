package results

import (
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/results/grid"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// dropForeignTitles clears a word such as "Dataset" in the table's corner, if it speaks of the heads beside it and not of the rows.
func (t table) dropForeignTitles() {
	var datasets, metrics float64
	for _, f := range t.facets {
		if !f.ofRows {
			datasets, metrics = max(datasets, f.datasets), max(metrics, f.metrics)
		}
	}
	for _, f := range t.facets {
		foreign := f.titled(datasetTitles) && f.datasets == 0 && datasets >= leastKnown ||
			f.titled(metricTitles) && f.metrics == 0 && metrics >= leastKnown
		if foreign && !f.titled(methodTitles) {
			f.title = ""
		}
	}
}

// moveMethodTitle gives a word such as "Method" in the table's corner to the heads beside it, if the rows are plainly something else.
func (t table) moveMethodTitle() {
	const plainly = 0.5
	at := slices.IndexFunc(t.facets, func(f *facet) bool { return f.titled(methodTitles) })
	if at < 0 {
		return
	}
	rows, heads := t.facets[at], t.facets[len(t.facets)-1]
	if !heads.ofRows && heads.datasets+heads.metrics < leastKnown && rows.methods == 0 &&
		(rows.telling == 0 || rows.datasets+rows.metrics >= plainly) {
		rows.title, heads.besideMethodTitle = "", true
	}
}

// leastKnown is the share of a facet's labels that must be known as datasets, or as metrics, for the others to be taken as such.
const leastKnown = 0.3

// castRoles gives the facet that is most like a list of methods that role, and each other the role of its known labels.
func (t table) castRoles() {
	var methods *facet
	most, first := 0.0, true
	for _, f := range t.facets {
		if weight := f.methodWeight(first); weight > most && f.role != namesSizes {
			methods, most = f, weight
		}
		first = first && f.isGroup
	}
	for _, f := range t.facets {
		if f == methods {
			f.role = namesMethods
		} else if f.role != namesSizes {
			f.role = f.roleByLabels()
		}
	}
	if methods != nil {
		t.castAcross(methods)
	}
}

// castAcross takes the unknown labels that stand across the methods for datasets if the caption speaks of several,
// and else for the parts of one.
func (t table) castAcross(methods *facet) {
	var across *facet
	for _, f := range t.facets {
		isUnknown := f.role == namesSettings && (f.methods == 0 || f.telling >= manyParts && f.methods < leastKnown)
		if f.ofRows != methods.ofRows && !f.isGroup && isUnknown && f.telling > 1 && f.hasWords() {
			if across = f; f.ofRows && f.telling >= 2*manyParts { // the next column only sorts them
				break
			}
		}
	}
	switch {
	case across == nil:
	case t.facetOf(namesDatasets) == nil && severalDatasets.MatchString(t.caption.text) && across.telling > 2 &&
		t.facetOf(namesMetrics) == nil:
		across.role = namesDatasets
	case across.hasAverage || across.telling >= manyParts || across.titled(partTitles):
		across.role = namesParts
	}
}

// manyParts is how many unknown labels are taken for classes or subsets, even if no average stands beside them.
const manyParts = 8

func (f *facet) roleByLabels() role {
	const enough = 1.9 // known datasets, among however many others
	switch {
	case f.titled(settingTitles):
		return namesSettings
	case f.titled(datasetTitles) && f.methods <= leastKnown,
		f.datasets >= f.metrics && f.datasets > f.methods/2 && (f.datasets >= leastKnown || f.datasets*float64(f.telling) > enough):
		return namesDatasets
	case f.titled(metricTitles) && f.methods <= leastKnown, f.metrics >= leastKnown,
		!f.ofRows && f.metrics > f.datasets+f.methods && f.telling < manyParts:
		return namesMetrics
	}
	return namesSettings
}

// methodWeight says how much a facet is like a list of methods. Most tables have theirs in a column of labels, often the first.
func (f *facet) methodWeight(first bool) float64 {
	const (
		hint  = 0.15
		proof = 0.6
	)
	weight := f.methods - f.datasets - f.metrics
	switch {
	case f.isGroup:
		weight -= proof + hint
	case f.besideMethodTitle:
		weight += proof
	case !f.ofRows:
		weight += hint*float64(f.distinct)/float64(len(f.labels)) - 3*hint // of stacked heads, the finest
	case !f.hasWords() || f.telling == 0:
		return 0
	case f.titled(methodTitles):
		weight += proof + hint
	case f.titled(settingTitles):
		weight -= proof
	case f.titled(datasetTitles), f.titled(metricTitles), f.titled(partTitles):
		weight -= 2 * hint
	case first && f.methods > 0:
		weight += 2 * hint
	case first:
		weight += hint / 2
	}
	if strings.HasPrefix(strings.ToLower(f.title), "method") {
		weight += 2 * hint // beside it, "Model" heads what the methods run on
	}
	if f.hasOurs && !f.isGroup {
		weight += proof
	}
	if f.distinct == 1 && len(f.labels) > 1 {
		weight -= 2 * hint
	}
	return weight
}

// recast settles, by what the caption and the text name, whether labels are datasets or parts of one.
func (l *lexicon) recast(t table, c context) {
	datasets := t.facetOf(namesDatasets)
	if datasets != nil && c.dataset != "" && c.datasetFrom == inLead && !datasets.titled(datasetTitles) &&
		!slices.ContainsFunc(datasets.labels, func(printed grid.Label) bool {
			return l.isSureDataset(printed) || strings.Contains(printed.Text, c.dataset)
		}) {
		datasets.role = namesParts
	}
	if datasets != nil || c.dataset != "" {
		return
	}
	metrics := t.facetOf(namesMetrics)
	for _, f := range t.facets {
		if f.role != namesSettings || f.distinct < 2 {
			continue
		}
		isTrainedAndTested := f.ofRows && f.datasets > leastKnown && f.titled(trainingTitles)
		overMetrics := metrics != nil && !f.ofRows && !metrics.ofRows && f.methods == 0 && f.distinct < len(f.labels) &&
			slices.Index(t.facets, f) < slices.Index(t.facets, metrics) && !slices.ContainsFunc(f.labels, l.isNoName) &&
			metrics.distinct*f.distinct <= len(f.labels) && c.datasetFrom > inCaption
		if isTrainedAndTested || overMetrics {
			f.role = namesDatasets
			return
		}
	}
}

// isSureDataset reports whether a label names a dataset that is well known, or that the paper's prose has too.
func (l *lexicon) isSureDataset(printed grid.Label) bool {
	known := l.label(printed.Text)
	e := l.entries[names.Fold(known.dataset)]
	return known.dataset != "" && (e == nil || e.inProse > 0 || knownDatasets[names.Fold(known.dataset)]) || l.resembled(known.text) != ""
}

var numberedRun = regexp.MustCompile(`(?i)^(session|fold|subject|run|trial|seed|split|setting|case|group)s? ?\d`)

func (l *lexicon) isNoName(printed grid.Label) bool {
	known := l.label(printed.Text)
	e := l.entries[names.Fold(known.text)]
	return known.text != "" && !known.average && !known.cost &&
		(!known.looksLikeName() || numberedRun.MatchString(known.text) || hasSplit(known.text) ||
			len(known.text) < len("ABC") || e != nil && e.kind() == marker.Task)
}
