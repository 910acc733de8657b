package report

import (
	"context"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/analysis/internal/network"
)

// addLineages gives each method the edges and the picture that `lineage --format svg` gives.
func (d *detailer) addLineages(ctx context.Context) error {
	lineageOf, err := ask.Questions{DB: d.ask.DB, Limit: pictureArrows}.Lineages(ctx)
	if err != nil {
		return err
	}
	var places []int
	var lineages []*network.Edges
	for place, m := range d.all.Markers {
		if edges := lineageOf(m.Key, m.Name); len(edges.Rows) > 0 {
			places, lineages = append(places, place), append(lineages, edges)
		}
	}
	return inParallel(len(places), func(i int) error {
		edges, own := lineages[i], &d.ofMarkers[places[i]]
		for _, e := range edges.Rows {
			own.Lineage = append(own.Lineage, Descent{
				From: e.From, To: e.To, FromMarker: d.all.MarkerPlace(e.FromKey), ToMarker: d.all.MarkerPlace(e.ToKey),
				Paper: d.all.PaperPlace(e.PaperID), Page: e.Page, Sentence: e.Evidence, Inferred: e.Inferred, Basis: e.Basis,
			})
		}
		picture, err := arrange(ctx, network.Lineage(edges.Table()), d.all.Markers[places[i]].Name, triesEach(len(places)))
		own.Omitted, own.Picture = edges.Omitted, []Picture{picture}
		return err
	})
}
