package markers

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/likeness"
	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

var (
	fMeasure = regexp.MustCompile(`\b(f ?1|f ?(score|measure)s?|m[ai]cro ?f1?|f1score)\b`)

	// synonyms are the metrics whose usual names have no word in common, so that no rule could join them. The first that matches holds.
	synonyms = []struct {
		key     string
		phrases *regexp.Regexp
	}{
		{"fmeasure", fMeasure},
		{"aupr", regexp.MustCompile(`\b(auprc?|auc ?pr|pr ?auc)\b|area under (the )?(precision|pr)\b`)},
		{"auc", regexp.MustCompile(`\b(au ?roc|auc ?roc|roc ?auc)s?\b|area under (the )?(roc|curve|receiver)`)},
		{"hits", regexp.MustCompile(`^hits?( ?(rate|ratio)s?)?( at)? ?(\d*|k|n)$`)},
		{"meanrank", regexp.MustCompile(`^(mean|average) rank$`)},
		{"flops", regexp.MustCompile(`^[mgtp]? ?flops?$`)},
		{"accuracy", regexp.MustCompile(`^top ?\d+$`)},
		{"logloss", regexp.MustCompile(`^log(arithmic)? ?loss$`)},
		{"rmse", regexp.MustCompile(`^(rmse?|rms error|root mean ?squared?( errors?)?)$`)},
		{"epe", regexp.MustCompile(`^((average|mean) )?end ?point errors?$|^a?epe$`)},
		{"iou", regexp.MustCompile(`^jaccard( (index|similarity|coefficient|score))*$`)},
		{"dice", regexp.MustCompile(`\bdice\b|^dscs?$`)},
		{"errorrate", regexp.MustCompile(`^(top ?(\d+|k) |(test|validation|training|(mis)?classification) )+err(ors?)?$`)},
	}

	// cutOff matches what tells the members of a family apart, as in Hits@k, BLEU-4 and ROUGE-L.
	cutOff = regexp.MustCompile(`@ ?(?:[kKnNt]|t?IoU)\b|\d|\b-(?:[A-Z]|[Ll]sum)$`)

	// plainMetric matches the words that make any metric one of their family. Those that are not its key are in plainKeys.
	plainMetric = regexp.MustCompile(`accurac|\bacc\b|recall|precision|speed|error rate`)
	plainKeys   = map[string]string{"accurac": "accuracy", "acc": "accuracy", "error rate": "errorrate"}

	// numberFormat matches the precision in which a model computes.
	numberFormat = regexp.MustCompile(`\b(mixed|half|single|double|full|low|bit|point|[bf][fp]\d+) precision`)

	shortKeys = map[string]string{"acc": "accuracy", "topacc": "accuracy", "prec": "precision", "rec": "recall", "ppl": "perplexity"}
	// letterKeys hold only before an @, as in R@10.
	letterKeys = map[string]string{"r": "recall", "p": "precision", "h": "hits", "hr": "hits"}

	// derivedMetrics are last words that make another metric of an abbreviation, as in "FLOPs ratio".
	derivedMetrics = token.Set("rate ratio error utilization")
)

const (
	// abbreviatedShare is the fewest of a metric's papers that must define an abbreviation for it, for it to be a metric of its own.
	abbreviatedShare = 0.2
	// minFamilyKey keeps single letters, which mean something else in each paper, from gathering a family.
	minFamilyKey = 2
	// accuracyWords is the most words of a kind of accuracy. A longer name, as "multiple object tracking accuracy", has its own formula.
	accuracyWords = 3
)

// joinMetrics joins each metric with its family, as in the paper's appendix A.3. It adds the family's form if no paper spells it.
func (t *forest) joinMetrics() {
	definitions := map[string]int{} // by the key of their long form
	for _, p := range t.papers {
		for _, d := range p.definitions {
			definitions[likeness.Singular(names.Fold(d.long))]++
		}
	}
	abbreviated := func(f *form) bool {
		return tally.AtLeast(definitions[likeness.Singular(f.key)], abbreviatedShare, f.papers)
	}
	for _, f := range t.rootsOf(marker.Metric) {
		key := t.metricFamily(f.text, abbreviated(f))
		if family := t.findOrAdd(f.kind, key); len(key) >= minFamilyKey && family.kind == f.kind {
			f.joinTo(family)
		}
	}
	t.joinWordings(abbreviated)
}

// metricFamily returns the key of a metric's family. One with an abbreviation of its own, as word error rate has, stays itself,
// unless it is an accuracy of few words, as overall accuracy (OA) is.
func (t *forest) metricFamily(text string, abbreviated bool) string {
	if key := synonymOf(text); key != "" {
		return key
	}
	own := names.Fold(cutOff.ReplaceAllString(text, ""))
	phrase := strings.Join(names.Words(text), " ")
	plain := plainMetric.FindString(phrase)
	words := strings.Fields(text)
	inner := t.innerMetric(words)
	shortAccuracy := plainKeys[plain] == "accuracy" && len(words) <= accuracyWords
	switch {
	case shortKeys[own] != "":
		return shortKeys[own]
	case inner != "" && t.isKnownMean(words):
		return "m" + names.Fold(words[1])
	case letterKeys[own] != "" && strings.Contains(text, "@"):
		return letterKeys[own]
	case strings.HasSuffix(phrase, "mean average precision") && !abbreviated:
		return "meanaverageprecision"
	case strings.HasSuffix(phrase, "average precision") && !abbreviated:
		return "averageprecision"
	case strings.Contains(phrase, "average precision"), numberFormat.MatchString(phrase), abbreviated && !shortAccuracy:
		return own
	case plain != "":
		return cmp.Or(plainKeys[plain], plain)
	case inner != "" && !derivedMetrics[strings.ToLower(words[len(words)-1])]:
		return names.Fold(cutOff.ReplaceAllString(inner, ""))
	}
	return own
}

// synonymOf returns the key of the family that has a name among its synonyms, or "".
func synonymOf(text string) string {
	phrase := strings.Join(names.Words(text), " ")
	for _, family := range synonyms {
		if family.phrases.MatchString(phrase) {
			return family.key
		}
	}
	return ""
}

// innerMetric returns the one word that is the abbreviation of a known metric, as in "corpus BLEU", or "" if there is not just one.
func (t *forest) innerMetric(words []string) string {
	known := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return !names.Short(word) || t.find(marker.Metric, names.Fold(word)) == nil
	})
	if len(known) != 1 {
		return ""
	}
	return known[0]
}

// isKnownMean reports whether the words are such as "mean IoU", and some paper writes mIoU.
func (t *forest) isKnownMean(words []string) bool {
	return len(words) == 2 && strings.EqualFold(words[0], "mean") && t.find(marker.Metric, "m"+names.Fold(words[1])) != nil
}
