package ask

import (
	"cmp"
	"context"
	"fmt"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/neo"
)

// clusterName is the row of ask/cluster_of. It is zero if there is no such cluster.
type clusterName struct{ ID, Name string }

// Clusters lists the clusters. Kind may be method, metric or scene.
func (q Questions) Clusters(ctx context.Context) (*graph.Table, error) {
	return q.counted(ctx, "ask/clusters", nil, func(t *graph.Table, c coverage) {
		if q.Kind == "" || q.Kind == sceneKind {
			c.leftOut(t, c.NoScene, "a scene (an effective dataset and an effective metric)")
		}
		ifEmpty(t, "clusters are made of markers that two papers use, and there are too few")
	})
}

// Cluster lists the members of the cluster that has an id or a name, or holds the named marker.
func (q Questions) Cluster(ctx context.Context, name string) (*graph.Table, error) {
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
			fmt.Errorf("the %s %s is in no cluster: only the methods, metrics and datasets that two papers use are", m.Kind, m.Name))
	}
	t, err := q.read(ctx, "ask/cluster", neo.Params{"id": own.ID})
	t.Notes = notes
	t.Notef("Cluster %s: %s.", own.ID, own.Name)
	return t, err
}
