package board

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

// Spelling is one way in which papers print a metric.
type Spelling struct {
	Printed string
	Key     string   // of its marker, if it has one
	Papers  []string // their ids
	Scores  int
}

// Spellings returns how some papers print the metrics of the scores that have a method, as ask/score_metrics does for the graph.
func Spellings(papers []Paper) (all []Spelling) {
	places := map[string]int{}
	for _, p := range papers {
		for _, score := range p.Scores {
			if score.Method == "" || score.Metric == "" {
				continue
			}
			if _, seen := places[score.Metric]; !seen {
				places[score.Metric], all = len(all), append(all, Spelling{Printed: score.Metric})
			}
			s := &all[places[score.Metric]]
			if s.Scores++; len(s.Papers) == 0 || s.Papers[len(s.Papers)-1] != p.ID {
				s.Papers = append(s.Papers, p.ID)
			}
			if s.Key == "" || score.MetricKey != "" && score.MetricKey < s.Key {
				s.Key = score.MetricKey
			}
		}
	}
	return all
}

// Metric is the spellings whose scores can be compared. It is narrower than a marker: Hits@1 and Hits@10 are two.
type Metric struct {
	Name           string   // the spelling that most papers print
	Spellings      []string // all of them
	Papers, Scores int

	words []string // of its name, each in its usual form
}

// Metrics gathers spellings into metrics, and returns the one that most papers report first.
func Metrics(spellings []Spelling) []Metric {
	spellings = slices.Clone(spellings)
	slices.SortFunc(spellings, func(a, b Spelling) int {
		return cmp.Or(len(b.Papers)-len(a.Papers), b.Scores-a.Scores, cmp.Compare(a.Printed, b.Printed))
	})
	var metrics []Metric
	var papers []map[string]bool
	places, short := map[string]int{}, abbreviations(spellings)
	for _, s := range spellings {
		words := usualWords(s.Printed)
		key := strings.Join(words, "")
		key = cmp.Or(short[key], key)
		if key == "" {
			continue
		}
		if _, found := places[key]; !found {
			places[key] = len(metrics)
			metrics = append(metrics, Metric{Name: s.Printed, words: words})
			papers = append(papers, map[string]bool{})
		}
		at := places[key]
		for _, id := range s.Papers {
			papers[at][id] = true
		}
		m := &metrics[at]
		m.Spellings, m.Papers, m.Scores = append(m.Spellings, s.Printed), len(papers[at]), m.Scores+s.Scores
	}
	slices.SortStableFunc(metrics, func(a, b Metric) int { return cmp.Or(b.Papers-a.Papers, b.Scores-a.Scores) })
	return metrics
}

// Narrow returns the papers that score a method by this metric, with copies of only those scores.
func (m Metric) Narrow(papers []Paper) (kept []Paper) {
	for _, p := range papers {
		var scores []Score
		for i := range p.Scores {
			if s := &p.Scores[i]; s.Method != "" && slices.Contains(m.Spellings, s.Metric) {
				scores = append(scores, *s)
			}
		}
		if p.Scores = scores; len(scores) > 0 {
			kept = append(kept, p)
		}
	}
	return kept
}

// Is reports whether a user's name for a metric means this one.
func (m Metric) Is(name string) bool {
	key := variant(name)
	return slices.ContainsFunc(m.Spellings, func(s string) bool { return variant(s) == key })
}

func variant(printed string) string { return strings.Join(usualWords(printed), "") }

// abbreviations gives the variant of each long form, as "word error rate", that of its initials, if both have one marker.
func abbreviations(spellings []Spelling) map[string]string {
	type named struct{ marker, variant string }
	printed := map[named]bool{}
	for _, s := range spellings {
		printed[named{s.Key, variant(s.Printed)}] = true
	}
	short := map[string]string{}
	for _, s := range spellings {
		words, initials := names.Words(s.Printed), ""
		for _, word := range words {
			initials += word[:1]
		}
		if len(words) > 1 && s.Key != "" && printed[named{s.Key, initials}] && !strings.ContainsAny(s.Printed, "0123456789") {
			short[variant(s.Printed)] = initials
		}
	}
	return short
}

