package vocab

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Direction says which of a metric's values are better.
type Direction int8

// The directions.
const (
	Lower   Direction = -1
	Unknown Direction = 0
	Higher  Direction = 1
)

// Metric is a metric as a paper names it: a line of metrics.txt, and what the paper adds to that.
type Metric struct {
	Base        string // the line's name: "NDCG"
	Variant     string // its cut-off or order: "@10", "-4"
	Qualifier   string // the other words, as written: the "Corals" of "Accuracy (Corals)"
	Split       string // the split that the name holds, as "test accuracy" does
	Family      string // the marker that it counts under: "accuracy" for "top-5 accuracy". For most it is Base.
	Broad       bool   // with any qualifier it is still of its family, as any accuracy is
	AlwaysBroad bool   // even if papers abbreviate that longer name
	Ambiguous   bool   // the spelling, such as "R" or "IS", is this metric only where a metric is expected

	Direction Direction
	Min, Max  float64 // the range of its values, which may be infinite
	Share     bool    // some papers print it as a fraction, and others as a percentage
	Cost      bool    // it measures what a method takes, such as time or parameters

	Spellings []string // of the line

	separator string // before its variant; "" if it takes none
	threshold bool   // its variant is an overlap, so 0.5 and 50 are one
}

// Name returns the usual name, with the variant: "NDCG@10".
func (m Metric) Name() string { return m.Base + m.Variant }

// PlainFamily returns the first spelling of the metric's family that is not ambiguous: "panoptic quality" for PQ.
func (m Metric) PlainFamily() string {
	family, _ := metrics().lookup(m.Family)
	for _, text := range family.Spellings {
		if found, _ := metrics().get(Key(text), text); !found.ambiguous {
			return text
		}
	}
	return m.Family
}

// IDFor is the same for all names of the metric in the tables of a task. In object detection, AP, mAP and box AP are one.
func (m Metric) IDFor(task string) string {
	if t, _ := LookupTask(task); slices.Contains(t.metrics, m.Base) {
		m.Base = t.metrics[0]
	}
	return Key(m.Name())
}

// Task returns the task that the metric's name implies, as "mask AP" does instance segmentation, or "".
func (m Metric) Task() string {
	for _, t := range tasks().all {
		if len(t.metrics) > 0 && t.metrics[0] == m.Base {
			return t.Name
		}
	}
	return ""
}

// InRange reports whether the metric can have a value.
func (m Metric) InRange(value float64) bool { return m.Min <= value && value <= m.Max }

// TakesVariant reports whether a number after the name is part of it, as in "Hits@10" and "BLEU-4".
func (m Metric) TakesVariant() bool { return m.separator != "" }

// percent is the greatest share.
const percent = 100

var metrics = sync.OnceValue(func() *index[Metric] {
	lines := read("metrics.txt", "higher", "lower", "share", "range", "cost", "family", "variant", "threshold", "broad")
	return newIndex(lines, true, metricOf)
})

func metricOf(e entry) Metric {
	m := Metric{
		Base: e.name(), Family: cmp.Or(e.value("family"), e.name()), Broad: e.has("broad"), AlwaysBroad: e.value("broad") == "always",
		Spellings: e.texts(), Max: math.Inf(1),
		Share: e.has("share"), Cost: e.has("cost"), separator: e.value("variant"), threshold: e.has("threshold"),
	}
	switch {
	case e.has("higher"):
		m.Direction = Higher
	case e.has("lower"):
		m.Direction = Lower
	}
	if m.Share {
		m.Max = percent
	}
	if m.threshold {
		m.separator = "@"
	}
	if bounds := e.fields["range"]; len(bounds) > 0 {
		m.Min, m.Max = mustNumber(bounds[0]), mustNumber(bounds[1])
	}
	return m
}

func mustNumber(text string) float64 {
	number, err := strconv.ParseFloat(text, 64)
	if err != nil {
		panic(err)
	}
	return number
}

// Metrics returns the lines of metrics.txt.
func Metrics() []Metric { return slices.Clone(metrics().all) }

var (
	metricFillers = wordSet("metric fillers")
	derivations   = wordSet("derived metrics")
)

// Derives reports whether a word makes another quantity of a metric, as "drop" does in "accuracy drop".
func Derives(word string) bool { return derivations()[Key(word)] }

// ParseMetric reads a metric's name, such as a column's head: "test Acc. (%)", "N@10 ↑", "Dice (liver)". Of a name that it does
// not know, it gives only Split, an open range, and in Qualifier the words without splits and fillers.
func ParseMetric(text string) (m Metric, known bool) {
	words, split := cutSplitWords(text, wordsOf(text))
	for _, tried := range [][]word{words, without(words, metricFillers())} {
		if found, length := metrics().longest(text, tried); length > 0 && length == len(tried) {
			m, known = found.value, true
			m.Ambiguous = found.ambiguous
			break
		}
	}
	if !known {
		m, known = metricAmong(text, words)
	}
	if !known {
		m = Metric{Qualifier: textOf(text, without(words, metricFillers())), Min: math.Inf(-1), Max: math.Inf(1)}
	}
	m.Split = split
	return m, known
}

// metricAmong finds the metric in a name that has other words too. The longest spelling counts, and of two such the last,
// as that is the head of an English phrase. An ambiguous spelling counts only with nothing but a variant beside it.
func metricAmong(text string, words []word) (best Metric, known bool) {
	most := 0
	for at := 0; at < len(words); at++ {
		found, length := metrics().longest(text, words[at:])
		if length == 0 || length < most || glued(words, at) && !words[at-1].isNumber() {
			continue
		}
		m, more := withVariant(found.value, words[at+length:])
		rest := without(slices.Concat(words[:at], words[at+length+more:]), metricFillers())
		if found.ambiguous && len(rest) > 0 || slices.ContainsFunc(rest, func(w word) bool { return derivations()[w.key] }) {
			continue
		}
		m.Qualifier, m.Ambiguous = textOf(text, rest), found.ambiguous
		best, known, most = m, true, length
		at += length + more - 1
	}
	return best, known
}

// withVariant adds the variant with which some words begin, such as "@ 10", "at k" or "@IoU=0.5", and returns how many it took.
func withVariant(m Metric, words []word) (_ Metric, taken int) {
	if !m.TakesVariant() {
		return m, 0
	}
	for i, w := range words {
		switch {
		case w.isNumber():
			m.Variant = m.separator + m.usualNumber(w.key)
			return m, i + 1
		case w.key == "k" || w.key == "n": // a placeholder, unless a number follows
			taken = i + 1
		case w.key != "@" && w.key != "at" && w.key != "iou" && w.key != "tiou":
			return m, taken
		}
	}
	return m, taken
}

func (m Metric) usualNumber(text string) string {
	number, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return text
	}
	if m.threshold && number < 1 {
		number = math.Round(number * percent)
	}
	return strconv.FormatFloat(number, 'f', -1, 64)
}

// FindMetrics returns the metrics that running text names, with their variants.
func FindMetrics(text string) []Match[Metric] {
	return metrics().find(text, func(m Metric, following []word) (Metric, int) {
		// In a sentence, a number after a space is the score: "a BLEU 28.4".
		if len(following) == 0 || following[0].key != "@" && text[following[0].Start-1] == ' ' ||
			strings.ContainsAny(text[following[0].Start-1:following[0].Start], "([,;=") {
			return m, 0
		}
		return withVariant(m, following)
	})
}
