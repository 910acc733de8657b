package results

import (
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/results/grid"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

// runsMetricsTogether reports whether one well-known metric directly follows another, as when several heads were taken for one.
func runsMetricsTogether(text string, found []name) bool {
	isKnown := func(n name) bool { return n.kind == marker.Metric && metricLength(n.Of(text), wordsOf(n.Of(text))) > 0 }
	for i := 1; i < len(found); i++ {
		a, b := found[i-1], found[i]
		if isKnown(a) && isKnown(b) && text[a.End:b.Start] == " " && !qualifiers[names.Fold(b.Of(text))] && !strings.Contains(b.Of(text), "=") {
			return true
		}
	}
	return false
}

// isManyHeads reports whether what was taken for a metric is too long for one, or has two.
func isManyHeads(metric string) bool {
	const mostWords = 6
	words, metrics := wordsOf(metric), 0
	for i, w := range words {
		key := w.key
		if (isMetricWord(w.Of(metric), key) || isTop(key) || key == "em") && (i == 0 || !qualifiers[key]) &&
			(i == 0 || metric[w.Start-1] != '(') {
			metrics++
		}
	}
	return len(words) > mostWords || metrics > 2 && !strings.ContainsAny(metric, "/,") || metrics > 1 && !strings.ContainsAny(metric, "/@=,")
}

// holdsScore reports whether a label has a number like a score among its words, as when a row was run into the heads.
func holdsScore(text string) bool {
	return strings.Contains(text, ".") && scoreInText.MatchString(text)
}

var scoreInText = regexp.MustCompile(`[^=<>@≤≥] (\d\d\.\d+|\d?\.\d{3,})( |$)`)

// qualifiers are metrics that may also end the name of another, as in "RMSE error".
var qualifiers = token.Set("error err accuracy acc correlation auc iou")

// isManyMethods reports whether a label is the names of several rows, run together.
func (known *label) isManyMethods() bool {
	const most = 2
	return len(known.methods) > most && !strings.ContainsAny(known.text, "+(/,&") && !strings.Contains(known.text, " with") &&
		strings.Count(known.text, " ") > most
}

// isProse reports whether so many columns of labels lack a head that they are the words of sentences.
func (t table) isProse() bool {
	const most = 3
	headless := 0
	for _, f := range t.facets {
		if f.ofRows && !f.isGroup && f.title == "" && f.hasWords() {
			headless++
		}
	}
	return headless > most
}

// hasLostDataset reports whether GROBID ran one of the datasets that label several rows into a method's label.
// Then the others would be given too many rows.
func (l *lexicon) hasLostDataset(t table) bool {
	datasets := t.facetOf(namesDatasets)
	if t.Positioned || datasets == nil || !datasets.ofRows || datasets.isGroup {
		return false
	}
	ranTogether := func(printed grid.Label) bool {
		known := l.label(printed.Text)
		return known.dataset != "" && len(known.methods) > 0 && strings.HasPrefix(known.text, known.dataset+" ")
	}
	return slices.ContainsFunc(t.facets, func(f *facet) bool { return f.ofRows && slices.ContainsFunc(f.labels, ranTogether) })
}
