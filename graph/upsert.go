package graph

import (
	"context"

	"github.com/markergraph/markergraph/graph/internal/edges"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/stage"
)

// upsertWorks begins the writing, with the works' nodes unless they follow from the inputs already.
func (r *Run) upsertWorks(ctx context.Context, g *linked, in linkInputs, ledger neo.Ledger) (err error) {
	current := ledger.Follows(neo.Works, stage.Of(in.works))
	if !current {
		ledger.Open(neo.Works, neo.Markers, neo.Scores)
	}
	if err = r.beginWriting(ctx, ledger); err != nil {
		return err
	}
	if g.heldPapers, err = paperNodes.held(ctx, r); err != nil || current {
		return err
	}
	edges.SetCiters(g.works.Works)
	return paperNodes.write(ctx, r, g.works.Works, g.heldPapers, func(int) {})
}

func (r *Run) beginWriting(ctx context.Context, ledger neo.Ledger) error {
	return r.conn().Commit(ctx, ledger.Store(neo.Params{"stage": neo.Linking, "stale": false, "linker": linkerRevision}))
}

// upsert writes the layers that do not follow from their inputs, and notes them in the ledger, which the caller stores.
func (r *Run) upsert(ctx context.Context, g *linked, in linkInputs, ledger neo.Ledger) (err error) {
	ofWorks, ofMarkers, ofScores := stage.Of(in.works), in.markersDigest(g), stage.Of(in)
	if !ledger.Follows(neo.Markers, ofMarkers) {
		ledger.Open(neo.Markers, neo.Scores)
	} else if ledger.Follows(neo.Scores, ofScores) {
		return nil
	}
	ledger.Open(neo.Scores)
	if err := r.conn().Commit(ctx, ledger.Store(nil)); err != nil {
		return err
	}
	if ledger.Follows(neo.Markers, ofMarkers) {
		ledger.Close(neo.Scores, ofScores)
		return r.upsertScores(ctx, g)
	}
	problems, err := r.upsertMarkers(ctx, g)
	ledger.Close(neo.Markers, ofMarkers, problems...)
	ledger.Close(neo.Scores, ofScores)
	if err != nil || ledger.Follows(neo.Works, ofWorks) {
		return err
	}
	ledger.Close(neo.Works, ofWorks)
	return r.finishWorks(ctx, g)
}

// upsertMarkers writes the markers, then relationships, and deletes last, so that nothing points into the void.
// It returns what is wrong with the corrections to descent.
func (r *Run) upsertMarkers(ctx context.Context, g *linked) (problems []string, err error) {
	edges.SetBallots(g.works.Works, g.markers, linkerRevision)
	edges.SetSources(g.works.Works, g.markers)
	step := r.step("Writing markers", len(g.markers.Markers))
	heldMarkers, err := markerNodes.upsert(ctx, r, g.markers.Markers, step.Add)
	step.End()
	if err != nil {
		return nil, err
	}
	goneMarkers := markerNodes.gone(heldMarkers, g.markers.Markers)
	weighed := g.weighDescent() // not sooner: its pairs and the held markers together would set the peak of memory
	g.markers.Markers = nil     // frees the memory for the long step below
	// Filling a text index is much quicker than keeping it up, and the server does it while relationships are written.
	if err := r.conn().Write(ctx, "schema/search", nil); err != nil {
		return nil, err
	}
	if err := r.conn().Write(ctx, "link/put_places", placesOf(g.works.Works)); err != nil {
		return nil, err
	}
	if err := r.upsertScores(ctx, g); err != nil {
		return nil, err
	}
	descents, err := weighed(ctx)
	if err != nil {
		return nil, err
	}
	if err := r.upsertDescent(ctx, descents.edges); err != nil {
		return nil, err
	}
	if err := neo.WriteRows(ctx, r.conn(), "link/drop_markers", goneMarkers); err != nil {
		return nil, err
	}
	return descents.problems, r.conn().Write(ctx, "schema/await", nil)
}

// upsertScores writes the benchmarks, and the relationships of the works that have changed.
func (r *Run) upsertScores(ctx context.Context, g *linked) error {
	if err := r.upsertBenchmarks(ctx, g.scores.Benchmarks); err != nil {
		return err
	}
	return r.upsertEdges(ctx, g, g.heldPapers)
}

// finishWorks deletes the works and places that are gone, and dates the new papers.
func (r *Run) finishWorks(ctx context.Context, g *linked) error {
	added, removed := corpusChanges(g.heldPapers, g.works.Works)
	if err := neo.WriteRows(ctx, r.conn(), "link/drop_papers", paperNodes.gone(g.heldPapers, g.works.Works)); err != nil {
		return err
	}
	r.conn().Record("newPapers", added)
	r.conn().Record("removedPapers", removed)
	if err := r.conn().Write(ctx, "link/drop_places", nil); err != nil {
		return err
	}
	return r.conn().Write(ctx, "history/added", nil)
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
