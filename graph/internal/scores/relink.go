package scores

import (
	"maps"
	"slices"

	"github.com/markergraph/markergraph/graph/internal/corrections"
	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/graph/internal/works"
)

// Copy returns a collector with the same summaries, which Link then leaves as they are.
func (c *Collector) Copy() *Collector {
	copied := &Collector{papers: make(map[*works.File]*Paper, len(c.papers)), texts: c.texts}
	for file, p := range c.papers {
		own := *p
		own.scores = slices.Clone(p.scores)
		copied.papers[file] = &own
	}
	return copied
}

func (p *Paper) noteEdits() {
	if len(p.asRead) > 0 {
		p.edits = make(map[int]score, len(p.asRead))
	}
	for i := range p.asRead {
		p.edits[i] = p.scores[i]
	}
}

// Relink returns what Link would, given its result for the same summaries and markers, but other corrections. It settles again only
// the datasets of the papers whose corrections differ. The other datasets' benchmarks, and the papers with none of those datasets,
// are the very ones of before. It empties the collector, and fails if Link would add other tasks to the markers.
func (c *Collector) Relink(all []*works.Work, named *markers.Result, fixes corrections.File, before Result) (_ Result, ok bool) {
	l, papers := c.correct(all, named, fixes)
	known, touched, labelled := len(named.Markers), map[string]bool{}, map[*Paper]bool{} // datasets by key
	for _, p := range papers {
		old := before.Papers[p.file.Work]
		if maps.Equal(p.edits, old.edits) {
			continue
		}
		l.label(p)
		if labelled[p] = true; !slices.Equal(p.tasks, old.tasks) || !slices.Equal(p.addedTasks, old.addedTasks) {
			return Result{}, false
		}
		for i := range p.scores {
			touched[keyOf(p.scores[i].head.dataset)], touched[keyOf(old.scores[i].head.dataset)] = true, true
		}
	}
	delete(touched, "")
	result := Result{Papers: maps.Clone(before.Papers)}
	papers = slices.DeleteFunc(papers, func(p *Paper) bool {
		isTouched := func(s score) bool { return touched[keyOf(s.head.dataset)] }
		return !labelled[p] && !slices.ContainsFunc(before.Papers[p.file.Work].scores, isTouched)
	})
	for _, p := range papers {
		if result.Papers[p.file.Work] = p; !labelled[p] {
			l.label(p)
		}
	}
	found := benchmarksOn(papers, func(dataset *markers.Marker) bool { return touched[dataset.Key] })
	for _, p := range papers {
		p.keepOthers(before.Papers[p.file.Work], touched)
	}
	kept := slices.DeleteFunc(slices.Clone(before.Benchmarks), func(b *Benchmark) bool { return touched[b.DatasetKey] })
	result.Benchmarks = append(kept, found...)
	slices.SortFunc(result.Benchmarks, benchmarksByKey)
	return result, len(named.Markers) == known
}

// keepOthers takes over the settled scores on the datasets that are not touched.
func (p *Paper) keepOthers(old *Paper, touched map[string]bool) {
	for i, s := range p.scores {
		if s.head.dataset != nil && !touched[s.head.dataset.Key] {
			p.scores[i] = old.scores[i]
		}
	}
}
