package results

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/extract/internal/results/grid"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

// meaning is what the labels of one row, or the heads of one column, say of its numbers.
type meaning struct {
	method      method
	dataset     string
	metric      string
	variant     string // a lower head that completes a metric, such as "@10"
	part        string // a label that is not known, and may be a class or a subset
	settings    []string
	lower       *bool
	average     bool // of several datasets
	unknownHead bool // that label is the column's lowest head
	ours        bool // a label that names no method says so
	noScore     bool
}

// meaningsOf reads the rows, or the columns of numbers.
func (r *reader) meaningsOf(t table, ofRows bool) []meaning {
	all := make([]meaning, len(t.scored))
	if ofRows {
		all = make([]meaning, len(t.Rows))
	}
	for _, f := range t.facets {
		switch {
		case f.ofRows != ofRows || f.role == namesSizes:
		case f.role == namesMethods:
			r.readMethods(f, t, all)
		default:
			for i, printed := range f.labels {
				r.add(&all[i], f, r.label(printed.Text))
			}
		}
	}
	if sizes := t.facetOf(namesSizes); sizes != nil && ofRows {
		r.addSizes(sizes, all)
	}
	if methods := t.facetOf(namesMethods); methods != nil && !methods.ofRows && !ofRows {
		for i := range all {
			r.completeMethod(&all[i])
		}
	}
	return all
}

// addSizes tells apart the models of one name by their sizes. Billions belong to a model's name even if it has only one size.
func (r *reader) addSizes(f *facet, all []meaning) {
	sizes := map[string]map[string]bool{}
	for i, m := range all {
		if sizes[m.method.name] == nil {
			sizes[m.method.name] = map[string]bool{}
		}
		sizes[m.method.name][f.labels[i].Text] = true
	}
	for i := range all {
		m, size := &all[i].method, f.labels[i].Text
		hasSize := slices.ContainsFunc(strings.FieldsFunc(strings.ToUpper(m.name), partsName), isModelSize)
		if m.name != "" && isModelSize(size) && !hasSize && (len(sizes[m.name]) > 1 || strings.HasSuffix(size, "B")) {
			m.name += " " + r.unpadded(m.name, size)
		}
	}
}

// unpadded returns "7B" for the "07B" or "0.7B" of a table that aligns its sizes with invisible signs.
// Since 0.7B is a size too, the text must name the model with the other.
func (l *lexicon) unpadded(model, size string) string {
	bare := strings.TrimLeft(size, "0.")
	isWritten := func(size string) bool {
		e := l.entries[names.Fold(strings.Fields(model)[0]+size)]
		return e != nil && e.inProse > 0
	}
	if len(bare) > 1 && size[0] == '0' && (size[1] != '.' || isWritten(bare) && !isWritten(size)) {
		return bare
	}
	return size
}

// completeMethod takes from a column's lower heads the size of its model, or its name if the upper head has none.
func (r *reader) completeMethod(m *meaning) {
	for i, setting := range m.settings {
		switch known := r.label(setting); {
		case m.method.name == "" && len(known.methods) > 0:
			m.method = r.methodOf(known, false)
		case m.method.name != "" && isModelSize(setting) && strings.HasSuffix(setting, "B"):
			m.method.name += " " + setting
		default:
			continue
		}
		m.settings = slices.Delete(m.settings, i, i+1)
		return
	}
}

// add takes in one label. Facets come from the top down, so a lower head refines an upper one.
func (r *reader) add(m *meaning, f *facet, known *label) {
	if known.text == "" {
		return
	}
	m.lower = cmp.Or(known.lower, m.lower)
	m.ours = m.ours || known.ours && !f.isGroup
	switch namesScores := !f.ofRows || f.role == namesMetrics; {
	case !f.isGroup && (known.gain || known.garbled || known.cost && namesScores && f.role != namesDatasets):
		m.noScore = true
	case f.ofRows && !f.isGroup && f.role == namesSettings:
		m.addSetting(f.title, known.text)
	default:
		m.noScore = m.noScore && (f.ofRows || known.metric == "") // "Input size" may stand over columns of scores
		m.addSetting("", r.addMeasure(m, f, known, r.addDataset(m, f, known)))
	}
}

