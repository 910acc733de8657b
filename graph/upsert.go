package graph

import (
	"context"

	"github.com/markergraph/markergraph/graph/internal/edges"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/neo"
)

// upsert writes the markers, then relationships, and deletes last, so that nothing points into the void.
func (r *Run) upsert(ctx context.Context, g *linked) error {
	edges.SetBallots(g.works.Works, g.markers, linkerRevision)
	step := r.step("Writing markers", len(g.markers.Markers))
	heldMarkers, err := markerNodes.upsert(ctx, r, g.markers.Markers, step.Add)
	step.End()
	if err != nil {
		return err
	}
	goneMarkers := markerNodes.gone(heldMarkers, g.markers.Markers)
	weighed := g.weighDescent() // not sooner: its pairs and the held markers together would set the peak of memory
	g.markers.Markers = nil     // frees the memory for the long step below
	// Filling a text index is much quicker than keeping it up, and the server does it while relationships are written.
	if err := r.conn().Write(ctx, "schema/search", nil); err != nil {
		return err
	}
	if err := r.upsertBenchmarks(ctx, g.scores.Benchmarks); err != nil {
		return err
	}
	if err := r.upsertEdges(ctx, g, g.heldPapers); err != nil {
		return err
	}
	descents, err := weighed(ctx)
	if err != nil {
		return err
	}
	g.wrongLines = append(g.wrongLines, descents.problems...)
	if err := r.upsertDescent(ctx, descents.edges); err != nil {
		return err
	}
	added, removed := corpusChanges(g.heldPapers, g.works.Works)
	if err := neo.WriteRows(ctx, r.conn(), "link/drop_markers", goneMarkers); err != nil {
		return err
	}
	if err := neo.WriteRows(ctx, r.conn(), "link/drop_papers", paperNodes.gone(g.heldPapers, g.works.Works)); err != nil {
		return err
	}
	r.conn().Record("newPapers", added)
	r.conn().Record("removedPapers", removed)
	if err := r.conn().Write(ctx, "link/drop_places", nil); err != nil {
		return err
	}
	return r.conn().Write(ctx, "schema/await", nil)
}

// corpusChanges counts the papers that have entered the corpus, and those that have left it.
func corpusChanges(held map[string]heldNode, all []*works.Work) (added, removed int) {
	for _, node := range held {
		if node.InCorpus {
			removed++ // unless it is found below
		}
	}
	for _, w := range all {
		switch {
		case w.Source == nil:
		case held[w.ID].InCorpus:
			removed--
		default:
			added++
		}
	}
	return added, removed
}
