package analysis

import (
	"cmp"
	"context"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/cluster"
	"github.com/markergraph/markergraph/analysis/internal/sparse"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/store"
)

// clusterInput reads what clustering needs, in an order that does not depend on how it is stored.
func clusterInput(ctx context.Context, db store.Reader, ids []any) (markers []cluster.Marker, papers []cluster.Paper, err error) {
	at := map[any]int32{}
	err = db.Each(ctx, "analyse/cluster_markers", nil, func(r []any) {
		kind, _ := marker.ParseKind(r[2].(string))
		at[r[0]] = int32(len(markers))
		markers = append(markers, cluster.Marker{
			Key: r[0].(string), Name: r[1].(string), Kind: kind, Papers: table.Int(r[3]), Origin: table.String(r[4]), OriginTitle: table.String(r[5]),
		})
	})
	if err != nil {
		return nil, nil, err
	}
	err = db.Each(ctx, "analyse/cluster_papers", store.Params{"ids": ids}, func(r []any) {
		p, uses := cluster.Paper{ID: r[0].(string), Title: r[1].(string), Cites: table.Strings(r[3])}, table.List(r[2])
		slices.Sort(p.Cites)
		slices.SortFunc(uses, func(a, b any) int { return cmp.Compare(table.List(a)[0].(string), table.List(b)[0].(string)) })
		for _, use := range uses {
			u := table.List(use)
			if p.Uses = append(p.Uses, sparse.Entry{At: at[u[0]], Value: float32(table.Int(u[1]))}); u[2] == true {
				p.Compared = append(p.Compared, sparse.Entry{At: at[u[0]], Value: 1})
			}
		}
		papers = append(papers, p)
	})
	return markers, papers, err
}

func (a *analyser) cluster(ctx context.Context) error {
	markers, papers, err := clusterInput(ctx, a.Reader, a.papers)
	if err != nil {
		return err
	}
	builtin, _, err := model.Load("")
	if err != nil {
		return err
	}
	var clusters []*cluster.Cluster
	var placings []cluster.Placing
	done := make(chan struct{})
	go func() {
		defer close(done)
		clusters, placings = cluster.Run(markers, papers, cluster.Options{
			Methods: a.MethodClusters, Metrics: a.MetricClusters, Scenes: a.SceneClusters, Seed: a.Seed, Plain: a.Plain, Words: &builtin.Vocabulary,
		})
	}()
	select {
	case <-done:
	case <-ctx.Done():
		return ctx.Err()
	}
	var nodes, members, scenes, placed []any
	for _, c := range clusters {
		var first []string
		for _, m := range c.Members {
			if len(first) < 8 {
				first = append(first, m.Name)
			}
			if c.Kind == "scene" {
				scenes = append(scenes, store.Params{"key": m.Key, "name": m.Name, "papers": m.Papers, "cluster": c.ID})
			} else {
				members = append(members, []string{m.Key, c.ID})
			}
		}
		node := store.Params{"id": c.ID, "kind": c.Kind, "name": c.Name, "size": len(c.Members), "papers": c.Papers, "members": first}
		if nodes = append(nodes, node); c.Kind == "scene" {
			node["x"], node["y"] = c.X, c.Y
		}
	}
	for i, p := range placings {
		row, touches := store.Params{"id": papers[i].ID}, []any{}
		for c, n := range p.Touches {
			row["scene"], touches = p.Scene.ID, append(touches, []any{c.ID, n})
		}
		row["touches"], placed = touches, append(placed, row)
	}
	return inTurn(
		func() error { return a.WriteRows(ctx, "analyse/clusters_put", nodes) },
		func() error { return a.WriteRows(ctx, "analyse/members_put", members) },
		func() error { return a.WriteRows(ctx, "analyse/scenes_put", scenes) },
		func() error { return a.WriteRows(ctx, "analyse/paper_scenes_put", placed) },
	)
}
