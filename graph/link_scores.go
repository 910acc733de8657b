package graph

import (
	"context"

	"github.com/markergraph/markergraph/graph/internal/corrections"
	"github.com/markergraph/markergraph/graph/internal/edges"
	"github.com/markergraph/markergraph/graph/internal/scores"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/stage"
)

// The memory holds the linked graph. A correction of a score then reads no summary, and touches only the datasets of its paper.

var heldLinking = stage.Held[linked]{Name: "linking"}

// mostHeld is the most papers whose linked graph goes into a file. Beyond them, that would cost each new paper seconds,
// and each large build much memory.
const mostHeld = 2000

// holds reports whether the linked graph is worth holding.
func (r *Run) holds(in linkInputs) bool {
	m := r.conn().Memory()
	return m.Lasting || m.Folder != "" && len(in.works.files) <= mostHeld
}

// heldInputs stands for the works and markers of a held graph, and for the layers as they were written from it.
func heldInputs(in linkInputs, ledger neo.Ledger) stage.Digest {
	return stage.Of(in.works, in.markers, ledger.Digest(neo.Scores))
}

func (r *Run) hold(g linked, in linkInputs, ledger neo.Ledger) {
	if g.reader, g.heldPapers = nil, nil; g.unsettled != nil {
		heldLinking.Put(r.conn().Memory(), heldInputs(in, ledger), &g)
	}
}

// Prepare links the stored facts in a lasting memory, so that even the first correction of a score is quick. It writes nothing.
func (db *DB) Prepare(ctx context.Context) error {
	r := &Run{DB: db}
	s, err := db.conn().State(ctx)
	if err != nil {
		return err
	}
	in, _, err := r.linkInputs(ctx)
	if err != nil || !s.Ledger().Follows(neo.Scores, stage.Of(in)) {
		return err
	}
	g := heldLinking.Take(db.conn().Memory(), heldInputs(in, s.Ledger()))
	if g == nil {
		g, err = r.link(ctx, in, func(*linked) error { return nil })
	}
	if err == nil {
		r.hold(*g, in, s.Ledger())
	}
	return err
}

// relinkScores makes the graph follow from new corrections of scores, if all else is as the memory holds it. Otherwise it returns nil.
func (r *Run) relinkScores(ctx context.Context, in linkInputs, ledger neo.Ledger) (*linked, error) {
	before := heldLinking.Take(r.conn().Memory(), heldInputs(in, ledger))
	if before == nil {
		return nil, nil
	}
	g, ok := *before, false
	g.scoreFixes = corrections.Parse(in.scores)
	if g.scores, ok = g.unsettled.Copy().Relink(g.works.Works, &g.markers, g.scoreFixes, before.scores); !ok {
		return nil, nil
	}
	if ledger.Follows(neo.Scores, stage.Of(in)) {
		return &g, nil
	}
	ledger.Open(neo.Scores)
	if err := r.beginWriting(ctx, ledger); err != nil {
		return nil, err
	}
	if err := r.replaceBenchmarks(ctx, before.scores.Benchmarks, g.scores.Benchmarks); err != nil {
		return nil, err
	}
	touched, links := linked{markers: g.markers, scores: g.scores}, map[string]heldNode{}
	for w, old := range before.scores.Papers {
		if old != g.scores.Papers[w] {
			touched.works = works.Result{Works: append(touched.works.Works, w)}
			links[w.ID] = heldNode{Links: edges.Start{Work: w, Naming: g.markers.Namings[w], Scores: old}.Digest(linkerRevision)}
		}
	}
	ledger.Close(neo.Scores, stage.Of(in))
	return &g, r.upsertEdges(ctx, &touched, links)
}

// replaceBenchmarks writes those that have been settled again, and differ.
func (r *Run) replaceBenchmarks(ctx context.Context, before, after []*scores.Benchmark) error {
	replaced := make(map[*scores.Benchmark]bool, len(before))
	for _, b := range before {
		replaced[b] = true
	}
	var fresh []*scores.Benchmark
	for _, b := range after {
		if !replaced[b] {
			fresh = append(fresh, b)
		}
		delete(replaced, b)
	}
	held := map[string]heldNode{}
	for b := range replaced {
		held[b.Key] = heldNode{Digest: rowDigest(benchmarkRow(b))}
	}
	if err := benchmarkNodes.write(ctx, r, fresh, held, func(int) {}); err != nil {
		return err
	}
	return neo.WriteRows(ctx, r.conn(), "link/drop_benchmarks", benchmarkNodes.gone(held, fresh))
}
