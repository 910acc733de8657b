package report

import (
	"context"
	"maps"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/network"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
)

// lineageEdges is how many arrows a method's view draws: as many as `lineage --format svg`.
const lineageEdges = 40

// buildsOn is a row of report/descent.
type buildsOn struct {
	From, To, FromKey, ToKey, Paper, Evidence string
	FromYear, ToYear, Page                    int
}

// addLineages gives each method the edges that Lineage chooses for a picture.
func (d *detailer) addLineages(ctx context.Context) error {
	all, err := d.db().Table(ctx, "report/descent", nil)
	if err != nil {
		return err
	}
	edges, err := table.Decode[buildsOn](all)
	if err != nil {
		return err
	}
	up, down := map[string][]int{}, map[string][]int{} // each method's edges, by its key
	for i, e := range edges {
		up[e.ToKey], down[e.FromKey] = append(up[e.ToKey], i), append(down[e.FromKey], i)
	}
	for place, key := range d.markers.ids {
		rows := reach(key, up, func(row int) string { return edges[row].FromKey })
		maps.Copy(rows, reach(key, down, func(row int) string { return edges[row].ToKey }))
		if len(rows) == 0 {
			continue
		}
		t := &graph.Table{Columns: all.Columns}
		for _, row := range slices.Sorted(maps.Keys(rows)) {
			t.Rows = append(t.Rows, all.Rows[row])
		}
		network.Choice{Focus: d.Page.Markers[place].Name, Limit: lineageEdges}.Lineage(t)
		if d.ofMarkers[place].Lineage, err = d.shownLineage(t); err != nil {
			return err
		}
		d.ofMarkers[place].Omitted = t.Omitted
	}
	return nil
}

// reach returns the edges that can be followed from a method in one direction. Far gives the method at an edge's other end.
func reach(start string, along map[string][]int, far func(row int) string) map[int]bool {
	rows := map[int]bool{}
	for queue := slices.Clone(along[start]); len(queue) > 0; queue = queue[1:] {
		if row := queue[0]; !rows[row] {
			rows[row], queue = true, append(queue, along[far(row)]...)
		}
	}
	return rows
}

func (d *detailer) shownLineage(t *graph.Table) (shown []Descent, err error) {
	edges, err := table.Decode[buildsOn](t)
	for _, e := range edges {
		shown = append(shown, Descent{
			From: e.From, To: e.To, FromMarker: d.markers.find(e.FromKey), ToMarker: d.markers.find(e.ToKey),
			FromYear: e.FromYear, ToYear: e.ToYear, Paper: d.papers.find(e.Paper), Page: e.Page, Sentence: e.Evidence,
		})
	}
	return shown, err
}
