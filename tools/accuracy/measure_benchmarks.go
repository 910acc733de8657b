package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/segmentio/encoding/json"

	"github.com/markergraph/markergraph/tools/labels"
)

func init() {
	register(measure{
		name: "benchmarks", about: "pairs of one table's scores, rightly in one benchmark or rightly apart (model-labelled)",
		run: func(ctx context.Context, l *lab, r *report) error {
			return r.eachPart(func(r partReport) error { return measureBenchmarks(ctx, l, r) })
		},
	})
}

// contestant is a score that was found, with the conditions of its label and the benchmark that the graph gives it.
type contestant struct {
	group      string // its table, dataset and metric
	conditions string
	benchmark  string
}

// scorePlace tells a score from all others.
type scorePlace struct {
	File   string
	Result int
}

func measureBenchmarks(ctx context.Context, l *lab, r partReport) error {
	labelled, names, err := untrainedLabels(r)
	if err != nil {
		return err
	}
	gold, err := l.recentTable(r, "gold/recent-cells.csv", append(cellColumns, "condition", "table")...)
	if err != nil {
		return err
	}
	read, benchmarks, err := l.recentBenchmarks(ctx, r, append(names, papersOf(gold)...))
	if err != nil {
		return err
	}
	var ofTables, ofGold []contestant
	for _, p := range labelled {
		ofTables = append(ofTables, labelledContestants(p, read[paperName(p.File)], benchmarks)...)
	}
	for _, g := range gold {
		results := read[paperOf(g)].Results
		value, _ := strconv.ParseFloat(g["value"], 64)
		finds := func(x result) bool { return len(withValue([]result{x}, value)) > 0 && x.means(g) && x.onPageOf(g) }
		if at := slices.IndexFunc(results, finds); at >= 0 {
			group := fmt.Sprint(paperOf(g), " ", g["page"], " ", g["table"], " ", g["dataset"], " ", g["metric"])
			ofGold = append(ofGold, contestant{group, g["condition"], benchmarks[scorePlace{paperOf(g), at}]})
		}
	}
	together, apart := scorePairs(ofTables, r)
	r.figure("labelled tables, together", "%.1f%% (%.0f columns)", together.Percent(), together.Whole)
	r.figure("labelled tables, apart", "%.1f%% (%.0f columns)", apart.Percent(), apart.Whole)
	if len(gold) > 0 {
		together, apart = scorePairs(ofGold, r)
		r.figure("gold/recent-cells.csv, together", "%.1f%% (%.0f columns)", together.Percent(), together.Whole)
		r.figure("gold/recent-cells.csv, apart", "%.1f%% (%.0f columns)", apart.Percent(), apart.Whole)
	}
	return nil
}

// recentLines returns the facts of some recent papers, both read and as the lines that `extract` wrote.
func (l *lab) recentLines(ctx context.Context, r partReport, names []string) (read map[string]facts, lines []byte, err error) {
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	file, err := l.factsFile(ctx, recentPrefix+r.part, names...)
	if err != nil {
		return nil, nil, err
	}
	read = map[string]facts{}
	err = eachLine(file, func(line []byte) error {
		var f facts
		err := json.Unmarshal(line, &f)
		if name := paperName(f.File); slices.Contains(names, name) {
			read[name], lines = f, append(append(lines, line...), '\n')
		}
		return err
	})
	return read, lines, err
}

// recentBenchmarks builds a graph of some recent papers, and returns their facts and the benchmark of each score.
func (l *lab) recentBenchmarks(ctx context.Context, r partReport, names []string) (map[string]facts, map[scorePlace]string, error) {
	read, lines, err := l.recentLines(ctx, r, names)
	if err != nil {
		return nil, nil, err
	}
	file := filepath.Join(l.results, "benchmarks-"+r.part+".jsonl")
	if err := os.WriteFile(file, lines, 0o644); err != nil {
		return nil, nil, err
	}
	w, err := l.build(ctx, "benchmarks-"+r.part, file)
	if err != nil {
		return nil, nil, err
	}
	type row struct {
		scorePlace
		Benchmark string
	}
	rows, err := query[row](ctx, w, "MATCH (p:Paper)-[r:REPORTS]->() RETURN p.file AS file, r.result AS result, r.benchmark AS benchmark")
	benchmarks := map[scorePlace]string{}
	for _, one := range rows {
		benchmarks[scorePlace{paperName(one.File), one.Result}] = one.Benchmark
	}
	return read, benchmarks, err
}

func labelledContestants(p labels.Paper, f facts, benchmarks map[scorePlace]string) (all []contestant) {
	results := make([]labels.Result, len(f.Results))
	places := map[*labels.Result]int{}
	for i, x := range f.Results {
		results[i], places[&results[i]] = x.Result, i
	}
	for i, t := range p.Tables {
		for _, v := range p.Judge(t, results) {
			if !v.Found() || v.Meaning.Dataset == "" || t.Kind == labels.Garbled { // a benchmark is on a dataset
				continue
			}
			want := v.Meaning
			all = append(all, contestant{
				group:      fmt.Sprint(p.File, ", page ", t.Page, ", table ", t.Number, " (", i, "), ", want.Dataset, " in ", want.Metric),
				conditions: strings.Join(append(slices.Sorted(slices.Values(want.Conditions)), want.Split, want.Task), ", "),
				benchmark:  benchmarks[scorePlace{paperName(p.File), places[v.Result]}],
			})
		}
	}
	return all
}

// scorePairs takes the pairs in each group. Those with equal conditions should have one benchmark, and the others should not.
// Each group counts as one, since a long table has a great many pairs.
func scorePairs(all []contestant, r mistakeLog) (together, apart labels.Share) {
	groups := map[string][]contestant{}
	for _, c := range all {
		groups[c.group] = append(groups[c.group], c)
	}
	for _, name := range sortedKeys(groups) {
		right, pairs := map[bool]float64{}, map[bool]float64{} // by whether the conditions are equal
		for i, a := range groups[name] {
			for _, b := range groups[name][:i] {
				equal := a.conditions == b.conditions
				if pairs[equal]++; equal == (a.benchmark != "" && a.benchmark == b.benchmark) {
					right[equal]++
				}
			}
		}
		for i, s := range []*labels.Share{&together, &apart} {
			if equal := i == 0; pairs[equal] > 0 {
				s.Part, s.Whole = s.Part+right[equal]/pairs[equal], s.Whole+1
			}
		}
		if right[true] < pairs[true] || right[false] < pairs[false] {
			r.mistake("%s: %.0f of %.0f pairs rightly together, %.0f of %.0f apart", name, right[true], pairs[true], right[false], pairs[false])
		}
	}
	return together, apart
}
