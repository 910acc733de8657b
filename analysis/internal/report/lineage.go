package report

import (
	"context"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/analysis/internal/network"
)

// addLineages gives each method its lineage, unless the report is live.
func (d *detailer) addLineages(ctx context.Context) (err error) {
	if d.lineageOf, err = (ask.Questions{DB: d.ask.DB, Limit: pictureArrows}).Lineages(ctx); err != nil || d.how.Live {
		return err
	}
	var places []int
	var lineages []*network.Edges
	for place, m := range d.all.Markers {
		if edges := d.lineageOf(m.Key, m.Name); len(edges.Rows) > 0 {
			places, lineages = append(places, place), append(lineages, edges)
		}
	}
	return inParallel(len(places), func(i int) error {
		return d.addLineage(ctx, &d.ofMarkers[places[i]], d.all.Markers[places[i]].Name, lineages[i], triesEach(len(places)))
	})
}

// addLineage gives a method the edges and the picture that `lineage --format svg` gives.
func (r *Report) addLineage(ctx context.Context, own *MarkerDetails, name string, edges *network.Edges, tries int) error {
	if len(edges.Rows) == 0 {
		return nil
	}
	for _, e := range edges.Rows {
		own.Lineage = append(own.Lineage, Descent{
			From: e.From, To: e.To, FromMarker: r.places.MarkerPlace(e.FromKey), ToMarker: r.places.MarkerPlace(e.ToKey),
			Paper: r.places.PaperPlace(e.PaperID), Page: e.Page, Sentence: e.Evidence, Inferred: e.Inferred, Basis: e.Basis,
		})
	}
	picture, err := arrange(ctx, r.memory(), network.Lineage(edges.Table()), name, tries)
	own.Omitted, own.Picture = edges.Omitted, []Picture{picture}
	return err
}
