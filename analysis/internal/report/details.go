package report

import (
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/analysis/internal/network"
)

// detailer makes what only the view of one paper or one marker needs, but for scores. Its steps run side by side,
// each on fields or places of its own.
type detailer struct {
	*Report
	similarity *ask.Similarity
	citeKeys   map[string]string // by id
	used       [][]markerUse     // for each paper
	ofPapers   []PaperDetails
	ofMarkers  []MarkerDetails
	lineageOf  func(key, name string) *network.Edges
}

// markerUse is what a marker's view needs of a paper's use.
type markerUse struct {
	marker, page int
	role         string
}

// addDetails gives the catalog its details. It needs the papers and the markers.
func (r *Report) addDetails(ctx context.Context) error {
	papers, markers := len(r.Page.Papers), len(r.Page.Markers)
	if r.Page.PaperParts, r.Page.MarkerParts = PartsFor(papers, markers); r.how.Live {
		r.Page.MarkerParts = markers
	}
	if !r.hasDetails() {
		return nil
	}
	citeKeys, err := r.ask.CiteKeys(ctx)
	if err != nil {
		return err
	}
	d := &detailer{
		Report: r, similarity: r.all.Similarity(), citeKeys: citeKeys,
		used: make([][]markerUse, papers), ofPapers: make([]PaperDetails, papers), ofMarkers: make([]MarkerDetails, markers),
	}
	r.catalog.Borrowed = make([][]string, papers)
	steps, ctx := errgroup.WithContext(ctx)
	steps.Go(func() error { return d.addCitations(ctx) })
	steps.Go(func() error { return d.addVotes(ctx) })
	steps.Go(func() error { return d.addLineages(ctx) })
	steps.Go(func() error {
		return inBatches(papers, func(from, to int) error { return d.readPapers(ctx, from, to) })
	})
	if err := steps.Wait(); err != nil {
		return err
	}
	for paper, uses := range d.used {
		for _, u := range uses {
			m := &d.ofMarkers[u.marker]
			m.Users = append(m.Users, User{Paper: paper, Role: u.role, Page: u.page})
		}
	}
	r.catalog.OfPapers, r.catalog.OfMarkers, r.catalog.lineageOf = d.ofPapers, d.ofMarkers, d.lineageOf
	return nil
}

// papersAtOnce is how many papers' details one query reads. The server sorts their rows in its memory.
const papersAtOnce = 100

// inBatches does some work for the places of so many papers, a batch at a time, on all processors.
func inBatches(papers int, work func(from, to int) error) error {
	return inParallel((papers+papersAtOnce-1)/papersAtOnce, func(i int) error { return work(i*papersAtOnce, min(papers, (i+1)*papersAtOnce)) })
}

// inParallel does some work for each number below n, on all processors, and stops at the first error.
func inParallel(n int, work func(i int) error) error {
	workers, failed := errgroup.WithContext(context.Background())
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < n && failed.Err() == nil; i++ {
		workers.Go(func() error { return work(i) })
	}
	return workers.Wait()
}