var (
	// splitWord matches the split in a metric's name, as in "test accuracy". It is a setting.
	splitWord = regexp.MustCompile(`(?i)\b(test|dev|development|val|valid|validation)\b`)
	// metricWord matches a word, a number, or the @ before a cut-off.
	metricWord = regexp.MustCompile(`\pL+|\d*\.\d+|\d+|@`)
	// idleWords tell no two metrics apart.
	idleWords = token.Set("score scores value metric the set in on of percent percentage overall filtered filter")
)

// rewrites bring the usual spellings of one metric to one form. They are applied in turn, to its words with spaces between.
var rewrites = []struct {
	pattern *regexp.Regexp
	usual   string
}{
	{regexp.MustCompile(`\bat (\d)`), "@ $1"},
	{regexp.MustCompile(`\b(acc|accu|accuracies)\b`), "accuracy"},
	{regexp.MustCompile(`\b(err|errors?)( rates?)?\b`), "error"},
	{regexp.MustCompile(`\b(?:classification|answer) (accuracy|error)\b`), "$1"},
	{regexp.MustCompile(`^(accuracy|error) (?:@|top) (\d+)$`), "top $2 $1"},
	{regexp.MustCompile(`^top (\d+)$`), "top $1 accuracy"},
	{regexp.MustCompile(`^top 1 (accuracy|error)$`), "$1"},
	{regexp.MustCompile(`^(pass @ \d+) accuracy$`), "$1"},
	{regexp.MustCompile(`^(h|hr|hits?( rate| ratio)?) (@ )?(\d+)$`), "hits @ $4"},
	{regexp.MustCompile(`^r @`), "recall @"},
	{regexp.MustCompile(`^prec\b`), "precision"},
	{regexp.MustCompile(`^p @`), "precision @"},
	{regexp.MustCompile(`\bf( 1)?( measure)?$|\bfscore\b`), "f 1"},
	{regexp.MustCompile(`^exact( match)?( accuracy)?$`), "em"},
	{regexp.MustCompile(`\bintersection over union\b`), "iou"},
	{regexp.MustCompile(`^(mean|m) iou$`), "miou"},
	{regexp.MustCompile(`^mean reciprocal rank$`), "mrr"},
	{regexp.MustCompile(`^mean rank$`), "mr"},
	{regexp.MustCompile(`^ppl$`), "perplexity"},
	{regexp.MustCompile(`^(auroc|auc roc|roc auc)$`), "auc"},
	{regexp.MustCompile(`^(r|rg) ([12l])$`), "rouge $2"},
}

// usualWords returns the words of a metric's name, without arrows, units and splits.
func usualWords(printed string) []string {
	words := metricWord.FindAllString(strings.ToLower(splitWord.ReplaceAllString(printed, "")), -1)
	phrase := strings.Join(slices.DeleteFunc(words, func(word string) bool { return idleWords[word] }), " ")
	for _, r := range rewrites {
		phrase = r.pattern.ReplaceAllString(phrase, r.usual)
	}
	return strings.Fields(phrase)
}

// withSplitOf adds to a setting the split that a metric's name holds.
func withSplitOf(metric, setting string) string {
	split := strings.ToLower(splitWord.FindString(metric))
	if split == "" || strings.Contains(strings.ToLower(setting), split) {
		return setting
	}
	return strings.TrimSuffix(split+", "+setting, ", ")
}

// The words that show which way a metric goes, and whether it is a share. A word of lowerWords outweighs the others: "F1 error".
var (
	lowerWords = token.Set(`error loss logloss perplexity distance time latency mr wer cer ter eer der mae mse rmse rmsle mape smape nme
		epe ade fde mpjpe fid kid fvd lpips niqe nll bpc bpd ece hd assd rel absrel fpr`)
	shareWords  = token.Set("accuracy f em iou miou ap map auc precision recall hits pass mrr ndcg bleu rouge meteor dice dsc ssim success pq")
	higherWords = token.Set("psnr cider spice reward return fps throughput correlation pearson spearman win")
)

func (m Metric) has(set map[string]bool) bool {
	return slices.ContainsFunc(m.words, func(word string) bool { return set[word] })
}

// isShare reports whether the metric's values lie between 0 and 1, or 0 and 100.
func (m Metric) isShare() bool { return m.has(shareWords) && !m.has(lowerWords) }
