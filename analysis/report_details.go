package analysis

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/markergraph/markergraph/analysis/internal/report"
)

// detailer makes what only the view of one paper or one marker needs. Its steps run side by side, each on fields or places of its own.
type detailer struct {
	*reporter
	alike     *likeness
	used      [][]markerUse          // for each paper
	scored    [][]scoredDataset      // for each paper
	ofMarkers []report.MarkerDetails // for each marker
}

// markerUse is what a marker's view needs of a paper's use.
type markerUse struct {
	marker, page int
	role         string
}

// addDetails packs the details into parts. It needs the papers and the markers.
func (r *reporter) addDetails(ctx context.Context) error {
	papers, markers := len(r.page.Papers), len(r.page.Markers)
	r.page.PaperParts, r.page.MarkerParts = report.PartsFor(papers, markers)
	if r.detailing == nil {
		return nil
	}
	r.parts = make([]report.Part, r.page.PaperParts+r.page.MarkerParts)
	d := &detailer{
		reporter: r, alike: newLikeness(r.page.Markers, r.papers, r.users),
		used: make([][]markerUse, papers), scored: make([][]scoredDataset, papers), ofMarkers: make([]report.MarkerDetails, markers),
	}
	steps, ctx := errgroup.WithContext(ctx)
	steps.Go(func() error { return d.addCitations(ctx) })
	steps.Go(func() error { return d.addVotes(ctx) })
	steps.Go(func() error { return d.addLineages(ctx) })
	steps.Go(func() error {
		return inTurn(func() error { return d.packPapers(ctx) }, func() error { return d.addBoards(ctx) })
	})
	if err := steps.Wait(); err != nil {
		return err
	}
	for paper, uses := range d.used {
		for _, u := range uses {
			m := &d.ofMarkers[u.marker]
			m.Users = append(m.Users, report.User{Paper: paper, Role: u.role, Page: u.page})
		}
	}
	return d.packMarkers()
}

func (d *detailer) packPapers(ctx context.Context) error {
	var mu sync.Mutex
	packed := 0
	return sideBySide(d.page.PaperParts, func(part int) error {
		defer func() {
			mu.Lock()
			defer mu.Unlock()
			packed++
			d.detailing.Set(packed, d.page.PaperParts*4/3) // the leaderboards that follow take a third as long
		}()
		details, err := d.readPapers(ctx, slices.Clip(report.InPart(d.papers.ids, part, d.page.PaperParts)))
		if err == nil {
			d.parts[part], err = report.PaperPart(part, details)
		}
		return err
	})
}

func (d *detailer) packMarkers() error {
	return sideBySide(d.page.MarkerParts, func(part int) (err error) {
		d.parts[d.page.PaperParts+part], err = report.MarkerPart(part, report.InPart(d.ofMarkers, part, d.page.MarkerParts))
		return err
	})
}

// sideBySide does some work for each number below n, on all processors, and stops at the first error.
func sideBySide(n int, work func(i int) error) error {
	workers, failed := errgroup.WithContext(context.Background())
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < n && failed.Err() == nil; i++ {
		workers.Go(func() error { return work(i) })
	}
	return workers.Wait()
}
