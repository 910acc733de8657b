package ask

import (
	"cmp"
	"context"
	"fmt"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// clusterName is the row of ask/cluster_of. It is zero if there is no such cluster.
type clusterName struct{ ID, Name string }

// Cluster is a cluster of methods, metrics or scenes.
type Cluster struct {
	ID, Kind, Name string
	Size, Papers   int
	Members        []string // the most used
}

// Clusters lists the clusters. Kind may be method, metric or scene.
func (q Questions) Clusters(ctx context.Context) (*table.Answer[Cluster], error) {
	return counted[Cluster](ctx, q, "ask/clusters", nil, func(a noter, c coverage) {
		if q.Kind == "" || q.Kind == sceneKind {
			c.leftOut(a, c.NoScene, "a scene (an effective dataset and an effective metric) in a cluster that they fit")
		}
		if q.Kind == "" || q.Kind == methodKind {
			a.Notef("A method that fits no cluster stays outside.")
		}
		ifEmpty(a, "clusters are made of markers that two papers use, and there are too few")
	})
}

// Member is a marker or a scene in a cluster.
type Member struct {
	Cluster, Name string
	Papers        int
	OriginYear    int `table:",null"`
}

// Cluster lists the members of the cluster that has an id or a name, or holds the named marker.
func (q Questions) Cluster(ctx context.Context, name string) (*table.Answer[Member], error) {
	if q.Kind == sceneKind {
		q.Kind = datasetKind
	}
	m, notes, notAMarker := q.first(ctx, name) // it may still be a cluster's name
	own, err := neo.One[clusterName](ctx, q.db(), "ask/cluster_of", neo.Params{"name": name, "key": m.Key})
	if err != nil {
		return nil, err
	}
	if own.ID == "" && m.General {
		return nil, fmt.Errorf("%q is in no cluster: it is %s", m.Name, marker.GeneralTerm)
	}
	if own.ID == "" {
		return nil, cmp.Or(notAMarker,
			fmt.Errorf("the %s %s is in no cluster: it fits none, or fewer than two papers use it", m.Kind, m.Name))
	}
	a, err := read[Member](ctx, q, "ask/cluster", neo.Params{"id": own.ID})
	a.Notes = notes
	a.Notef("Cluster %s: %s.", own.ID, own.Name)
	return a, err
}

// Scene is a cluster of research scenes.
type Scene struct {
	ID, Name string
	Papers   int
	X, Y     float64 // its place on the map, from 0 to 1
	Members  []string
	Years    []YearCount
	Sources  []Source
	Uses     []SceneUse `table:",optional"` // of each kind, the most used first
	TakenUp  []TakenUp  `table:",optional"` // the most used first
}

// TakenUp is a method that counts for a Source, which has that id.
type TakenUp struct{ Source, Method string }

// YearCount is how many papers of a year use a marker, or belong to a scene cluster.
type YearCount struct{ Year, Papers int }

// SceneUse is a marker, and how many papers of a scene cluster use it.
type SceneUse struct {
	Key    string
	Papers int
}

// Source is a scene cluster whose methods another takes up.
type Source struct {
	ID         string
	Pairs      int // of a paper, and the origin of a method that it uses
	Divergence float64
}

// Scenes returns the clusters of scenes in more detail than Clusters, the largest first. Collection.AddUses completes them.
func (q Questions) Scenes(ctx context.Context) ([]Scene, error) {
	type row struct {
		Scene   string
		TakenUp []TakenUp
	}
	takenUp := map[string][]TakenUp{}
	if err := neo.Each(ctx, q.db(), "ask/taken_up", nil, func(r row) { takenUp[r.Scene] = r.TakenUp }); err != nil {
		return nil, err
	}
	all, err := neo.All[Scene](ctx, q.db(), "ask/scenes", nil)
	for i := range all {
		all[i].TakenUp = takenUp[all[i].ID]
	}
	return all, err
}
