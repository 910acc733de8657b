package analysis

import (
	"cmp"
	"context"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/cluster"
	"github.com/markergraph/markergraph/analysis/internal/sparse"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/neo"
)

// namedMembers is how many members a cluster's node lists: enough to tell what it is about in one line.
const namedMembers = 8

// cluster groups methods, metrics and scenes, and stores the groups.
func (a *analyser) cluster(ctx context.Context) error {
	markers, err := a.effectiveMarkers(ctx)
	if err != nil {
		return err
	}
	papers, err := a.papersUsing(ctx, markers)
	if err != nil {
		return err
	}
	builtin, _, err := model.Load("")
	if err != nil {
		return err
	}
	options := cluster.Options{
		Methods: a.options.MethodClusters, Metrics: a.options.MetricClusters, Scenes: a.options.SceneClusters,
		Seed: a.options.Seed, Plain: a.options.Plain, Words: &builtin.Vocabulary,
	}
	var clusters []*cluster.Cluster
	var placings []cluster.Placing
	done := make(chan struct{})
	go func() { // it cannot be stopped, so an interrupted run leaves it behind
		defer close(done)
		clusters, placings = cluster.Run(markers, papers, options)
	}()
	select {
	case <-done:
	case <-ctx.Done():
		return ctx.Err()
	}
	if err := a.storeClusters(ctx, clusters); err != nil {
		return err
	}
	return a.storePlacings(ctx, papers, placings)
}

func (a *analyser) effectiveMarkers(ctx context.Context) (markers []cluster.Marker, err error) {
	type row struct {
		Key, Name, Kind     string
		Papers              int
		Origin, OriginTitle string
	}
	err = neo.Each(ctx, a.db, "analyse/cluster_markers", nil, func(r row) {
		kind, _ := marker.ParseKind(r.Kind) // the linker wrote it
		markers = append(markers, cluster.Marker{
			Key: r.Key, Name: r.Name, Kind: kind, Papers: r.Papers, Origin: r.Origin, OriginTitle: r.OriginTitle,
		})
	})
	return markers, err
}

// papersUsing returns the loaded papers with their uses of the markers, in an order that does not depend on how they are stored.
func (a *analyser) papersUsing(ctx context.Context, markers []cluster.Marker) (papers []cluster.Paper, err error) {
	place := make(map[string]int32, len(markers))
	for i, m := range markers {
		place[m.Key] = int32(i)
	}
	byKey := func(x, y sparse.Entry) int { return cmp.Compare(markers[x.At].Key, markers[y.At].Key) }
	type row struct {
		ID, Title             string
		Used, Compared, Cites []string
		Mentions              []int // of each that is used
	}
	err = neo.Each(ctx, a.db, "analyse/cluster_papers", neo.Params{"ids": a.papers}, func(r row) {
		p := cluster.Paper{ID: r.ID, Title: r.Title, Cites: r.Cites}
		for i, key := range r.Used {
			p.Uses = append(p.Uses, sparse.Entry{At: place[key], Value: float32(r.Mentions[i])})
		}
		for _, key := range r.Compared {
			p.Compared = append(p.Compared, sparse.Entry{At: place[key], Value: 1})
		}
		slices.Sort(p.Cites)
		slices.SortFunc(p.Uses, byKey)
		slices.SortFunc(p.Compared, byKey)
		papers = append(papers, p)
	})
	return papers, err
}

func (a *analyser) storeClusters(ctx context.Context, clusters []*cluster.Cluster) error {
	var nodes, markers, scenes []neo.Params
	for _, c := range clusters {
		nodes = append(nodes, clusterNode(c))
		for _, m := range c.Members {
			if c.Kind == sceneKind {
				scenes = append(scenes, neo.Params{"key": m.Key, "name": m.Name, "papers": m.Papers, "cluster": c.ID})
			} else {
				markers = append(markers, neo.Params{"key": m.Key, "cluster": c.ID})
			}
		}
	}
	return inTurn(
		func() error { return neo.WriteRows(ctx, a.db, "analyse/clusters_put", nodes) },
		func() error { return neo.WriteRows(ctx, a.db, "analyse/members_put", markers) },
		func() error { return neo.WriteRows(ctx, a.db, "analyse/scenes_put", scenes) },
	)
}

func clusterNode(c *cluster.Cluster) neo.Params {
	var named []string
	for _, m := range c.Members[:min(len(c.Members), namedMembers)] {
		named = append(named, m.Name)
	}
	node := neo.Params{"id": c.ID, "kind": c.Kind, "name": c.Name, "size": len(c.Members), "papers": c.Papers, "members": named}
	if c.Kind == sceneKind {
		node["x"], node["y"] = c.X, c.Y
	}
	return node
}

func (a *analyser) storePlacings(ctx context.Context, papers []cluster.Paper, placings []cluster.Placing) error {
	rows := make([]neo.Params, len(placings))
	for i, p := range placings {
		touches := make([]neo.Params, 0, len(p.Touches))
		for c, scenes := range p.Touches {
			touches = append(touches, neo.Params{"cluster": c.ID, "scenes": scenes})
		}
		rows[i] = neo.Params{"id": papers[i].ID, "touches": touches}
		if len(touches) > 0 {
			rows[i]["scene"] = p.Scene.ID
		}
	}
	return neo.WriteRows(ctx, a.db, "analyse/paper_scenes_put", rows)
}
