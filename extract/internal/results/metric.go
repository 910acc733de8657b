package results

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/extract/internal/results/grid"
	"github.com/markergraph/markergraph/internal/text/names"
)

// withKindFirst returns "box AP" for a head that sets "box" high or low after "AP".
func withKindFirst(metric string) string {
	if !strings.Contains(metric, "AP") {
		return metric
	}
	m := kindOfAP.FindStringSubmatch(metric)
	switch {
	case m == nil:
		return metric
	case m[2][0] == 'b':
		return "box " + m[1] + m[3]
	}
	return "mask " + m[1] + m[3]
}

var kindOfAP = regexp.MustCompile(`^(m?AP) ?(b|bb|b?box|mk|mask) ?(50|75|[SML])?$`)

// inWords spells out "P" and "R" where both are heads.
func (f *facet) inWords(head string) string {
	has := func(text string) bool {
		return slices.ContainsFunc(f.labels, func(l grid.Label) bool { return l.Text == text })
	}
	switch {
	case head == "P" && has("R"):
		return "Precision"
	case head == "R" && has("P"):
		return "Recall"
	}
	return head
}

// isThreshold reports whether a head is like the "0.5" of mAP@0.5.
func isThreshold(text string) bool { return strings.HasPrefix(text, "0.") && len(text) <= len("0.75") }

// hasThresholds reports whether "0.5" is among several thresholds, as it is when overlaps head the columns.
func (f *facet) hasThresholds() bool {
	return !f.ofRows && f.hasAverage && slices.ContainsFunc(f.labels, func(l grid.Label) bool { return l.Text == "0.5" })
}

// metricOfParts returns "IoU" for the classes beside a column of "mIoU".
func (f *facet) metricOfParts() string {
	if len(f.metricNames) == 0 {
		return ""
	}
	for _, mean := range []string{"m", "mean ", "Mean "} {
		if metric, found := strings.CutPrefix(f.metricNames[0], mean); found && metricWords[names.Fold(metric)] {
			return metric
		}
	}
	return ""
}

// addMetric joins the metrics of stacked heads, such as "Accuracy" over "Top-1".
func (m *meaning) addMetric(lower string) {
	upper := m.metric
	switch {
	case upper == "" || strings.Contains(names.Fold(lower), names.Fold(upper)):
		m.metric = lower
	case isTop(names.Fold(lower)):
		m.metric = lower + " " + upper
	case metricLength(lower, wordsOf(lower)) > 0:
		m.metric = lower
		m.addSetting("", upper)
	default:
		m.metric = upper + " " + lower
	}
}

// isVariant reports whether a lower head only completes a metric: "@10", "5", "K=20" or "L".
func isVariant(text string) bool {
	text = strings.TrimLeft(text, "@kKnN= ")
	return text == "L" || text != "" && strings.Trim(text, "0123456789.") == ""
}

// hasPlaceholder reports whether a metric ends as "Recall@K" does.
func hasPlaceholder(metric string) bool {
	_, after, found := strings.Cut(metric, "@")
	return found && strings.Trim(after, " kKnN") == ""
}

// fullMetric returns the metric with its variant, and with the class or subset that the score is limited to.
func (m meaning) fullMetric() string {
	metric, variant := withoutTail(m.metric), strings.TrimLeft(m.variant, "@kKnN= ")
	switch {
	case metric == "":
		return ""
	case variant == "":
	case hasPlaceholder(metric):
		metric = metric[:strings.Index(metric, "@")+1] + variant
	case strings.HasSuffix(metric, "ROUGE") || strings.HasSuffix(metric, "BLEU"):
		metric += "-" + variant
	case strings.Contains(m.variant, "@") || takesCutoff.MatchString(metric):
		metric += "@" + variant
	default:
		metric += " " + variant
	}
	if len(metric) == 1 && !strings.Contains("PRFJ", metric) { // a letter that the paper does not explain
		return ""
	}
	if m.part != "" && m.part != metric && (m.part != "category" || strings.Contains(names.Fold(metric), "iou")) {
		metric += " (" + m.part + ")"
	}
	return metric
}

// withoutTail returns "pass@1" for "pass@1 rate".
func withoutTail(metric string) string {
	name, tail, _ := strings.Cut(metric, " ")
	if key := names.Fold(tail); strings.Contains(name, "@") && (metricTails[key] || key == "acc" || key == "accuracy") {
		return name
	}
	return metric
}

var takesCutoff = regexp.MustCompile(`(?i)\b(hits?|hr|recall|precision|ndcg|m?ap|pass|rank|cmc)$`)

// forValue picks the share of one of a cell's n values from heads such as "PSNR/SSIM" or "dev/test". It is false if none has n parts.
func (m meaning) forValue(i, n int) (_ meaning, told bool) {
	if parts := strings.Split(m.metric, "/"); len(parts) == n {
		m.metric, m.lower, told = completed(parts, i), nil, true
		if gains[names.Fold(m.metric)] {
			return m, false
		}
	}
	for s, setting := range m.settings {
		if parts := strings.Split(setting, "/"); len(parts) == n {
			m.settings = slices.Clone(m.settings)
			m.settings[s] = tidy(parts[i])
			return m, !gains[names.Fold(parts[i])]
		}
	}
	return m, told
}

// completed returns one part of "Hits@1/3/10" with the name that only the first has.
func completed(parts []string, i int) string {
	part := tidy(parts[i])
	if at := strings.LastIndexAny(parts[0], "@-"); i > 0 && at > 0 && part != "" && (part == "L" || unicode.IsDigit(rune(part[0]))) {
		return strings.TrimSpace(parts[0][:at+1]) + part
	}
	return part
}
