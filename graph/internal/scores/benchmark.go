package scores

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/stage"
	"github.com/markergraph/markergraph/internal/vocab"
)

// Benchmark is one contest: a task, a dataset with its version and split, a metric, and conditions.
type Benchmark struct {
	Key, Name           string
	DatasetKey, TaskKey string // of their markers; the task may be unknown
	Metric, MetricID    string // with its variant; the id is the same for all spellings
	Version, Split      string
	LikelySplit         string   // in place of a Split that most of its papers leave unsaid
	Subset              string   // its version, and the conditions that may be a part of the test data
	Conditions          []string // by their usual names
	Setup               int      // from 1, among the benchmarks of one label, which only their baselines or places in a table tell apart
	Direction
	Papers int   // with a score that can be ranked
	First  int   // the papers whose tables put its metric first
	Place  int   // from 1, among those of its dataset
	Scores int64 // a digest of all that its ranking follows from
}

// benchmark makes the group a benchmark. Its siblings are the groups of its core label, and taken counts the dataset's keys so far.
func (g *group) benchmark(d Direction, siblings []*group, taken map[string]int) *Benchmark {
	task, _ := g.usualTask()
	isHidden := func(c vocab.Condition) bool { return c.Detail && !g.shows(c, nameOf(task), siblings) }
	shown := slices.DeleteFunc(slices.Clone(g.conditions), isHidden)
	for i := range shown {
		shown[i] = shown[i].For(nameOf(task))
	}
	isVersion := func(c vocab.Condition) bool { return c.Kind == versionKind }
	b := &Benchmark{
		DatasetKey: g.dataset.Key, TaskKey: keyOf(task), Metric: g.metricName(), MetricID: g.metric.id, Split: g.split, Direction: d,
		Version:    strings.Join(conditionNames(shown, isVersion), " "),
		Conditions: conditionNames(shown, func(c vocab.Condition) bool { return !isVersion(c) }),
		Subset:     strings.Join(conditionNames(shown, func(c vocab.Condition) bool { return isVersion(c) || c.IsPart() }), " "),
	}
	if !g.statesSplit() {
		b.Split, b.LikelySplit = "", g.split
	}
	_, dataset, _ := strings.Cut(g.dataset.Key, ":")
	keyWith := func(metric string) string {
		return dataset + pathOf(slices.Concat([]string{b.Version, nameOf(task), metric, b.Split}, b.Conditions))
	}
	b.Key = keyWith(b.Metric)
	label := b.MetricID + " " + keyWith("") // two setups may spell their metric differently
	b.Setup = max(taken[b.Key], taken[label]) + 1
	taken[b.Key], taken[label] = b.Setup, b.Setup
	remarks := slices.Clone(b.Conditions)
	if b.Setup > 1 {
		b.Key += fmt.Sprint("/setup_", b.Setup) // no label gives a "_"
		remarks = append(remarks, fmt.Sprint("setup ", b.Setup))
	}
	b.Name = strings.Join(strings.Fields(g.dataset.Name+" "+b.Version+" "+b.Split), " ")
	if len(remarks) > 0 {
		b.Name += " (" + strings.Join(remarks, ", ") + ")"
	}
	if b.Name += " by " + b.Metric; task != nil {
		b.Name += ", for " + task.Name
	}
	g.assign(b)
	return b
}

// statesSplit reports whether at least half of the group's papers name its split, or share their numbers with one that does.
func (g *group) statesSplit() bool {
	papers := map[*Paper]bool{}
	for _, c := range g.columns {
		if !c.splitAssumed {
			papers[c.table.paper] = true
		}
	}
	return 2*len(papers) >= len(g.papers)
}

// metricName returns what most columns call the metric.
func (g *group) metricName() string {
	var counts tally.Of[string]
	for _, c := range g.columns {
		if c.metric.name != "" {
			counts.Add(c.metric.name, 1)
		}
	}
	return cmp.Or(tally.Top(counts).Value, g.metric.name)
}

// shows reports whether a detail belongs in the benchmark's name. All its columns must have it. One that goes without saying
// is shown only to tell the benchmark from a larger sibling, and an unknown one only if the task's papers usually state it.
func (g *group) shows(detail vocab.Condition, task string, siblings []*group) bool {
	if detail.Usual {
		return g != siblings[0] && tally.AtLeast(g.stating(detail), statingShare, len(g.papers))
	}
	return (isStated(detail) || detail.IsStatedIn(task)) && !slices.ContainsFunc(g.columns, func(c *column) bool { return !c.has(detail) })
}

// The most parts of a key, and letters of each, which keep it within what an index holds.
const (
	maxKeyParts   = 12
	maxPartLength = 40
)

// pathOf makes of some names a part of a key that a shell takes without quotes: "/long-term-forecasting/mse/horizon-96".
func pathOf(parts []string) (path string) {
	for _, part := range parts[:min(len(parts), maxKeyParts)] {
		words := strings.FieldsFunc(strings.ToLower(part), func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !strings.ContainsRune("@+.", r)
		})
		if len(words) > 0 {
			path += fmt.Sprintf("/%.*s", maxPartLength, strings.Join(words, "-"))
		}
	}
	return path
}

// assign gives the group's scores their benchmark, and that its count of papers and its digest.
func (g *group) assign(b *Benchmark) {
	type printed struct {
		method, marker, value, table                    string
		scale                                           float64
		kind                                            tableKind
		own, headline, doubtful, corrected, implausible bool
		page                                            uint16
	}
	ranked, first := map[*Paper]bool{}, map[*Paper]bool{}
	var sum stage.Digest
	for _, c := range g.columns {
		c.markImplausible(g.metric)
		p, all := c.table.paper, make([]printed, len(c.scores))
		if c.first {
			first[p] = true
		}
		for i, s := range c.scores {
			s.benchmark = b
			if !s.Doubtful && s.Kind == comparison {
				ranked[p] = true
			}
			all[i] = printed{
				p.texts.all[s.Method], keyOf(s.method.marker), p.texts.all[s.Printed], p.texts.all[s.Table], s.Scale, s.Kind,
				s.Own, s.Headline, s.Doubtful, s.corrected, s.implausible, s.Page,
			}
		}
		w, h := p.file.Work, p.file.Header
		sum = stage.Of(sum, w.ID, w.Year, w.ArXiv, h.Hash, h.Extractor, all)
	}
	b.Papers, b.First, b.Scores = len(ranked), len(first), int64(sum)
}
