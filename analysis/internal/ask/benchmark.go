package ask

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/standing"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/vocab"
)

// Benchmark is one contest: a task, a dataset with its version and split, a metric, and conditions. What is unknown is empty.
type Benchmark struct {
	Key, Name           string
	Task, TaskKey       string
	Dataset, DatasetKey string
	Version, Split      string
	LikelySplit         string // in place of a Split that most of its papers leave unsaid
	Subset              string // its version, and the conditions that may be a part of the test data
	Metric, MetricID    string
	Conditions          []string
	Setup               int // from 1, among those that only their numbers tell apart
	Lower               bool
	Basis               string // for that direction
	Papers              int    // with a score that can be ranked
	First               int    // the papers whose tables put its metric first
}

// SortBenchmarks puts first the benchmark that most papers share.
func SortBenchmarks(all []Benchmark) {
	standing.Sort(all, func(b Benchmark) standing.Benchmark {
		return standing.Benchmark{
			Key: b.Key, Dataset: b.Dataset, DatasetKey: b.DatasetKey, Task: b.Task, Version: b.Version, Split: b.Split,
			Metric: b.Metric, Conditions: b.Conditions, Setup: b.Setup, Papers: b.Papers, First: b.First,
		}
	})
}

// Ranking says what a leaderboard shows. Among the benchmarks that fit, it shows the one that most papers share.
type Ranking struct {
	Metric    string
	Task      string   // or a broader one
	Where     []string // conditions, such as "96" or "5-shot"
	Subset    string   // a version or a part of the dataset, such as "2.0" or "STEM"; also "main" or "all"
	Split     string   // such as "test" or "dev"; also "unstated" or "all"
	Benchmark string   // its key
	Own       bool     // only the numbers that papers give for their own methods
	All       bool     // also the scores that are not ranked: ablations, breakdowns, doubtful ones, and a method's other numbers
	ByYear    bool     // only the best so far, in each year in which it got better
}

// The values of Ranking's Subset and Split that name no single part.
const (
	allParts   = "all"
	mainSubset = "main"
	noSplit    = "unstated"
)

// facet is one of the things that a Ranking asks of a benchmark.
type facet struct {
	name, asked string
	fits        func(Benchmark) bool
	of          func(Benchmark) string // what a benchmark has in its place
}

func (how Ranking) facets() []facet {
	metric, known := vocab.ParseMetric(how.Metric)
	all := []facet{
		{"key", how.Benchmark, func(b Benchmark) bool { return strings.EqualFold(b.Key, how.Benchmark) },
			func(b Benchmark) string { return b.Key }},
		{"metric", how.Metric, func(b Benchmark) bool {
			return known && metric.IDFor(b.Task) == b.MetricID && b.has(metric.Qualifier) ||
				!known && (vocab.Key(metric.Qualifier) == b.MetricID || vocab.Key(metric.Qualifier) == vocab.Key(b.Metric))
		}, func(b Benchmark) string { return b.Metric }},
		{"task", how.Task, func(b Benchmark) bool { return b.IsFor(how.Task) }, func(b Benchmark) string { return cmp.Or(b.Task, "unknown") }},
		{"split", cmp.Or(how.Split, metric.Split), func(b Benchmark) bool { return b.onSplit(cmp.Or(how.Split, metric.Split)) },
			func(b Benchmark) string { return cmp.Or(b.Split, noSplit) }},
		{"subset", how.Subset, func(b Benchmark) bool { return b.onSubset(how.Subset) },
			func(b Benchmark) string { return cmp.Or(b.Subset, mainSubset) }},
	}
	for _, condition := range how.Where {
		all = append(all, facet{"condition", condition, func(b Benchmark) bool { return b.has(condition) }, func(b Benchmark) string {
			return cmp.Or(strings.Join(b.Conditions, " "), "none")
		}})
	}
	return slices.DeleteFunc(all, func(f facet) bool { return f.asked == "" })
}

