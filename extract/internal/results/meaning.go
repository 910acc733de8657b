package results

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/extract/internal/results/grid"
	"github.com/markergraph/markergraph/internal/text/names"
)

// meaning is what the labels of one row, or the heads of one column, say of its numbers.
type meaning struct {
	method   method
	dataset  string
	metric   string
	variant  string // a lower head that completes a metric, such as "@10"
	part     string // a label that is not known, and may be a class or a subset
	settings []string
	lower    *bool
	average  bool // of several datasets
	noScore  bool
}

// meaningsOf reads the rows, or the columns of numbers.
func (r *reader) meaningsOf(facets []*facet, ofRows bool, n int) []meaning {
	all := make([]meaning, n)
	for _, f := range facets {
		if f.ofRows != ofRows {
			continue
		}
		if f.role == namesMethods {
			r.readMethods(f, facets, all)
			continue
		}
		for i, printed := range f.labels {
			all[i].add(f, r.label(printed.Text))
		}
	}
	for _, f := range facets {
		if f.ofRows == ofRows && f.role == namesSizes {
			addSizes(f, all)
		}
	}
	return all
}

// addSizes tells apart the models of one name by their sizes.
func addSizes(f *facet, all []meaning) {
	sizes := map[string]map[string]bool{}
	for i, m := range all {
		if sizes[m.method.name] == nil {
			sizes[m.method.name] = map[string]bool{}
		}
		sizes[m.method.name][f.labels[i].Text] = true
	}
	for i := range all {
		m, size := &all[i].method, f.labels[i].Text
		if m.name != "" && isModelSize(size) && !strings.Contains(m.name, size) && (len(sizes[m.name]) > 1 || strings.HasSuffix(size, "B")) {
			m.name += " " + size
		}
	}
}

// add takes in one label. Facets come from the top down, so a lower head refines an upper one.
func (m *meaning) add(f *facet, known *label) {
	if known.text == "" || f.role == namesSizes {
		return
	}
	m.lower = cmp.Or(known.lower, m.lower)
	namesScores := !f.ofRows || f.role == namesMetrics
	if known.gain && !f.isGroup || known.cost && namesScores && !f.isGroup {
		m.noScore = true
		return
	}
	if known.metric != "" && !f.ofRows {
		m.noScore = false // "Input size" may stand over columns of scores
	}
	if f.ofRows && !f.isGroup && f.role == namesSettings {
		m.addSetting(f.title, known.text)
		return
	}
	m.addNames(f, known)
}

func (m *meaning) addNames(f *facet, known *label) {
	rest := known.rest
	switch {
	case known.datasets > 1:
		m.dataset, m.average, rest = "", true, known.text
	case known.dataset != "" && (!f.isGroup || !strings.Contains(strings.ToLower(rest), "train")):
		m.dataset = known.dataset
	case known.average && f.role == namesDatasets:
		m.average = m.dataset == ""
	case known.metric == "" && f.role == namesDatasets && known.looksLikeName() && !known.maybeMetric && !f.isGroup:
		m.dataset, rest = known.text, ""
	}
	switch {
	case known.metric != "":
		m.addMetric(known.metric)
	case rest == "" || f.isGroup:
	case m.metric != "" && isVariant(rest):
		m.variant, rest = rest, ""
	case known.dataset == "" && (f.role == namesMetrics && known.looksLikeName() || known.lower != nil && f.role != namesDatasets):
		m.addMetric(rest)
		rest = ""
	case known.dataset == "" && len(known.methods) == 0 && known.looksLikeName() && (f.hasAverage || f.distinct >= manyParts):
		m.part = rest
	}
	m.addSetting("", rest)
}

// manyParts is how many unknown heads are taken for classes or subsets, even if no average stands beside them.
const manyParts = 8

// addMetric joins the metrics of stacked heads, such as "Accuracy" over "Top-1".
func (m *meaning) addMetric(lower string) {
	upper := m.metric
	switch {
	case upper == "" || strings.Contains(names.Fold(lower), names.Fold(upper)):
		m.metric = lower
	case isTop(names.Fold(lower)):
		m.metric = lower + " " + upper
	case metricLength(lower, wordsOf(lower)) > 0:
		m.metric = lower
		m.addSetting("", upper)
	default:
		m.metric = upper + " " + lower
	}
}

