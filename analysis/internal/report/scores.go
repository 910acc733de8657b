package report

import (
	"cmp"
	"context"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/internal/stage"
)

// scorer adds the scores to the catalog's details.
type scorer struct {
	*Report
	benchmarks []ask.Benchmark
	scored     [][]ask.ScoredDataset // for each paper
	digests    []stage.Digest        // of those
	ofMarkers  []MarkerDetails
}

// addScores completes the details and, unless the report is live, packs them. It needs the catalog.
func (r *Report) addScores(ctx context.Context) (err error) {
	if !r.hasDetails() {
		return nil
	}
	papers := len(r.Page.Papers)
	d := &scorer{
		Report: r, scored: make([][]ask.ScoredDataset, papers), digests: make([]stage.Digest, papers),
		ofMarkers: slices.Clone(r.catalog.OfMarkers),
	}
	if d.benchmarks, err = r.ask.KeptBenchmarks(ctx); err != nil {
		return err
	}
	byKey := make(map[string]*ask.Benchmark, len(d.benchmarks))
	for i, b := range d.benchmarks {
		byKey[b.Key] = &d.benchmarks[i]
	}
	err = inBatches(papers, func(from, to int) error {
		ids, digests, err := r.digestsOf(ctx, from, to)
		if err != nil {
			return err
		}
		scored, err := r.ask.ScoresOf(ctx, ids, digests, byKey)
		copy(d.digests[from:], digests)
		copy(d.scored[from:], scored)
		return err
	})
	if err == nil {
		err = d.addBoards(ctx)
	}
	if r.scores = d; err != nil {
		return err
	}
	if r.how.Live { // Part packs each when it is asked for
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
	for i, scored := range InPart(d.scored, number, d.Page.PaperParts) {
		details[i].Scores = d.shownScores(ask.MainScoresOf(scored))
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
