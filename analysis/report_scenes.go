package analysis

import (
	"context"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/report"
	"github.com/markergraph/markergraph/internal/neo"
)

// addScenes fills the scene clusters, each with the markers that its papers use most. It needs the markers.
func (r *reporter) addScenes(ctx context.Context) (err error) {
	if r.page.Scenes, err = neo.All[report.Scene](ctx, r.ask.db(), "report/scene_years", nil); err != nil {
		return err
	}
	type row struct {
		Scene, Key string
		Papers     int
	}
	return neo.Each(ctx, r.ask.db(), "report/scene_uses", nil, func(use row) {
		scene := &r.page.Scenes[slices.IndexFunc(r.page.Scenes, func(s report.Scene) bool { return s.ID == use.Scene })]
		if place := r.markers.find(use.Key); place != report.Nowhere {
			scene.Uses = append(scene.Uses, report.CoUse{Marker: place, Papers: use.Papers})
		}
	})
}