// isVariant reports whether a lower head only completes a metric: "@10", "5", "K=20" or "L".
func isVariant(text string) bool {
	text = strings.TrimLeft(text, "@kKnN= ")
	return text == "L" || text != "" && strings.Trim(text, "0123456789.") == ""
}

var ticks = "✓✔√☑"

// addSetting notes a label. One that says nothing by itself, as a number or a tick, gets its column's head.
func (m *meaning) addSetting(title, text string) {
	switch {
	case text == "":
		return
	case strings.Trim(text, ticks) == "":
		text = title
	case !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }):
		return
	case title != "" && (!strings.ContainsFunc(text, unicode.IsLetter) || len(text) <= len("yes")):
		text = title + " " + text
	}
	if text != "" && len(text) <= maxLabel && !slices.Contains(m.settings, text) {
		m.settings = append(m.settings, text)
	}
}

// with returns what a row and a column say together.
func (m meaning) with(column meaning) meaning {
	m.method = cmpMethod(m.method, column.method)
	if m.dataset != "" && column.dataset != "" && names.Fold(m.dataset) != names.Fold(column.dataset) {
		// One of them is what the method was trained on, and that mostly stands in the row.
		m.settings = append(slices.Clip(m.settings), m.dataset)
	}
	m.dataset = cmp.Or(column.dataset, m.dataset)
	if m.metric != "" && column.metric == "" && len(column.settings) == 1 && isVariant(column.settings[0]) && hasPlaceholder(m.metric) {
		m.variant, column.settings = column.settings[0], nil
	}
	m.metric, m.variant, m.part = cmp.Or(column.metric, m.metric), cmp.Or(column.variant, m.variant), cmp.Or(column.part, m.part)
	m.settings = slices.Concat(column.settings, m.settings)
	m.lower = cmp.Or(column.lower, m.lower)
	m.average, m.noScore = m.average || column.average, m.noScore || column.noScore
	return m
}

func cmpMethod(a, b method) method {
	if a.name == "" && !a.own {
		return b
	}
	return a
}

// hasPlaceholder reports whether a metric ends as "Recall@K" does.
func hasPlaceholder(metric string) bool {
	_, after, found := strings.Cut(metric, "@")
	return found && strings.Trim(after, " kKnN") == ""
}

// fullMetric returns the metric with its variant, and with the class or subset that the score is limited to.
func (m meaning) fullMetric() string {
	metric, variant := m.metric, strings.TrimLeft(m.variant, "@kKnN= ")
	switch {
	case metric == "":
		return ""
	case variant == "":
	case hasPlaceholder(metric):
		metric = metric[:strings.Index(metric, "@")+1] + variant
	case strings.HasPrefix(metric, "ROUGE") || strings.HasPrefix(metric, "BLEU"):
		metric += "-" + variant
	default:
		metric += "@" + variant
	}
	if m.part != "" {
		metric += " (" + m.part + ")"
	}
	return metric
}

// forValue picks the share of one of a cell's n values from heads such as "PSNR/SSIM" or "dev/test". It is false if none has n parts.
func (m meaning) forValue(i, n int) (_ meaning, told bool) {
	if parts := strings.Split(m.metric, "/"); len(parts) == n {
		m.metric, m.lower = completed(parts, i), nil
		return m, true
	}
	for s, setting := range m.settings {
		if parts := strings.Split(setting, "/"); len(parts) == n {
			m.settings = slices.Clone(m.settings)
			m.settings[s] = tidy(parts[i])
			return m, true
		}
	}
	return m, false
}

// completed returns one part of "Hits@1/3/10" with the name that only the first has.
func completed(parts []string, i int) string {
	part := tidy(parts[i])
	if at := strings.LastIndexAny(parts[0], "@-"); i > 0 && at > 0 && part != "" && (part == "L" || unicode.IsDigit(rune(part[0]))) {
		return strings.TrimSpace(parts[0][:at+1]) + part
	}
	return part
}

// isWhole reports whether a column has no number with a fraction or a percent sign, as a column of counts has none.
func isWhole(g grid.Grid, column int) bool {
	return !slices.ContainsFunc(g.Rows, func(r grid.Row) bool {
		c := r.Cells[column]
		return c.Kind == grid.Number && strings.ContainsAny(c.Text, ".%")
	})
}
