package report

import (
	"cmp"
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/analysis/internal/atlas"
)

// citedMarkers is how many of the most used markers get BibTeX in a report that is not complete. An entry takes milliseconds.
const citedMarkers = 2000

// cites reports whether the marker at a place gets BibTeX, if it has an origin. A live report makes it when it is asked for.
func (r *Report) cites(place int) bool {
	return !r.how.Live && (r.Page.Complete || place < citedMarkers)
}

// addOrigins adds the works that markers name, and lets the atlas answer where it does for Trace.
// Its work then comes before the candidates of the votes.
func (r *Report) addOrigins(ctx context.Context) error {
	known, err := atlas.Open(r.ask.Atlas)
	if err != nil {
		return err
	}
	var works errgroup.Group // the database reads them while the atlas is searched
	works.Go(func() (err error) {
		r.Page.Works, err = r.ask.Works(ctx, r.workIDs)
		return err
	})
	var keys []string
	for place, m := range r.Page.Markers {
		if m.Traced && r.cites(place) || ask.AtlasMayAnswer(known, m.Name, m.Status) {
			keys = append(keys, m.Key)
		}
	}
	r.origins, err = r.askKeeping().OriginsIn(ctx, r.all, keys)
	if err = cmp.Or(works.Wait(), err); err != nil {
		return err
	}
	for _, o := range r.origins {
		listed := o.AtlasWork()
		if listed == nil {
			continue
		}
		m := &r.Page.Markers[r.all.MarkerPlace(o.Key)]
		work := ask.Work{Title: listed.Title, Year: listed.Year, DOI: listed.DOI, Arxiv: listed.ArXiv}
		if len(listed.Authors) > 0 {
			work.Author = listed.Authors[0]
		}
		m.Traced, m.ByAtlas, m.Candidates = true, true, slices.Insert(m.Candidates, 0, Candidate{Work: len(r.Page.Works)})
		r.Page.Works = append(r.Page.Works, work)
	}
	return nil
}

// addCitations gives markers that have an origin the entry that Cite gives.
func (d *detailer) addCitations(ctx context.Context) error {
	cited := slices.DeleteFunc(slices.Clone(d.origins), func(o ask.Origin) bool { return !d.cites(d.all.MarkerPlace(o.Key)) })
	entries, err := d.ask.BibTeX(ctx, cited)
	for _, o := range d.origins {
		m := &d.ofMarkers[d.all.MarkerPlace(o.Key)]
		m.AtlasFit, m.BibTeX = o.AtlasFit(), entries[o.Key]
	}
	return err
}

// addVotes gives each marker the sentences that voted for its origin.
func (d *detailer) addVotes(ctx context.Context) error {
	votes, err := d.ask.Votes(ctx, d.all)
	for i := range votes {
		d.ofMarkers[i].Votes = votes[i]
	}
	return err
}
