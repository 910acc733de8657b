// Package scores settles what each score is, once: its method, its markers, its scale, and the benchmark that it belongs to.
//
// A Collector takes a summary of each file's results (summary.go). Link applies the user's corrections (edit.go), reads what the
// tables say of each score (label.go), and parts each table into columns, whose scores are of one contest (columns.go). For each
// dataset it finds each metric's direction and scale (direction.go, scale.go), and joins columns into benchmarks by the numbers
// that they share (baselines.go) and by their labels (benchmarks.go, strays.go). It doubts a score whose method's name is
// cut or fused (misnamed.go), or is not the one under which other papers print its numbers (aliases.go).
//
// It knows no database, and its result depends on the set of files alone.
package scores

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	parallel "github.com/sourcegraph/conc/iter"

	"github.com/markergraph/markergraph/graph/internal/corrections"
	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/vocab"
)

// Result is the scores of a corpus.
type Result struct {
	Benchmarks []*Benchmark // by key
	Papers     map[*works.Work]*Paper
}

// Link settles the scores, and empties the collector. It may add tasks to the markers.
func (c *Collector) Link(all []*works.Work, named *markers.Result, fixes corrections.File) Result {
	l, papers := c.correct(all, named, fixes)
	result := Result{Papers: make(map[*works.Work]*Paper, len(papers))}
	for _, p := range papers {
		result.Papers[p.file.Work] = p
		l.label(p)
	}
	result.Benchmarks = benchmarksOn(papers, func(*markers.Marker) bool { return true })
	slices.SortFunc(result.Benchmarks, benchmarksByKey)
	return result
}

// correct returns the papers in use, by id, with the corrections applied. It empties the collector.
func (c *Collector) correct(all []*works.Work, named *markers.Result, fixes corrections.File) (*labeller, []*Paper) {
	papers := slices.DeleteFunc(slices.Collect(maps.Values(c.papers)), func(p *Paper) bool { return !p.file.InUse() })
	slices.SortFunc(papers, func(a, b *Paper) int { return works.ByID(a.file.Work, b.file.Work) })
	l := &labeller{texts: c.texts, markers: named, methods: map[text]methodName{}}
	*c = Collector{}

	e := editor{labeller: l, works: all, papers: papers}
	fixes.Apply(e.editTable, corrections.Table)
	fixes.Apply(e.editScore, corrections.Score)
	for _, p := range papers {
		p.noteEdits()
	}
	return l, papers
}

// benchmarksOn takes labelled papers, and settles their scores on some datasets. What it finds for one dataset depends on no other.
func benchmarksOn(papers []*Paper, wanted func(dataset *markers.Marker) bool) []*Benchmark {
	dropCopies(papers)
	byDataset := map[*markers.Marker][]*column{}
	for _, p := range papers {
		for _, c := range p.columns() {
			if wanted(c.dataset) {
				byDataset[c.dataset] = append(byDataset[c.dataset], c)
			}
		}
	}
	found := parallel.Map(slices.Collect(maps.Values(byDataset)), func(columns *[]*column) []*Benchmark { return benchmarksOf(*columns) })
	return slices.Concat(found...)
}

func benchmarksByKey(a, b *Benchmark) int { return cmp.Compare(a.Key, b.Key) }

// Score is a number in one of a paper's tables. Its texts are as the paper prints them, and empty where it never says.
type Score struct {
	Result                  int // its index among the file's results
	Method, Dataset, Metric string
	Setting                 string // with what the dataset's name says of it
	Value                   float64
	Printed                 string
	Table                   string
	Page                    int
	Direction               vocab.Direction // what an arrow or the caption says
	Own, Headline           bool

	MethodKey, DatasetKey, MetricKey string // of their markers; only the dataset is sure to have one
	DatasetName                      string // of its marker
	MethodID                         string // the same for the spellings of one method in one size; "" for "Ours"
	Benchmark                        string // its key; "" without a metric
	Scaled                           float64
	Decimals                         int    // of Scaled
	TableKind                        string // extract.Comparison, Ablation or Breakdown
	Doubtful                         bool   // its method, dataset or metric is unknown or not sure
	Implausible                      bool   // its metric cannot have the value
	Yardstick                        bool   // its row is such as "Human" or "Oracle"
	Corrected, Checked               bool
	Address                          string // by which a correction names it
}

// Scores yields the paper's scores on datasets that have a marker, in the order of its results. The paper may be nil.
func (p *Paper) Scores() iter.Seq[Score] { return p.yieldScores((*Paper).addresses) }

// Unaddressed is like Scores without their addresses, which take most of its time, and follow from the file alone.
func (p *Paper) Unaddressed() iter.Seq[Score] {
	return p.yieldScores(func(p *Paper) []string { return make([]string, len(p.scores)) })
}

func (p *Paper) yieldScores(addressesOf func(*Paper) []string) iter.Seq[Score] {
	return func(yield func(Score) bool) {
		if p == nil {
			return
		}
		addresses := addressesOf(p)
		for i := range p.scores {
			if s := &p.scores[i]; s.inGraph() && !yield(p.score(i, addresses[i])) {
				return
			}
		}
	}
}

func (p *Paper) score(i int, address string) Score {
	s, texts := &p.scores[i], p.texts.all
	out := Score{
		Result: i, Method: texts[s.Method], Dataset: texts[s.Dataset], Metric: texts[s.Metric], Setting: s.head.setting,
		Value: s.Value, Printed: texts[s.Printed], Table: texts[s.Table], Page: int(s.Page), Direction: s.Direction,
		Own: s.Own, Headline: s.Headline, MethodKey: keyOf(s.method.marker), DatasetKey: s.head.dataset.Key, MetricKey: keyOf(s.head.marker),
		DatasetName: s.head.dataset.Name, MethodID: s.method.id, Scaled: s.scaled(), Decimals: s.decimals(p.texts), TableKind: s.Kind.String(),
		Doubtful: s.Doubtful, Implausible: s.implausible, Yardstick: s.method.yardstick, Corrected: s.corrected, Checked: s.checked,
		Address: address,
	}
	if s.benchmark != nil {
		out.Benchmark = s.benchmark.Key
	}
	return out
}

func keyOf(m *markers.Marker) string {
	if m == nil {
		return ""
	}
	return m.Key
}

// Count returns at least as many as Scores yields. The paper may be nil.
func (p *Paper) Count() int {
	if p == nil {
		return 0
	}
	return len(p.scores)
}

// Tasks returns the keys of the tasks that the paper addresses, the main one first. The paper may be nil.
func (p *Paper) Tasks() (keys []string) {
	if p != nil {
		for _, task := range p.tasks {
			keys = append(keys, task.Key)
		}
	}
	return keys
}
