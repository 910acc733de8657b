package report

import (
	"context"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/analysis/internal/atlas"
	"github.com/markergraph/markergraph/analysis/internal/network"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/output/progress"
)

// catalog is all of a report that no score bears on: papers and markers with their details, scenes, and the study's figures.
// Reports share it, and do not change it.
type catalog struct {
	Page      Page
	Loaded    []ask.LoadedPaper
	Places    ask.Places
	Borrowed  [][]string // of each paper, as ask.Borrowed gives them
	OfPapers  []PaperDetails
	OfMarkers []MarkerDetails

	lineageOf func(key, name string) *network.Edges // for a live report, whose catalog is never saved
}

// cataloguing is what a catalog follows from, besides the graph.
type cataloguing struct {
	size                  ask.Size
	complete, brief, live bool
	atlas                 atlas.Stamp
}

// catalogStage tells a step of its progress.
func catalogStage(live bool, step *progress.Step) ask.Unscored[cataloguing, *catalog] {
	name := "catalog"
	if live {
		name = "live catalog"
	}
	return ask.Unscored[cataloguing, *catalog]{
		Name: name, Saved: !live,
		Ask: func(ctx context.Context, db *graph.DB, in cataloguing) (*catalog, error) {
			return makeCatalog(ctx, db, in, step)
		},
	}
}

func (r *Report) addCatalog(ctx context.Context) (err error) {
	in := cataloguing{
		size: r.Page.Size, complete: r.Page.Complete, brief: !r.hasDetails(), live: r.how.Live, atlas: atlas.StampOf(r.ask.Atlas),
	}
	if r.catalog, err = catalogStage(in.live, r.step).Get(ctx, r.ask, in); err != nil {
		return err
	}
	r.Page, r.places = r.catalog.Page, r.catalog.Places
	r.Page.Papers = slices.Clone(r.Page.Papers)
	r.addFiles()
	return nil
}

// makeCatalog fills a report of its own, which has only the declared inputs.
func makeCatalog(ctx context.Context, db *graph.DB, in cataloguing, step *progress.Step) (*catalog, error) {
	r := &Report{
		ask: ask.Questions{DB: db, Atlas: in.atlas.File}, how: Options{Brief: in.brief, Live: in.live}, step: step,
		Page: Page{Size: in.size, Complete: in.complete, Doubts: map[string]string{}}, catalog: &catalog{},
	}
	if in.complete {
		r.ask.Memory = r.ask.StageMemory()
	}
	for status := range marker.Doubts {
		r.Page.Doubts[status] = marker.ExplainStatus(status)
	}
	err := r.sideBySide(ctx,
		[]work{{share: 8, do: r.readCollection}, {do: r.addPapers}, {share: 3, do: r.addMarkers}, {share: 12, do: r.addOrigins},
			{share: 35, do: r.addDetails}},
		[]work{{share: 3, do: r.addScenes}, {share: 7, do: r.addFigures}})
	if err != nil {
		return nil, err
	}
	r.all.AddUses(r.Page.Scenes)
	r.catalog.Page, r.catalog.Loaded, r.catalog.Places = r.Page, r.all.Papers, r.places
	return r.catalog, nil
}
