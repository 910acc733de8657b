package results

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/internal/text/names"
)

// resembled returns the dataset of the paper that a head abbreviates or builds on, if there is just one: "HS" for HellaSwag.
func (l *lexicon) resembled(head string) (dataset string) {
	const longest = 7 // letters of an abbreviation
	key := names.Fold(head)
	if len(key) < 2 || len(key) > longest {
		return ""
	}
	for _, e := range l.datasets {
		if full := names.Fold(e.text); e.inProse > 0 && e.short == nil && len(full) > len(key) && full[0] == key[0] && isSubsequence(key, full) {
			if dataset != "" {
				return ""
			}
			dataset = e.text
		}
	}
	return dataset
}

func isSubsequence(short, long string) bool {
	for i := 0; i < len(long) && short != ""; i++ {
		if long[i] == short[0] {
			short = short[1:]
		}
	}
	return short == ""
}

// holdsStem reports whether a head holds the first letters of one of the paper's datasets, as "Reef-Hard" does of ReefViews.
func (l *lexicon) holdsStem(head string) bool {
	const stem = 5
	key := names.Fold(head)
	return names.Coined(head) != strings.Contains(head, "-") && slices.ContainsFunc(l.datasets, func(e *entry) bool {
		full := names.Fold(e.text)
		return len(full) >= stem && names.Coined(e.text) && !strings.Contains(e.text, " ") && strings.Contains(key, full[:stem])
	})
}

// spelledOut returns a metric that is one letter and a variant, such as "N@10", with the paper's one metric of that initial.
// If the text itself writes it so, it stays.
func (l *lexicon) spelledOut(metric string) string {
	if metric == "" || !unicode.IsUpper(rune(metric[0])) || strings.Trim(metric[1:], "@-0123456789L ") != "" {
		return metric
	}
	if e := l.entries[names.Fold(metric)]; e != nil && e.inProse > 0 && metric[0] != 'H' && len(metric) > 1 {
		return metric
	}
	var full string
	for _, stem := range initials[metric[0]] {
		if (l.stems[strings.ToLower(stem)] || l.entries[names.Fold(stem)] != nil) && fitsVariant(stem, metric[1:]) {
			if full != "" {
				return metric
			}
			full = stem
		}
	}
	switch {
	case full == "":
		return metric
	case (full == "BLEU" || full == "ROUGE") && len(metric) > 1:
		return full + "-" + strings.TrimLeft(metric[1:], "@- ")
	}
	if full == "Rank" {
		return full + "-" + strings.TrimLeft(metric[1:], "- ")
	}
	return full + metric[1:]
}

// initials are the metrics that tables write with one letter.
var initials = map[byte][]string{
	'B': {"BLEU"}, 'C': {"CIDEr"}, 'E': {"E-measure"}, 'F': {"F-measure", "F-score"}, 'H': {"Hits"}, 'J': {"Jaccard"},
	'M': {"METEOR", "MAE"}, 'N': {"NDCG"}, 'P': {"Precision"}, 'R': {"Recall", "ROUGE", "Rank"}, 'S': {"SPICE", "S-measure"},
}

func fitsVariant(stem, variant string) bool {
	switch stem {
	case "ROUGE":
		return !strings.Contains(variant, "@")
	case "Rank":
		return strings.ContainsAny(variant, "0123456789") && !strings.Contains(variant, "@")
	case "Hits", "NDCG":
		return strings.Contains(variant, "@")
	case "E-measure", "F-measure", "F-score", "S-measure", "Jaccard", "MAE":
		return variant == ""
	case "Recall", "Precision":
		return variant == "" || variant[0] == '@'
	}
	return true
}

// inFull returns the name that the prose has for a dataset that only tables name, such as "Human3.6M" for "H36M".
func (l *lexicon) inFull(dataset string) string {
	if e := l.entries[names.Fold(dataset)]; e != nil && e.inProse == 0 && !knownDatasets[names.Fold(dataset)] {
		return cmp.Or(l.resembled(dataset), dataset)
	}
	return dataset
}
