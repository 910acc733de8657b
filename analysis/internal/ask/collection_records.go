package ask

import (
	"cmp"
	"context"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/board"
	"github.com/markergraph/markergraph/analysis/internal/usage"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/stage"
)

// The questions in this file give the parts of Records for many papers, and read only the papers that the memory lacks.

var (
	keptUses = keptQuery[Use]{
		name: "ask/paper_markers", list: "ids", owner: func(u Use) string { return u.PaperID },
		rows: stage.Kept[[]Use]{Name: "uses", Saved: true},
	}
	keptScores = keptQuery[ScoredDataset]{
		name: "ask/paper_scores", list: "ids", owner: func(s ScoredDataset) string { return s.PaperID },
		rows: stage.Kept[[]ScoredDataset]{Name: "scores", Saved: true},
	}
	keptBenchmarks = stage.Kept[[]Benchmark]{Name: "benchmarks", Saved: true} // by the digests of a dataset's
)

// PaperDigests returns what stands for each of some loaded papers with its relationships.
func (q Questions) PaperDigests(ctx context.Context, ids []string) ([]stage.Digest, error) {
	links, err := usage.Links(ctx, q.db(), ids)
	return usage.Digests(ids, links), err
}

// introducedBy returns the keys of the markers that a paper uses and is the sure origin of, which makes their role "proposed".
func (c *Collection) introducedBy(id string) (keys []string) {
	for _, use := range c.uses[c.OfPapers[id]] {
		if m := &c.Markers[use.At]; m.Traced && m.Candidates[0] == id && marker.Sure(m.Status) {
			keys = append(keys, m.Key)
		}
	}
	return keys
}

// Headers returns those of the loaded papers that have some ids, in that order.
func (q Questions) Headers(ctx context.Context, ids []string) ([]Header, error) {
	return neo.All[Header](ctx, q.db(), "ask/paper", neo.Params{"ids": ids})
}

// UsesOf returns all that some papers use. With a memory, the collection must hold all markers, and of each origin there is only the id.
func (q Questions) UsesOf(ctx context.Context, c *Collection, ids []string) ([][]Use, error) {
	digests, err := q.PaperDigests(ctx, ids)
	if err != nil {
		return nil, err
	}
	for i, id := range ids {
		digests[i] = stage.Of(digests[i], c.introducedBy(id))
	}
	all, err := keptUses.of(ctx, q, ids, digests, neo.Params{"kinds": marker.KindNames(), "general": true, "whole": true})
	if q.Memory == nil {
		return all, err
	}
	for i := range all {
		all[i] = slices.Clone(all[i])
		for j := range all[i] {
			u := &all[i][j]
			if place := c.MarkerPlace(u.Key); place != Nowhere {
				m := c.Markers[place]
				u.Name, u.Papers, u.General = m.Name, m.Papers, m.General
				u.OriginID, u.OriginTitle, u.OriginYear, u.OriginStatus = "", "", 0, ""
				if m.Traced {
					u.OriginID = m.Candidates[0]
				}
			}
		}
		slices.SortStableFunc(all[i], mostUsedFirst)
	}
	return all, err
}

// mostUsedFirst is the order of ask/paper_markers, which depends on how many papers use each marker by now.
func mostUsedFirst(a, b Use) int {
	switch {
	case a.Main == b.Main:
		return cmp.Or(b.Mentions-a.Mentions, b.Papers-a.Papers, cmp.Compare(a.Name, b.Name), cmp.Compare(a.Key, b.Key))
	case a.Main:
		return -1
	}
	return 1
}

// ScoresOf returns the scores of some papers, given their PaperDigests, and the benchmarks as they are now, by key.
func (q Questions) ScoresOf(
	ctx context.Context, ids []string, digests []stage.Digest, benchmarks map[string]*Benchmark,
) ([][]ScoredDataset, error) {
	all, err := keptScores.of(ctx, q, ids, digests, nil)
	for i := range all {
		all[i] = slices.Clone(all[i])
		for j, d := range all[i] {
			all[i][j].Benchmarks = make([]board.Contest, 0, len(d.Benchmarks))
			for _, kept := range d.Benchmarks { // another paper may have changed a direction or a name
				if b := benchmarks[kept.Key]; b != nil {
					kept.MetricID, kept.Split, kept.Conditions, kept.Lower = b.MetricID, b.Split, b.Conditions, b.Lower
				}
				all[i][j].Benchmarks = append(all[i][j].Benchmarks, kept)
			}
		}
	}
	return all, err
}

// fewDatasets is the most that are quicker to read one by one than all at once.
const fewDatasets = 50

// KeptBenchmarks returns all benchmarks, in the order of AllBenchmarks.
func (q Questions) KeptBenchmarks(ctx context.Context) ([]Benchmark, error) {
	type dataset struct {
		Key     string
		Digests []int64
	}
	var keys []string
	var inputs []stage.Digest
	err := neo.Each(ctx, q.db(), "ask/benchmark_digests", nil, func(d dataset) {
		slices.Sort(d.Digests)
		keys, inputs = append(keys, d.Key), append(inputs, stage.Of(d))
	})
	if err != nil {
		return nil, err
	}
	byDataset, err := keptBenchmarks.All(q.Memory, inputs, func(places []int) ([][]Benchmark, error) {
		return q.benchmarksOn(ctx, stage.At(keys, places))
	})
	all := slices.Concat(byDataset...)
	SortBenchmarks(all)
	return all, err
}

func (q Questions) benchmarksOn(ctx context.Context, datasets []string) (all [][]Benchmark, err error) {
	asked, read := datasets, map[string][]Benchmark{}
	if len(datasets) > fewDatasets {
		asked = []string{""}
	}
	for _, key := range asked {
		rows, err := q.AllBenchmarks(ctx, key)
		if err != nil {
			return nil, err
		}
		for _, led := range rows {
			read[led.Benchmark.DatasetKey] = append(read[led.Benchmark.DatasetKey], led.Benchmark)
		}
	}
	for _, key := range datasets {
		all = append(all, read[key])
	}
	return all, nil
}
