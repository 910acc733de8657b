package conclude

import (
	"context"
	"maps"
	"reflect"
	"slices"

	"github.com/markergraph/markergraph/internal/delta"
	"github.com/markergraph/markergraph/internal/neo"
)

// An analysis writes only what differs from the last one. A crash at any point leaves a graph from which the next goes on.

// properties must have the types in which Neo4j gives them back: whole numbers are int64, and lists are []any.
type properties = map[string]any

// nodeLabel names the nodes of one label, and ends the names of their queries.
type nodeLabel string

// The labels. An analysis makes clusters and scenes, and only adds figures to the others.
const (
	markerNodes  nodeLabel = "markers"
	paperNodes   nodeLabel = "papers"
	clusterNodes nodeLabel = "clusters"
	sceneNodes   nodeLabel = "scenes"
)

// concludedNodes holds the concluded properties of some nodes, by their ids or keys.
type concludedNodes map[string]properties

// set gives a node a property.
func (n concludedNodes) set(id, name string, value any) {
	if n[id] == nil {
		n[id] = properties{}
	}
	n[id][name] = value
}

// read adds the answer of a query, whose columns are id and properties. It leaves out nulls.
func (n concludedNodes) read(ctx context.Context, db *neo.DB, query string, params neo.Params) error {
	type row struct {
		ID         string
		Properties properties
	}
	return neo.Each(ctx, db, query, params, func(r row) {
		for name, value := range r.Properties {
			if value != nil {
				n.set(r.ID, name, value)
			}
		}
	})
}

// store replaces the last analysis's conclusions on the nodes of one label.
// Clusters and scenes that are no longer wanted stay, without properties, until dropWithdrawn.
func (n concludedNodes) store(ctx context.Context, db *neo.DB, label nodeLabel) error {
	held := concludedNodes{}
	if err := held.read(ctx, db, "conclusions/held_"+string(label), nil); err != nil {
		return err
	}
	return n.replace(ctx, db, label, held)
}

func (n concludedNodes) replace(ctx context.Context, db *neo.DB, label nodeLabel, held concludedNodes) error {
	var rows []neo.Params
	changes := n.changesFrom(held)
	for _, id := range slices.Sorted(maps.Keys(changes)) {
		rows = append(rows, neo.Params{"id": id, "properties": changes[id]})
	}
	return neo.WriteRows(ctx, db, "conclusions/put_"+string(label), rows)
}

// changesFrom returns the properties that differ from the held ones, with nil for each that is gone. It uses those up.
func (n concludedNodes) changesFrom(held concludedNodes) concludedNodes {
	changes := concludedNodes{}
	for id, own := range n {
		rule := delta.Rule[string, string, any]{
			Key:  func(name string) string { return name },
			Same: func(name string, stored any) bool { return reflect.DeepEqual(own[name], stored) },
		}
		for _, name := range rule.Subtract(held[id], slices.Collect(maps.Keys(own))) {
			changes.set(id, name, own[name])
		}
	}
	for id, stale := range held {
		for name := range stale {
			changes.set(id, name, n[id][name])
		}
	}
	return changes
}

// dropWithdrawn deletes the clusters and scenes that are no longer wanted. It comes last, since heldEdges may point to their relationships.
func dropWithdrawn(ctx context.Context, db *neo.DB) error {
	return db.Write(ctx, "conclusions/drop_withdrawn", nil)
}
