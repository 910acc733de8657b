package graph

import (
	"cmp"
	"context"
	"slices"

	"github.com/markergraph/markergraph/graph/internal/descent"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/delta"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// lineages is what builds on what, and what is wrong with the corrections to that.
type lineages struct {
	edges    []descent.Edge
	problems []string
}

// weighDescent starts to find the lineages. No other part of the graph needs them, so that can be written meanwhile.
func (g *linked) weighDescent() func(context.Context) (lineages, error) {
	reader, all, named := g.reader, g.works.Works, g.markers
	g.reader = nil // so that its notes are freed as soon as it ends
	return compute(func() (l lineages) {
		l.edges, l.problems = reader.Edges(all, named)
		return l
	})
}

// upsertDescent brings the BUILDS_ON relationships in line with the edges. It fetches sentences only for those that differ.
func (r *Run) upsertDescent(ctx context.Context, wanted []descent.Edge) error {
	type ends struct{ Child, Parent string }
	type row struct {
		ends
		Digest int64
	}
	held := map[ends]int64{}
	if err := neo.Each(ctx, r.conn(), "link/held_descent", nil, func(e row) { held[e.ends] = e.Digest }); err != nil {
		return err
	}
	changed := delta.Rule[descent.Edge, ends, int64]{
		Key:  func(e descent.Edge) ends { return ends{Child: e.Child, Parent: e.Parent} },
		Same: func(e descent.Edge, stored int64) bool { return stored == descentDigest(e) },
	}.Subtract(held, wanted)
	var dropped []any
	for e := range held {
		dropped = append(dropped, neo.Params{"child": e.Child, "parent": e.Parent})
	}
	if err := neo.WriteRows(ctx, r.conn(), "link/drop_descent", dropped); err != nil {
		return err
	}
	step := r.step("Writing lineages", len(changed))
	defer step.End()
	var writing background
	for batch := range slices.Chunk(changed, linkingBatch) {
		rows, err := r.descentRows(ctx, batch)
		if err == nil {
			err = writing.start(func() error { return neo.WriteRows(ctx, r.conn(), "link/new_descent", rows) })
		}
		if err != nil {
			return cmp.Or(writing.Wait(), err)
		}
		step.Add(len(batch))
	}
	return writing.Wait()
}

// descentDigest changes whenever the edge's properties would, and needs no sentence.
func descentDigest(e descent.Edge) int64 {
	if e.Paper == nil {
		return digest(e.Corrected)
	}
	h := e.Paper.Source.Header
	return digest(e.Corrected, e.Paper.ID, h.Hash, h.Extractor, h.Reader, e.Sentence, e.Page, e.Basis)
}

func (r *Run) descentRows(ctx context.Context, batch []descent.Edge) (rows []any, err error) {
	var papers []*works.Work
	places := map[*works.Work]int{} // among those
	for _, e := range batch {
		if _, known := places[e.Paper]; !known && e.Paper != nil {
			places[e.Paper] = len(papers)
			papers = append(papers, e.Paper)
		}
	}
	texts, err := r.proseOfWorks(ctx, papers)
	if err != nil {
		return nil, err
	}
	for _, e := range batch {
		properties := neo.Params{"digest": descentDigest(e), "page": table.OrNull(e.Page), "corrected": table.OrNull(e.Corrected)}
		if e.Paper != nil {
			properties["paper"], properties["evidence"] = e.Paper.ID, texts[places[e.Paper]].Sentences[e.Sentence]
			properties["inferred"], properties["basis"] = e.Inferred, table.OrNull(e.Basis)
		}
		rows = append(rows, neo.Params{"child": e.Child, "parent": e.Parent, "properties": properties})
	}
	return rows, nil
}
