package report

import (
	"context"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/analysis/internal/network"
)

// detailer makes what only the view of one paper or one marker needs. Its steps run side by side, each on fields or places of its own.
type detailer struct {
	*Report
	similarity *ask.Similarity
	citeKeys   map[string]string     // by id
	used       [][]markerUse         // for each paper
	scored     [][]ask.ScoredDataset // for each paper
	ofMarkers  []MarkerDetails       // for each marker
	lineageOf  func(key, name string) *network.Edges
}

// markerUse is what a marker's view needs of a paper's use.
type markerUse struct {
	marker, page int
	role         string
}

// addDetails packs the details into parts. It needs the papers and the markers.
func (r *Report) addDetails(ctx context.Context) error {
	papers, markers := len(r.Page.Papers), len(r.Page.Markers)
	r.Page.PaperParts, r.Page.MarkerParts = PartsFor(papers, markers)
	if r.detailing == nil {
		return nil
	}
	r.Parts = make([]Part, r.Page.PaperParts+r.Page.MarkerParts)
	citeKeys, err := r.ask.CiteKeys(ctx)
	if err != nil {
		return err
	}
	d := &detailer{
		Report: r, similarity: r.all.Similarity(), citeKeys: citeKeys,
		used: make([][]markerUse, papers), scored: make([][]ask.ScoredDataset, papers), ofMarkers: make([]MarkerDetails, markers),
	}
	r.details = d
	steps, ctx := errgroup.WithContext(ctx)
	steps.Go(func() error { return d.addCitations(ctx) })
	steps.Go(func() error { return d.addVotes(ctx) })
	steps.Go(func() error { return d.addLineages(ctx) })
	steps.Go(func() error {
		if err := d.packPapers(ctx); err != nil {
			return err
		}
		return d.addBoards(ctx)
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
	if r.how.Live { // Part packs each when it is asked for
		r.Parts, r.Page.MarkerParts = r.Parts[:r.Page.PaperParts], markers
		d.addReview()
		return nil
	}
	return d.packMarkers()
}

func (d *detailer) packPapers(ctx context.Context) error {
	var mu sync.Mutex
	packed := 0
	return inParallel(d.Page.PaperParts, func(part int) error {
		defer func() {
			mu.Lock()
			defer mu.Unlock()
			packed++
			d.detailing.Set(packed, d.Page.PaperParts*4/3) // the leaderboards that follow take a third as long
		}()
		details, err := d.readPapers(ctx, InPart(d.all.Papers, part, d.Page.PaperParts))
		if err == nil {
			d.Parts[part], err = PaperPart(part, details)
		}
		return err
	})
}

func (d *detailer) packMarkers() error {
	return inParallel(d.Page.MarkerParts, func(part int) (err error) {
		d.Parts[d.Page.PaperParts+part], err = MarkerPart(part, InPart(d.ofMarkers, part, d.Page.MarkerParts))
		return err
	})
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