// addDataset notes the dataset of a label, and returns the rest of it.
func (r *reader) addDataset(m *meaning, f *facet, known *label) (rest string) {
	isDatasets := f.role == namesDatasets
	switch {
	case known.datasets > 1:
		m.dataset, m.average = "", true
		return known.text
	case known.dataset != "" && f.role == namesParts && !knownDatasets[names.Fold(known.dataset)]:
		return known.text
	case known.dataset != "" && (!f.isGroup || !strings.Contains(strings.ToLower(known.rest), "train")):
		m.dataset = r.inFull(known.dataset)
		if known.trainedOn != "" {
			m.addSetting("", "from "+known.trainedOn)
		}
	case isDatasets && f.metrics > leastKnown && known.metric != "" && known.methodOfMetric() != "" && !f.ofRows:
		m.dataset = known.methodOfMetric()
	case known.average && isDatasets:
		m.average = m.dataset == ""
	case known.metric == "" && isDatasets && !f.isGroup && (known.looksLikeName() || f.ofRows) &&
		!inputs[names.Fold(known.text)] && !change.MatchString(known.text) &&
		(!known.maybeMetric || f.metrics < leastKnown):
		m.dataset = cmp.Or(r.resembled(known.text), known.text)
		return ""
	}
	return known.rest
}

// partWords name a part of a dataset, wherever they stand.
var partWords = token.Set("category categories cat sum rsum easy moderate mod hard seen unseen things stuff rare novel")

// addMeasure notes the metric of a label, or the part of the dataset, and returns what is left for the setting.
func (r *reader) addMeasure(m *meaning, f *facet, known *label, rest string) string {
	unknown := known.dataset == "" && (known.looksLikeName() || hasSplit(rest) && r.label(rest).looksLikeName())
	if m.unknownHead && !known.isSplit { // it stands over this one, and is only a setting
		m.part, m.unknownHead = "", false
	}
	switch {
	case known.metric != "":
		m.addMetric(r.spelledOut(withKindFirst(f.inWords(strings.TrimPrefix(known.metric, m.dataset+" ")))))
	case rest == "" || f.isGroup:
	case isVariant(rest) && (m.metric != "" || strings.HasPrefix(rest, "@") || isThreshold(rest) && f.hasThresholds()):
		m.variant = rest
		return ""
	case partWords[names.Fold(rest)]:
		m.part = rest
	case f.role == namesParts && !known.average && (!known.isSplit || f.telling >= manyParts): // "train" may be a class
		m.part, m.metric = rest, cmp.Or(m.metric, f.metricOfParts())
	case unknown && (f.role == namesMetrics || known.maybeMetric && f.role != namesDatasets || known.lower != nil && f.role != namesDatasets):
		m.addMetric(r.spelledOut(f.inWords(rest)))
		return ""
	case unknown && !f.ofRows && len(known.methods) == 0 &&
		!strings.ContainsAny(rest, "0123456789") && !strings.Contains(rest, "shot"):
		m.part, m.unknownHead = withoutSplits(rest), true
	}
	return rest
}

func withoutSplits(text string) string {
	return strings.Join(slices.DeleteFunc(strings.Fields(text), hasSplit), " ")
}

func hasSplit(text string) bool {
	return slices.ContainsFunc(names.Words(text), func(w string) bool { return splits[w] || w == "shot" })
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
	m.method.own = m.method.own || (m.ours || column.ours) && !m.method.cited
	if m.dataset != "" && column.dataset != "" && names.Fold(m.dataset) != names.Fold(column.dataset) {
		// One of them is what the method was trained on, and that mostly stands in the row.
		m.settings = append(slices.Clip(m.settings), m.dataset)
	}
	if m.dataset = cmp.Or(column.dataset, m.dataset); column.average {
		m.dataset = column.dataset
	}
	if m.metric != "" && column.metric == "" && len(column.settings) == 1 && isVariant(column.settings[0]) && hasPlaceholder(m.metric) {
		m.variant, column.settings = column.settings[0], nil
	}
	m.metric, m.variant, m.part = cmp.Or(column.metric, m.metric), cmp.Or(column.variant, m.variant), cmp.Or(column.part, m.part)
	m.settings = slices.Concat(column.settings, m.settings)
	m.lower = cmp.Or(column.lower, m.lower)
	m.unknownHead = column.unknownHead
	m.average, m.noScore = m.average || column.average, m.noScore || column.noScore
	return m
}

func cmpMethod(a, b method) method {
	if a.name == "" && !a.own {
		return b
	}
	return a
}

// isWhole reports whether a column has no number with a fraction or a percent sign, as a column of counts has none.
func isWhole(g grid.Grid, column int) bool {
	return !slices.ContainsFunc(g.Rows, func(r grid.Row) bool {
		c := r.Cells[column]
		return c.Kind == grid.Number && strings.ContainsAny(c.Text, ".%")
	})
}