// Choose returns those of a dataset's benchmarks that fit, in their order. If none does, the error says what there is.
func (how Ranking) Choose(all []Benchmark) ([]Benchmark, error) {
	narrowed := ""
	for _, f := range how.facets() {
		fitting := slices.DeleteFunc(slices.Clone(all), func(b Benchmark) bool { return !f.fits(b) })
		if len(fitting) == 0 && len(all) > 0 {
			others := listValues(all, f.of)
			return nil, fmt.Errorf("no score on %s%s has the %s %q; there are %s", all[0].Dataset, narrowed, f.name, f.asked, others)
		}
		all, narrowed = fitting, fmt.Sprintf("%s with the %s %s", narrowed, f.name, f.asked)
	}
	return all, nil
}

// listValues lists what some sorted benchmarks have for a facet, each with the papers of its first.
func listValues(all []Benchmark, of func(Benchmark) string) string {
	var listed []string
	seen := map[string]bool{}
	for _, b := range all {
		if value := of(b); !seen[value] {
			seen[value], listed = true, append(listed, withPapers(value, b.Papers))
		}
	}
	return listFew(listed, ", ")
}

func withPapers(name string, papers int) string {
	return fmt.Sprintf("%s (%s)", name, table.Count(papers, "paper"))
}

// maxListed keeps a list to a few lines.
const maxListed = 10

func listFew(all []string, separator string) string {
	if more := len(all) - maxListed; more > 0 {
		all = append(all[:maxListed:maxListed], fmt.Sprintf("and %d more", more))
	}
	return strings.Join(all, separator)
}

// IsFor reports whether the benchmark's task is a user's, lies under it, or ends in its words.
func (b Benchmark) IsFor(task string) bool {
	own, _ := vocab.LookupTask(b.Task)
	wanted, common := vocab.LookupTask(task)
	return common && own.Within(wanted.Name) || b.Task != "" && strings.HasSuffix(names.Fold(b.Task), names.Fold(task))
}

func (b Benchmark) onSplit(typed string) bool {
	usual, _ := vocab.ParseSplit(typed)
	key := vocab.Key(cmp.Or(usual, typed))
	return key == allParts || key == vocab.Key(cmp.Or(b.Split, noSplit)) || b.LikelySplit != "" && key == vocab.Key(b.LikelySplit)
}

func (b Benchmark) onSubset(typed string) bool {
	key := vocab.Key(typed)
	return key == allParts || key == vocab.Key(cmp.Or(b.Subset, mainSubset)) || key != mainSubset && b.has(typed)
}

// has reports whether the benchmark has all conditions that a user's text holds. Its version counts as one.
func (b Benchmark) has(typed string) bool {
	if b.Version != "" && vocab.EditionKey(typed) == vocab.EditionKey(b.Version) {
		return true
	}
	var own []vocab.Condition
	for _, name := range b.Conditions {
		own = append(own, vocab.ParseCondition(name).For(b.Task))
	}
	return !slices.ContainsFunc(vocab.ParseConditions(typed), func(c vocab.Condition) bool {
		c = c.For(b.Task)
		if c.Usual && !slices.ContainsFunc(own, func(o vocab.Condition) bool { return o.Kind == c.Kind }) { // it goes without saying
			return false
		}
		return !slices.ContainsFunc(own, func(o vocab.Condition) bool { return o.Key == c.Key })
	})
}

// mixedWith returns the benchmarks that differ from one only in what the Ranking asks for all of.
func (how Ranking) mixedWith(chosen Benchmark, fitting []Benchmark) []Benchmark {
	anySplit, anySubset := strings.EqualFold(how.Split, allParts), strings.EqualFold(how.Subset, allParts)
	return slices.DeleteFunc(slices.Clone(fitting), func(b Benchmark) bool {
		sameSubset := b.Version == chosen.Version && slices.Equal(b.Conditions, chosen.Conditions)
		return b.MetricID != chosen.MetricID || b.Task != chosen.Task || b.Setup != chosen.Setup ||
			!anySplit && b.Split != chosen.Split || !anySubset && !sameSubset
	})
}
