package markers

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/likeness"
	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/vocab"
)

var (
	// cutOff matches what tells the members of a family apart, as in Hits@k, BLEU-4 and ROUGE-L.
	cutOff = pattern.MustCompile(`@ ?(?:[kKnNt]|t?IoU)\b|\d|\b-(?:[A-Z]|[Ll]sum)$`)
	// numberFormat matches the precision in which a model computes.
	numberFormat = pattern.MustCompile(`(?i)\b(mixed|half|single|double|full|low|bit|point|[bf][fp]\d+)[ -]precision`)
)

const (
	// abbreviatedShare is the fewest of a metric's papers that must define an abbreviation for it, for it to be a metric of its own.
	abbreviatedShare = 0.2
	// minFamilyKey keeps single letters, which mean something else in each paper, from gathering a family.
	minFamilyKey = 2
	// With more words than these before it, an abbreviated metric has a formula of its own, as "multiple object tracking accuracy" has.
	maxQualifiers = 2
)

// metricFamilies offers each metric to its family, as in the paper's appendix A.3. It adds the family's form if no paper spells it.
func (t *forest) metricFamilies(try func(f, other *form) bool) {
	abbreviated := t.abbreviated()
	for _, f := range t.rootsOf(marker.Metric) {
		name := knownFamily(f.text, abbreviated(f))
		key := names.Fold(name)
		if key == "" {
			key = t.familyBySpelling(f.text, abbreviated(f))
		}
		if len(key) < minFamilyKey {
			continue
		}
		if family := t.findOrAdd(f.kind, key); family.kind == f.kind && try(f, family) {
			family.text = cmp.Or(family.text, name)
		}
	}
}

// abbreviated returns a test of whether papers give a form an abbreviation of its own, as they do word error rate.
func (t *forest) abbreviated() func(*form) bool {
	definitions := map[string]int{} // by the key of their long form
	for _, p := range t.papers {
		for _, d := range p.definitions {
			definitions[likeness.Singular(names.Fold(d.long))]++
		}
	}
	return func(f *form) bool {
		return tally.AtLeast(definitions[likeness.Singular(f.key)], abbreviatedShare, f.papers)
	}
}

// knownFamily returns the family that the vocabulary gives a metric, or "". An ambiguous spelling is left to the
// papers' definitions, unless an "@" or a split shows what it is.
func knownFamily(text string, abbreviated bool) string {
	m, known := parseTrimmed(text)
	if !known || m.Ambiguous && !strings.Contains(text, "@") && m.Split == "" {
		return ""
	}
	if m.Qualifier != "" {
		ownFormula := abbreviated && (!m.AlwaysBroad || len(strings.Fields(m.Qualifier)) > maxQualifiers)
		if !m.Broad || ownFormula || numberFormat.MatchString(text) {
			return ""
		}
	}
	return m.PlainFamily()
}

// parseTrimmed reads a metric's name, which may have lost its last word to names.Trim, as "positive predictive value" does.
func parseTrimmed(text string) (vocab.Metric, bool) {
	m, known := vocab.ParseMetric(text)
	if known && m.Qualifier == "" || !strings.ContainsAny(text, " -") {
		return m, known
	}
	for _, tail := range []string{" score", " value"} {
		if whole, found := vocab.ParseMetric(text + tail); found && whole.Qualifier == "" {
			return whole, true
		}
	}
	return m, known
}

// familyBySpelling returns a metric's key without its cut-off, or that of the one abbreviated metric in it, as in "corpus BLEU".
func (t *forest) familyBySpelling(text string, abbreviated bool) string {
	words := strings.Fields(text)
	inner := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return !names.Short(word) || t.find(marker.Metric, names.Fold(word)) == nil
	})
	switch {
	case len(inner) != 1:
	case len(words) == 2 && strings.EqualFold(words[0], "mean") && t.find(marker.Metric, "m"+names.Fold(words[1])) != nil:
		return "m" + names.Fold(words[1])
	case !abbreviated && !isDerived(text):
		text = inner[0]
	}
	return names.Fold(cutOff.ReplaceAllString(text, ""))
}

// isDerived reports whether a name's last word makes another metric of an abbreviation before it, as in "FLOPs ratio".
func isDerived(text string) bool {
	last := lastWord(text)
	return last == "rate" || last == "error" || vocab.Derives(last)
}
