package markers

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/text/token"
)

var (
	// aside matches what a metric's name holds besides its words: a possessive, a Greek symbol, a remark in brackets.
	aside    = pattern.MustCompile(`['’]s?( |$)| ?\(.*| \p{Greek}$`)
	atNumber = pattern.MustCompile(`@ ?(\d+|[kK])`)
	// optionalEnds are the last words that papers add to a metric's name at will, as in "Dice similarity coefficient".
	optionalEnds = token.Set("coefficient index score measure metric statistic curve characteristic rate ratio percentage rho tau r")
	// eponymEnds are optional only after a single word with a capital: "Hausdorff distance", but not "edit distance".
	eponymEnds = token.Set("distance divergence similarity correlation rank order")
	// qualifier matches a first word that says where a metric was taken, or how it was summed up.
	qualifier = pattern.MustCompile(`(?i)^(?:average|averaged|avg\.?|mean|overall|total|final|test|validation|macro|micro|pixel|` +
		`per[ -]\pL+|\pL+[ -](?:level|wise|shot))[ -]`)

	sameWords = strings.NewReplacer("squared", "square", "winning", "win", "matching", "match",
		"averaged", "average", "normalised", "normalized")
)

// normaliseMetric is the same for the wordings of one metric: "Pearson's r", "Pearson correlation" and "Pearson correlation coefficients".
func normaliseMetric(metric string) string {
	metric = strings.TrimSpace(aside.ReplaceAllString(atNumber.ReplaceAllString(metric, ""), " "))
	var words []string
	for _, word := range names.Words(metric) {
		if word != "the" {
			words = append(words, strings.TrimSuffix(word, "s"))
		}
	}
	words = cutEnds(words, optionalEnds)
	if rest := cutEnds(words, eponymEnds); len(rest) == 1 && metric != strings.ToLower(metric) {
		words = rest
	}
	return sameWords.Replace(strings.Join(words, ""))
}

func cutEnds(words []string, ends map[string]bool) []string {
	for len(words) > 1 && ends[words[len(words)-1]] {
		words = words[:len(words)-1]
	}
	return words
}

// minNormalised is the fewest letters of a normalised metric. With a last word, an abbreviation is another metric, as in "FLOPs ratio".
const minNormalised = 3

// wordingKey is the same for the wordings of one metric.
func wordingKey(f *form) formID {
	if f.kind != marker.Metric {
		return formID{}
	}
	first, _, _ := strings.Cut(f.text, " ")
	if key := normaliseMetric(f.text); len(key) >= minNormalised && (!names.Short(first) || !isDerived(f.text)) {
		return formID{f.kind, key}
	}
	return formID{}
}

// qualifiedMetrics offers a metric such as "average success rate" to the bare one. One that has an abbreviation or a line of
// the vocabulary, as "mean average precision" has, is a metric of its own.
func (t *forest) qualifiedMetrics(try func(f, other *form) bool) {
	metrics, byWording, abbreviated := t.rootsOf(marker.Metric), map[string]*form{}, t.abbreviated()
	for _, f := range slices.Backward(metrics) { // so that the most used stays
		byWording[wordingKey(f).key] = f
	}
	delete(byWording, "")
	for _, f := range metrics {
		bare := qualifier.ReplaceAllString(f.text, "")
		if bare == f.text || abbreviated(f) || knownFamily(f.text, false) != "" {
			continue
		}
		if family := byWording[normaliseMetric(bare)]; family != nil {
			try(f, family.root())
		}
	}
}

func lastWord(text string) string { return strings.ToLower(text[strings.LastIndexByte(text, ' ')+1:]) }

// sameMetric reports whether two long forms are wordings or synonyms of one metric.
func sameMetric(a, b string) bool {
	return cmp.Or(knownFamily(a, true), normaliseMetric(a)) == cmp.Or(knownFamily(b, true), normaliseMetric(b))
}
