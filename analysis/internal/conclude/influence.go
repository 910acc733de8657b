package conclude

import (
	"cmp"
	"context"

	"github.com/markergraph/markergraph/internal/neo"
)

// influence finds the terms of formulas (1)-(3). It needs the scene clusters.
func (a *analyser) influence(ctx context.Context) error {
	methods, err := a.placeOrigins(ctx)
	if err != nil {
		return err
	}
	placed := neo.Params{"methods": methods}
	return inTurn(
		func() error { return a.storeEdges(ctx, "OVERLAPS", "analyse/divergence", nil) },
		func() error { return a.storeEdges(ctx, "INFLUENCES", "analyse/influence_scenes", placed) },
		func() error { return a.markers.read(ctx, a.db, "analyse/influence_methods", placed) },
	)
}

// placeOrigins notes on each method the scene cluster of its origin, and returns them as {key, scene}.
func (a *analyser) placeOrigins(ctx context.Context) ([]neo.Params, error) {
	type origin struct {
		Keys  []string // of its methods
		Scene string
		Users []sceneUsers
	}
	methods := []neo.Params{}
	err := neo.Each(ctx, a.db, "analyse/origin_scenes", neo.Params{"keys": a.methods}, func(o origin) {
		scene := cmp.Or(o.Scene, earliestScene(o.Users))
		if scene == "" {
			return
		}
		for _, key := range o.Keys {
			a.markers.set(key, "originScene", scene)
			a.markers.set(key, "originSceneInferred", o.Scene == "")
			methods = append(methods, neo.Params{"key": key, "scene": scene})
		}
	})
	return methods, err
}

// sceneUsers is how many papers of a year and a scene cluster use an origin's methods.
type sceneUsers struct {
	Year, Papers int
	Scene        string
}

// earliestUsers is how many papers are enough to tell an origin's scene. One alone may be a stray.
const earliestUsers = 3

// earliestScene takes users by rising year. It returns the scene cluster that has most of them in the first years that have enough,
// or "" if there are none. Of equals, it takes the one that got there first.
func earliestScene(users []sceneUsers) (best string) {
	papers, all := map[string]int{}, 0
	for i, u := range users {
		if all >= earliestUsers && u.Year > users[i-1].Year {
			break
		}
		papers[u.Scene] += u.Papers
		if all += u.Papers; papers[u.Scene] > papers[best] {
			best = u.Scene
		}
	}
	return best
}
