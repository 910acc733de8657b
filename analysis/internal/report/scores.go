package report

import (
	"cmp"
	"context"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/internal/stage"
)

// scoring is all of a report that follows from the scores. It needs no catalog, and so is made beside that.
type scoring struct {
	benchmarks []ask.Benchmark
	ranked     []rankedBoard                  // for each of those
	ofPapers   map[string][]ask.ScoredDataset // by id
}

func (s *scoring) read(ctx context.Context, q ask.Questions) (err error) {
	if s.benchmarks, err = q.KeptBenchmarks(ctx); err != nil {
		return err
	}
	byKey := make(map[string]*ask.Benchmark, len(s.benchmarks))
	for i, b := range s.benchmarks {
		byKey[b.Key] = &s.benchmarks[i]
	}
	loaded, err := q.LoadedPapers(ctx)
	if err != nil {
		return err
	}
	papers := make([]scoredPaper, len(loaded))
	err = inBatches(len(loaded), func(from, to int) error {
		ids := ask.IDsOf(loaded[from:to])
		digests, err := q.PaperDigests(ctx, ids)
		if err != nil {
			return err
		}
		scored, err := q.ScoresOf(ctx, ids, digests, byKey)
		for i := range scored {
			papers[from+i] = scoredPaper{LoadedPaper: loaded[from+i], digest: digests[i], datasets: scored[i]}
		}
		return err
	})
	if err != nil {
		return err
	}
	s.ofPapers = make(map[string][]ask.ScoredDataset, len(papers))
	for _, p := range papers {
		s.ofPapers[p.ID] = p.datasets
	}
	s.ranked, err = rank(ctx, q.Memory, s.benchmarks, papers)
	return err
}

type scoredPaper struct {
	ask.LoadedPaper
	digest   stage.Digest // of its relationships
	datasets []ask.ScoredDataset
}

// scorer adds the scores to the catalog's details.
type scorer struct {
	*Report
	scored    map[string][]ask.ScoredDataset // by the paper's id
	ofMarkers []MarkerDetails
}

// addScores completes the details and, unless the report is live, packs them. It needs the catalog.
func (r *Report) addScores(ctx context.Context, s scoring) error {
	d := &scorer{Report: r, scored: s.ofPapers, ofMarkers: slices.Clone(r.catalog.OfMarkers)}
	d.addBoards(s)
	if r.scores = d; r.how.Live { // Part packs each when it is asked for
		d.addReview()
		return nil
	}
	return d.pack(ctx)
}

func (d *scorer) pack(ctx context.Context) error {
	d.Parts = make([]Part, d.Page.PaperParts+d.Page.MarkerParts)
	return inParallel(len(d.Parts), func(part int) (err error) {
		if part < d.Page.PaperParts {
			d.Parts[part], err = d.paperPart(part)
		} else {
			number := part - d.Page.PaperParts
			d.Parts[part], err = partOf(d.ask.Memory, markersPart, number, InPart(d.ofMarkers, number, d.Page.MarkerParts))
		}
		return cmp.Or(err, ctx.Err())
	})
}

func (d *scorer) paperPart(number int) (Part, error) {
	details := InPart(d.catalog.OfPapers, number, d.Page.PaperParts)
	borrowed := InPart(d.catalog.Borrowed, number, d.Page.PaperParts)
	for i, p := range InPart(d.catalog.Loaded, number, d.Page.PaperParts) {
		details[i].Scores = d.shownScores(ask.MainScoresOf(d.scored[p.ID], borrowed[i]))
	}
	return partOf(d.ask.Memory, papersPart, number, details)
}

func (d *scorer) shownScores(scores []ask.MainScore) (shown []MainScore) {
	for _, s := range scores {
		shown = append(shown, MainScore{
			Marker: d.places.MarkerPlace(s.DatasetKey), Dataset: s.Dataset, Metric: s.Metric, Method: s.Method, Printed: s.Printed,
			Setting: s.Setting, Rival: s.Rival, RivalPrinted: s.RivalPrinted, Table: s.Table, Page: s.Page, Address: s.Address, Checked: s.Checked,
		})
	}
	return shown
}
