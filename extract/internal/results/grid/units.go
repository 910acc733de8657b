package grid

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/markergraph/markergraph/internal/text/token"
)

// unit is a few words of a header that surely belong to one head.
type unit struct {
	Label
	Sense
}

// unitsOf cuts words into the smallest possible heads: a known name or a word, with the variant, brackets and signs after it.
func unitsOf(words []word, v Vocabulary) (units []unit) {
	texts := make([]string, len(words))
	for i, w := range words {
		texts[i] = w.text
	}
	for from := 0; from < len(words); {
		to := from + max(1, v.NameLength(texts[from:]))
		isMetric := v.Sense(strings.Join(texts[from:to], " ")) == Metric
		for open := 0; to < len(words); to++ {
			before := texts[to-1]
			open += strings.Count(before, "(") + strings.Count(before, "[") - strings.Count(before, ")") - strings.Count(before, "]")
			if open <= 0 && !clings(before, texts[to]) && (!isMetric || !isSubscript(texts[from], before, texts[to])) {
				break
			}
		}
		l := labelOfWords(words[from:to])
		units, from = append(units, unit{Label: l, Sense: v.Sense(l.Text)}), to
	}
	return units
}

// clings reports whether a word belongs to the one before it.
func clings(before, next string) bool {
	leadsOn := before == "#" || before != "" && strings.ContainsAny(before[len(before)-1:], "@/&=<>+")
	isSign := strings.Trim(next, marks+"%") == "" && next != "#"
	return leadsOn && !strings.HasSuffix(before, "++") || isSign || strings.IndexAny(next, "([/&=<>") == 0 || next == "@" || next == "+" ||
		strings.HasPrefix(next, "@") && !strings.Contains(before, "@")
}

// isSubscript reports whether a word was set low or high after a metric, as in "AP 50", "AP S" and "F 1".
func isSubscript(metric, before, next string) bool {
	next = strings.Trim(next, marks)
	if next == "" || digitsLength(before[max(len(before)-1, 0):]) > 0 {
		return false
	}
	if strings.Trim(next, "0123456789.:") == "" {
		return true
	}
	switch strings.ToLower(next) {
	case "s", "m", "l", "b", "r", "bb", "box", "bbox", "mask", "mk", "3d", "bev", "th", "st":
		return strings.HasSuffix(metric, "AP") || metric == "AR" || metric == "PQ"
	}
	return false
}

// A joiner reports whether two units may be one head.
type joiner func(before, next unit) bool

// joiners are tried in all combinations, the fewest first, until a header has as many heads as columns.
var joiners = []joiner{
	func(_, next unit) bool { // "Training time"
		first, _ := utf8.DecodeRuneInString(next.Text)
		return unicode.IsLower(first) && next.Sense != Metric && next.Sense != Name && next.Sense != Split
	},
	func(before, next unit) bool { return next.Sense == Metric && metricKinds[strings.ToLower(before.Text)] }, // "Class mIoU"
	func(before, next unit) bool { return before.Sense == Split && next.Sense == Metric },                     // "dev ppl"
	func(before, next unit) bool { return next.Sense == Split && before.Sense != Split },                      // "PQ test", "COCO val"
	func(before, next unit) bool {
		return (before.Sense == Unknown || before.Text == "Batch") && next.Sense == Cost
	}, // "Input Size"
	func(before, next unit) bool { return before.Sense == Unknown && digitsLength(next.Text) > 0 },       // "Task 1"
	func(before, next unit) bool { return before.Sense == Name && next.Sense == Metric },                 // "ImageNet Top-1"
	func(before, next unit) bool { return strings.EqualFold(before.Text, "our") && next.Sense != Split }, // "Our Model"
}

var metricKinds = token.Set("class category instance global box mask entity relation frame video clean robust")

// joinings returns the ways to make heads of units, those with the fewest kinds of join first.
func joinings(units []unit) [][]unit {
	all := [][]unit{units}
	for _, joins := range joiners {
		for _, before := range all {
			if after := joined(before, joins); len(after) < len(before) {
				all = append(all, after)
			}
		}
	}
	return all
}

func joined(units []unit, joins joiner) (heads []unit) {
	for i, u := range units {
		if i == 0 || !joins(units[i-1], u) {
			heads = append(heads, u)
			continue
		}
		last := &heads[len(heads)-1]
		last.Label = last.join(u.Label)
		if last.Sense == Unknown || u.Sense == Metric {
			last.Sense = u.Sense
		}
	}
	return heads
}

func joinUnits(units []unit) (all unit) {
	for _, u := range units {
		all.Label = all.join(u.Label)
	}
	return all
}

func countSense(units []unit, s Sense) (n int) {
	for _, u := range units {
		if u.Sense == s {
			n++
		}
	}
	return n
}

// period returns after how many units the same ones recur, or their number if they do not.
func period(units []unit) int {
	for p := 1; 2*p <= len(units); p++ {
		recurs := len(units)%p == 0
		for i := p; recurs && i < len(units); i++ {
			recurs = strings.Trim(units[i].Text, marks) == strings.Trim(units[i-p].Text, marks)
		}
		if recurs {
			return p
		}
	}
	return len(units)
}
