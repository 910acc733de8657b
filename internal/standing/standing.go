// Package standing orders benchmarks, so that the graph and the questions agree on which of a dataset's comes first.
package standing

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/vocab"
)

// Benchmark is what decides a benchmark's place.
type Benchmark struct {
	Key                  string
	Dataset, DatasetKey  string
	Task, Version, Split string
	Metric               string
	Conditions           []string
	Setup                int
	Papers               int // with a score that can be ranked
	First                int // the papers whose tables put its metric first
}

// entry is a benchmark with what follows from it.
type entry[T any] struct {
	Benchmark
	item    T
	weight  float64
	unusual int // how far its metric and split are from those that are customary
}

// Sort puts first the benchmark that most papers share. Of equals it is the plainest, by the dataset's most usual metric.
func Sort[T any](all []T, of func(T) Benchmark) {
	entries, protocols, most := make([]*entry[T], len(all)), make([]protocol, len(all)), map[protocol]int{}
	for i, item := range all {
		b := of(item)
		entries[i], protocols[i] = &entry[T]{Benchmark: b, item: item, unusual: b.unusual()}, b.protocol()
		most[protocols[i]] = max(most[protocols[i]], b.Papers)
	}
	for i := range entries {
		entries[i].weight = entries[i].weigh(most[protocols[i]])
	}
	slices.SortFunc(entries, func(a, b *entry[T]) int {
		return cmp.Or(cmp.Compare(b.weight, a.weight), a.Setup-b.Setup, len(a.Conditions)-len(b.Conditions), b.First-a.First,
			a.unusual-b.unusual, b.Papers-a.Papers, len(a.Key)-len(b.Key), cmp.Compare(a.Key, b.Key))
	})
	for i, e := range entries {
		all[i] = e.item
	}
}

// protocol is the same for the benchmarks that differ only in their metric.
type protocol struct {
	dataset, version, task, split, conditions string
	setup                                     int
}

func (b Benchmark) protocol() protocol {
	return protocol{
		dataset: b.DatasetKey, version: b.Version, task: b.Task, split: b.Split, conditions: strings.Join(b.Conditions, "\x00"), setup: b.Setup,
	}
}

func (b Benchmark) unusual() int {
	d, _ := vocab.LookupDataset(b.Dataset)
	place := slices.Index(append(slices.Clone(d.Metrics), b.Metric), b.Metric)
	if b.Split != "" && b.Split != vocab.Test {
		place += len(d.Metrics) + 1
	}
	return place
}

const (
	// nearlyAll is the share of another metric's papers from which a metric counts as reported beside it.
	// A misread column or two is then all that parts them.
	nearlyAll = 0.8
	// unsettledShare is what a paper counts for where a detail such as the look-back window is unknown. Such papers share no protocol.
	unsettledShare = 1.0 / 3
)

// weigh counts the benchmark's papers. It takes the most that any metric has under its protocol.
func (b Benchmark) weigh(most int) float64 {
	weight := float64(b.Papers)
	if weight >= nearlyAll*float64(most) {
		weight = float64(most)
	}
	if slices.ContainsFunc(b.Conditions, vocab.IsUnsettled) {
		weight *= unsettledShare
	}
	return weight
}
