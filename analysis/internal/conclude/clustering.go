package conclude

import (
	"context"

	"github.com/markergraph/markergraph/analysis/internal/cluster"
	"github.com/markergraph/markergraph/analysis/internal/sparse"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/output/progress"
)

// sceneKind is a kind of cluster, but not of marker.
const sceneKind = "scene"

// namedMembers is how many members a cluster's node lists: enough to tell what it is about in one line.
const namedMembers = 8

// grouping is the clusters of methods, metrics and scenes, and the place of each paper.
type grouping struct {
	clusters []*cluster.Cluster
	placings []cluster.Placing
}

// group needs no database.
func (u *corpus) group(ctx context.Context, o Options, part *progress.Part) (grouping, error) {
	builtin, _, err := model.Load("")
	if err != nil {
		return grouping{}, err
	}
	options := cluster.Options{
		Methods: o.MethodClusters, Metrics: o.MetricClusters, Scenes: o.SceneClusters,
		Seed: o.Seed, Plain: o.Plain, Words: &builtin.Vocabulary, Progress: part.Set,
	}
	done := make(chan grouping, 1)
	go func() { // it cannot be stopped, so an interrupted run leaves it behind
		markers, papers := u.toCluster()
		clusters, placings := cluster.Run(markers, papers, options)
		done <- grouping{clusters: clusters, placings: placings}
	}()
	select {
	case g := <-done:
		return g, nil
	case <-ctx.Done():
		return grouping{}, ctx.Err()
	}
}

func (u *corpus) toCluster() (markers []cluster.Marker, papers []cluster.Paper) {
	place := make(map[string]int32, len(u.Markers))
	for i, m := range u.Markers {
		place[m.Key] = int32(i)
		kind, _ := marker.ParseKind(m.Kind) // the linker wrote it
		markers = append(markers, cluster.Marker{
			Key: m.Key, Name: m.Name, Kind: kind, Type: m.Type, Papers: m.Papers, Origin: m.Origin, OriginTitle: m.OriginTitle,
			Parents: m.Parents, FormerName: m.FormerName,
		})
	}
	for _, own := range u.Papers {
		p := cluster.Paper{ID: own.ID, Title: own.Title, Cites: own.usage.Cites, Task: own.Task}
		for _, use := range own.usage.Uses {
			at, effective := place[use.Key]
			if effective {
				p.Uses = append(p.Uses, sparse.Entry{At: at, Value: float32(use.Methodology) + float32(use.Experiment)})
			}
			if effective && use.Compared {
				p.Compared = append(p.Compared, sparse.Entry{At: at, Value: 1})
			}
		}
		papers = append(papers, p)
	}
	return markers, papers
}

// storeClusters stores the clusters and their members, and notes each marker's cluster among its figures.
func (a *analyser) storeClusters(ctx context.Context, g grouping) error {
	occurrences := map[*cluster.Cluster]int64{} // of its scenes, in all papers
	for _, p := range g.placings {
		for c, scenes := range p.Touches {
			occurrences[c] += int64(scenes)
		}
	}
	clusters, scenes := concludedNodes{}, concludedNodes{}
	var members []concludedEdge
	for _, c := range g.clusters {
		clusters[c.ID] = clusterNode(c, occurrences[c])
		for _, m := range c.Members {
			members = append(members, concludedEdge{From: m.Key, To: c.ID})
			if c.Kind == sceneKind {
				scenes[m.Key] = properties{"name": m.Name, "papers": int64(m.Papers)}
			} else {
				a.markers.set(m.Key, "cluster", c.ID)
			}
		}
	}
	return inTurn(
		func() error { return clusters.store(ctx, a.db, clusterNodes) },
		func() error { return scenes.store(ctx, a.db, sceneNodes) },
		func() error { return a.held.replace(ctx, a.db, "IN_CLUSTER", members) },
	)
}

func clusterNode(c *cluster.Cluster, occurrences int64) properties {
	named := []any{}
	for _, m := range c.Members[:min(len(c.Members), namedMembers)] {
		named = append(named, m.Name)
	}
	node := properties{"kind": c.Kind, "name": c.Name, "size": int64(len(c.Members)), "papers": int64(c.Papers), "members": named}
	if c.Kind == sceneKind {
		node["x"], node["y"], node["occurrences"] = c.X, c.Y, occurrences
	}
	return node
}

// storePlacings stores each paper's scene cluster with its other figures, and how many of its scenes lie in each cluster.
func (a *analyser) storePlacings(ctx context.Context, placings []cluster.Placing) error {
	var touches, placed []concludedEdge
	for i, p := range placings {
		for c, scenes := range p.Touches {
			touches = append(touches, concludedEdge{From: a.ids[i], To: c.ID, Properties: properties{"scenes": int64(scenes)}})
		}
		if p.Scene != nil {
			a.papers.set(a.ids[i], "scene", p.Scene.ID)
			placed = append(placed, concludedEdge{From: a.ids[i], To: p.Scene.ID})
		}
	}
	return inTurn(
		func() error { return a.storeFigures(ctx, a.papers, paperNodes) },
		func() error { return a.held.replace(ctx, a.db, "TOUCHES", touches) },
		func() error { return a.held.replace(ctx, a.db, "IN_SCENE", placed) },
	)
}
