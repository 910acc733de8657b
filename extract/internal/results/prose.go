package results

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

// singular returns "accuracy" for "accuracies".
func singular(metric string) string {
	lower := strings.ToLower(metric)
	for _, plural := range []string{"errors", "rates", "scores", "returns", "rewards", "correlations"} {
		if strings.HasSuffix(lower, plural) {
			return metric[:len(metric)-1]
		}
	}
	if stem, found := strings.CutSuffix(metric, "ies"); found {
		return stem + "y"
	} else if stem, found := strings.CutSuffix(metric, "IES"); found {
		return stem + "Y"
	}
	return metric
}

// distinctNames returns the names of a kind in a text. Of two that differ only in length, as "VOC" and "PASCAL VOC", the first stays.
func (l *lexicon) distinctNames(text string, found []name, kind marker.Kind) (distinct []string) {
	for _, n := range found {
		if n.kind != kind || kind == marker.Dataset && isForTraining(text, n) {
			continue
		}
		written := names.Trim(kind, n.Of(text))
		if kind == marker.Metric {
			written = singular(written)
		}
		key := l.shortKey(written)
		if key != "" && !slices.ContainsFunc(distinct, func(other string) bool { return sameName(l.shortKey(other), key, kind) }) {
			distinct = append(distinct, written)
		} else if at := slices.IndexFunc(distinct, func(other string) bool { return l.shortKey(other) == key }); at >= 0 &&
			names.Fold(written) == key {
			distinct[at] = written // the abbreviation after its long form
		}
	}
	return distinct
}

// shortKey returns the folded abbreviation of a name, or else the folded name.
func (l *lexicon) shortKey(name string) string {
	key := names.Fold(name)
	if e := l.entries[key]; e != nil && e.short != nil {
		return names.Fold(e.short.text)
	}
	return key
}

// sameName reports whether two folded names differ only by words before them. "CIFAR-10" is not "CIFAR-100".
func sameName(a, b string, kind marker.Kind) bool {
	if kind == marker.Metric && len(a) >= len("err") && len(b) >= len("err") && a[:3] == b[:3] && (a[:3] == "acc" || a[:3] == "err") {
		return true
	}
	return strings.HasSuffix(a, b) || strings.HasSuffix(b, a)
}

// everyday words are metrics in a caption's first sentence, but in other text they mostly mean something else.
var everyday = token.Set("error errors err precision recall sensitivity correlation")

// scoreNames drops sizes and speeds from a list of metrics. Unless it is trusted, only the well-known ones stay.
func (l *lexicon) scoreNames(metrics []string, trusted bool) (kept []string) {
	for _, m := range metrics {
		known := l.label(m)
		wellKnown := slices.ContainsFunc(wordsOf(m), func(w word) bool { return isMetricWord(w.Of(m), w.key) || isTop(w.key) })
		if known.metric != "" && !known.gain && (trusted || wellKnown && !everyday[names.Fold(m)]) {
			kept = append(kept, known.metric)
		}
	}
	return kept
}

// metricOf returns the one metric with which the text names a dataset, or "".
func (l *lexicon) metricOf(dataset string) string {
	e := l.entries[names.Fold(dataset)]
	if e == nil {
		return ""
	}
	if e.metric == nil {
		var all []string
		for _, metric := range e.beside {
			if !slices.ContainsFunc(all, func(m string) bool { return sameName(names.Fold(m), names.Fold(metric.text), marker.Metric) }) {
				all = append(all, singular(metric.text))
			}
		}
		e.metric = new("")
		if all = l.scoreNames(all, false); len(all) == 1 {
			e.metric = &all[0]
		}
	}
	return *e.metric
}

// soleMethod returns the one method that a caption names, for a table whose labels name none.
func (r *reader) soleMethod(caption string) method {
	methods := r.distinctNames(caption, r.find(caption), marker.Method)
	if len(methods) == 1 && (names.Coined(methods[0]) || r.own.isIn(methods[0], false)) {
		return method{name: methods[0], own: r.own.isIn(methods[0], false)}
	}
	if len(methods) == 0 && saysOurs(caption) {
		return method{name: r.own.main, own: true}
	}
	return method{}
}

// mainName returns the name of a kind that has most of that kind's mentions in the experiments, if there is one.
func (l *lexicon) mainName(kind marker.Kind) string {
	const leastShare = 0.6
	var rivals []*entry
	for _, e := range l.entries {
		if e.kind() == kind && e.inTrials > 0 && (kind == marker.Metric && len(l.scoreNames([]string{e.text}, false)) > 0 ||
			kind == marker.Dataset && e.isEstablished()) {
			rivals = append(rivals, e)
		}
	}
	if len(rivals) == 0 {
		return ""
	}
	main := slices.MaxFunc(rivals, func(a, b *entry) int { return cmp.Or(cmp.Compare(a.inTrials, b.inTrials), cmp.Compare(b.text, a.text)) })
	main = cmp.Or(main.short, main)
	mentions, total := 0, 0
	for _, e := range rivals {
		total += e.inTrials
		if e.short == main || sameName(names.Fold(e.text), names.Fold(main.text), kind) {
			mentions += e.inTrials
		}
	}
	if float64(mentions) < leastShare*float64(total) {
		return ""
	}
	return main.text
}

// isEstablished reports whether more than a passing mention speaks for a dataset.
func (e *entry) isEstablished() bool {
	const often = 3
	isName := e.cited+e.proposed > 0 || e.isShort || e.short != nil || knownDatasets[names.Fold(e.text)]
	return e.upFront || e.inTrials >= often || e.used && isName
}
