package markers

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

var (
	// aside matches what a metric's name holds besides its words: a possessive, a Greek symbol, a remark in brackets.
	aside    = regexp.MustCompile(`['’]s?( |$)| ?\(.*| \p{Greek}$`)
	atNumber = regexp.MustCompile(`@ ?(\d+|[kK])`)
	// optionalEnds are the last words that papers add to a metric's name at will, as in "Dice similarity coefficient".
	optionalEnds = token.Set("coefficient index score measure metric statistic curve characteristic rate ratio percentage rho tau r")
	// eponymEnds are optional only after a single word with a capital: "Hausdorff distance", but not "edit distance".
	eponymEnds = token.Set("distance divergence similarity correlation rank order")
	// qualifier matches a first word that says where a metric was taken, or how it was summed up.
	qualifier = regexp.MustCompile(`(?i)^(?:average|averaged|avg\.?|mean|overall|total|final|test|validation|macro|micro|pixel|` +
		`per[ -]\pL+|\pL+[ -](?:level|wise|shot))[ -]`)

	sameWords = strings.NewReplacer("squared", "square", "winning", "win", "matching", "match",
		"averaged", "average", "normalised", "normalized")
)

// gistOf is the same for the wordings of one metric: "Pearson's r", "Pearson correlation" and "Pearson correlation coefficients".
func gistOf(metric string) string {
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

// minGist is the fewest letters of a gist. With a last word, an abbreviation is another metric, as in "FLOPs ratio".
const minGist = 3

// joinWordings joins the metrics of one gist under the most used, and then a qualified metric, such as "average success rate",
// with the bare one. A qualified one that has an abbreviation, as "mean average precision" has, is a metric of its own.
func (t *forest) joinWordings(abbreviated func(*form) bool) {
	majors := map[string]*form{}
	metrics := t.rootsOf(marker.Metric)
	for _, f := range metrics {
		first, _, _ := strings.Cut(f.text, " ")
		gist := gistOf(f.text)
		if len(gist) < minGist || names.Short(first) && derivedMetrics[lastWord(f.text)] {
			continue
		}
		if major := majors[gist]; major == nil {
			majors[gist] = f
		} else if !conflict(f, major) {
			f.joinTo(major)
		}
	}
	for _, f := range metrics {
		bare := qualifier.ReplaceAllString(f.text, "")
		if f.parent != nil || bare == f.text || abbreviated(f) || synonymOf(f.text) != "" || averagePrecision(f.text) {
			continue
		}
		if major := majors[gistOf(bare)]; major != nil && major.root().papers >= f.papers {
			f.joinTo(major)
		}
	}
}

func averagePrecision(text string) bool {
	return strings.Contains(strings.ToLower(text), "average precision")
}

func lastWord(text string) string { return strings.ToLower(text[strings.LastIndexByte(text, ' ')+1:]) }

// sameMetric reports whether two long forms are wordings or synonyms of one metric.
func sameMetric(a, b string) bool {
	return cmp.Or(synonymOf(a), gistOf(a)) == cmp.Or(synonymOf(b), gistOf(b))
}
