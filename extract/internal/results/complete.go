package results

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// narrowed adds to a context what the table's corner says, and takes from it what the table's own labels rule out.
func (r *reader) narrowed(c context, t table, all []meaning) context {
	for _, head := range t.Columns[0].Heads {
		if corner := r.label(head.Text); corner.datasets == 1 {
			c.dataset, c.datasetFrom = corner.dataset, inLead
		} else if corner.metric != "" && !strings.Contains(head.Text, "Model") {
			c.metrics, c.metricsFrom = []string{corner.metric}, inLead
		}
	}
	c.yieldTo(all)
	if !t.Positioned {
		c.distrust(t)
	}
	if t.facetOf(namesMethods) != nil {
		c.method = method{}
	}
	// A table in which no label is known needs a caption that speaks of results.
	knowsLabel := slices.ContainsFunc(t.facets, func(f *facet) bool { return f.methods+f.datasets+f.metrics > 0 || f.titled(methodTitles) })
	c.noScores = c.noScores || !knowsLabel && !c.evaluates
	return c
}

// yieldTo drops what disagrees with the meanings of the rows and columns.
func (c *context) yieldTo(all []meaning) {
	var metric string
	for _, m := range all {
		// Where labels name the datasets, only a caption can name the suite that they belong to.
		if m.dataset != "" && (c.datasetFrom > inCaption || sameName(names.Fold(m.dataset), names.Fold(c.dataset), marker.Dataset)) {
			c.dataset = ""
		}
		if m.metric != "" && metric != "" && m.metric != metric {
			c.lower = nil
		}
		// A metric from the text that does not suit one of the datasets is not the table's.
		if c.metricsFrom > inCaption && len(c.metrics) == 1 && isUnusual(cmp.Or(m.dataset, c.dataset), c.metrics[0]) {
			c.metrics = nil
		}
		metric = cmp.Or(m.metric, metric)
	}
}

// distrust drops the guesses that are unsafe in TEI, where GROBID may have lost the heads that name the dataset or the metric.
func (c *context) distrust(t table) {
	if c.metricsFrom > inCaption {
		c.metrics, c.metricsLost = nil, true
	}
	if c.datasetFrom == inPaper && c.metricsFrom == inPaper && t.facetOf(namesMetrics) == nil {
		c.dataset = "" // two guesses are one too many
	}
}

// complete fills in what the labels of a cell with some values leave open.
func (r *reader) complete(m meaning, c context, values int) meaning {
	m.method, m.part, m.lower = cmpMethod(m.method, c.method), cmp.Or(m.part, c.part), cmp.Or(m.lower, c.lower)
	if m.dataset == "" && (!m.average || c.datasetFrom == inLead) {
		m.dataset = c.dataset
	}
	if m.metric == "" {
		m.metric = r.unnamedMetric(m, c, values)
	} else if isTop(names.Fold(m.metric)) && len(c.metrics) > 0 && strings.Contains(names.Fold(c.metrics[0]), "err") {
		m.metric += " error"
	}
	if !slices.ContainsFunc(m.settings, func(s string) bool { return splits[names.Fold(s)] }) {
		m.settings = slices.Concat(m.settings, c.settings)
	}
	if c.ablation {
		m.settings = append(slices.Clip(m.settings), "ablation")
	}
	hasParts := func(text string) bool { return strings.Count(text, "/")+1 == values }
	if values > 1 && !hasParts(m.metric) && !slices.ContainsFunc(m.settings, hasParts) {
		if at := slices.IndexFunc(c.slashed, hasParts); at >= 0 {
			m.settings = append(slices.Clip(m.settings), c.slashed[at])
		}
	}
	return m
}

// unnamedMetric returns the metric of a cell whose labels name none, or "".
func (r *reader) unnamedMetric(m meaning, c context, values int) string {
	switch {
	case slices.ContainsFunc(m.settings, func(s string) bool { return slices.ContainsFunc(strings.Fields(s), isShortMetric) }):
		return "" // a head names another, though it was not understood
	case len(c.metrics) == values && values > 1:
		return strings.Join(c.metrics, "/")
	case len(c.metrics) == 1 && c.metricsFrom <= inCaption && (c.metricsFrom == inLead || !isUnusual(m.dataset, c.metrics[0])):
		return c.metrics[0]
	case c.otherMeasure:
		return ""
	case r.usualMetric(m.dataset) != "":
		return r.usualMetric(m.dataset)
	case c.metricsLost, m.unknownHead && c.metricsFrom > inCaption: // the head itself may name the metric
		return ""
	case values == 1 && r.metricOf(m.dataset) != "" && !isUnusual(m.dataset, r.metricOf(m.dataset)):
		return r.metricOf(m.dataset)
	case len(c.metrics) == 1 && !isUnusual(m.dataset, c.metrics[0]):
		return c.metrics[0]
	}
	return ""
}
