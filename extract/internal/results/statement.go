package results

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/results/grid"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/token"
)

// statement is a sentence in which the authors may give their own scores.
type statement struct {
	text                       string
	methods, datasets, metrics []name
	series                     []series
}

// series is one number in a sentence, or a list such as "71.2% and 80.3%".
type series struct {
	token.Span
	values []grid.Value
}

const listJoint = `(?:,? and |, | ?/ ?)`

var (
	statedNumber = regexp.MustCompile(`(\d+\.\d+)(?: ?[±?] ?\d*\.\d+)?(?: ?%| percent\b| ?dB\b)?`)
	joinsList    = regexp.MustCompile(`^(?: ?\[[\d, ]+\])? ?` + listJoint + `(?:the )?$`)

	// What may stand between a number and its metric, or its dataset.
	toMetricAfter  = regexp.MustCompile(`^ ?\(?((in terms of|in|of|for|at|on|points?|the|test|validation|absolute) ){0,3}$`)
	toMetricBefore = regexp.MustCompile(`^( ?\([\w@ -]+\))?( (score|value)s?)?( (of|to|at|is)| ?[=:])? ?\(?$`)
	toDataset      = regexp.MustCompile(`\b(on|for|in)( [\w-]+){0,3} $`)
)

func (r *reader) statementOf(text string) statement {
	s := statement{text: text}
	for _, n := range r.find(text) {
		switch {
		case n.kind == marker.Method:
			s.methods = append(s.methods, n)
		case n.kind == marker.Dataset && !isForTraining(text, n) && !isForPretraining(text, n.Span):
			s.datasets = append(s.datasets, n)
		case n.kind == marker.Metric && len(r.scoreNames([]string{n.Of(text)}, true)) > 0:
			s.metrics = append(s.metrics, n)
		}
	}
	for _, at := range statedNumber.FindAllStringSubmatchIndex(text, -1) {
		number, err := strconv.ParseFloat(text[at[2]:at[3]], 64)
		if err != nil || s.isInName(at[0]) {
			continue
		}
		v := grid.Value{Number: number, Printed: text[at[2]:at[3]]}
		if last := len(s.series) - 1; last >= 0 && joinsList.MatchString(text[s.series[last].End:at[0]]) {
			s.series[last].End, s.series[last].values = at[1], append(s.series[last].values, v)
		} else {
			s.series = append(s.series, series{Span: token.Span{Start: at[0], End: at[1]}, values: []grid.Value{v}})
		}
	}
	return s
}

func (s statement) isInName(at int) bool {
	holds := func(n name) bool { return n.Start < at && at < n.End }
	return slices.ContainsFunc(s.datasets, holds) || slices.ContainsFunc(s.metrics, holds) || slices.ContainsFunc(s.methods, holds)
}

// listAt returns the names that are listed with the ith, from it on.
func (s statement) listAt(all []name, i int) []name {
	end := i + 1
	for end < len(all) && joinsList.MatchString(s.text[all[end-1].End:all[end].Start]) {
		end++
	}
	return all[i:end]
}

// listUpTo returns the names that are listed with the ith, up to it.
func (s statement) listUpTo(all []name, i int) []name {
	start := i
	for start > 0 && joinsList.MatchString(s.text[all[start-1].End:all[start].Start]) {
		start--
	}
	return all[start : i+1]
}

// metricsBeside returns the metrics that stand directly before or after some numbers.
func (s statement) metricsBeside(numbers series) []name {
	for i, n := range s.metrics {
		switch {
		case n.End+len(" ") < numbers.Start && toMetricBefore.MatchString(s.text[n.End:numbers.Start]):
			return s.listUpTo(s.metrics, i)
		case n.Start >= numbers.End && toMetricAfter.MatchString(s.text[numbers.End:n.Start]):
			list := s.listAt(s.metrics, i)
			return list[:min(len(list), len(numbers.values))]
		}
	}
	return nil
}

// datasetsFor returns the datasets of the ith series: those that follow it after "on", or else the last before it.
func (s statement) datasetsFor(i int) []name {
	numbers := s.series[i]
	next := slices.IndexFunc(s.datasets, func(n name) bool { return n.Start >= numbers.End })
	if next >= 0 {
		between := s.text[numbers.End:s.datasets[next].Start]
		isNear := i+1 == len(s.series) || s.datasets[next].Start < s.series[i+1].Start
		if toDataset.MatchString(between) && (isNear || next == 0) && (next == 0 || !strings.ContainsAny(between, ",;)")) {
			return s.listAt(s.datasets, next)
		}
	} else {
		next = len(s.datasets)
	}
	if next == 0 {
		return s.datasets[:min(1, len(s.datasets))]
	}
	if last := s.datasets[next-1]; i > 0 && last.Start > s.series[i-1].End && last.Start < s.series[i-1].End+len(" accuracy on the ") {
		return nil // it is that of the numbers before
	}
	return s.listUpTo(s.datasets, next-1)
}
