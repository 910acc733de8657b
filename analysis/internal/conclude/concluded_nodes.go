package conclude

import (
	"context"
	"maps"
	"reflect"
	"slices"

	"github.com/markergraph/markergraph/internal/neo"
)

// An analysis writes only what differs from the last one. A crash at any point leaves a graph from which the next goes on.

// properties must have the types in which Neo4j gives them back: whole numbers are int64, and lists are []any.
type properties = map[string]any

// nodeSort names the nodes of one label, and ends the names of their queries.
type nodeSort string

// The sorts of nodes. An analysis makes clusters and scenes, and only adds figures to the others.
const (
	markerNodes  nodeSort = "markers"
	paperNodes   nodeSort = "papers"
	clusterNodes nodeSort = "clusters"
	sceneNodes   nodeSort = "scenes"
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

// store replaces the last analysis's conclusions on one sort of node.
// clusterNodes and scenes that are no longer wanted stay, without properties, until dropWithdrawn.
func (n concludedNodes) store(ctx context.Context, db *neo.DB, sort nodeSort) error {
	held := concludedNodes{}
	if err := held.read(ctx, db, "conclusions/held_"+string(sort), nil); err != nil {
		return err
	}
	var rows []neo.Params
	changes := n.changesFrom(held)
	for _, id := range slices.Sorted(maps.Keys(changes)) {
		rows = append(rows, neo.Params{"id": id, "properties": changes[id]})
	}
	return neo.WriteRows(ctx, db, "conclusions/put_"+string(sort), rows)
}

// changesFrom returns the properties that differ from the held ones, with nil for each that is gone.
func (n concludedNodes) changesFrom(held concludedNodes) concludedNodes {
	changes := concludedNodes{}
	for id, own := range n {
		for name, value := range own {
			if !reflect.DeepEqual(held[id][name], value) {
				changes.set(id, name, value)
			}
		}
	}
	for id, own := range held {
		for name := range own {
			if n[id][name] == nil {
				changes.set(id, name, nil)
			}
		}
	}
	return changes
}

// dropWithdrawn deletes the clusters and scenes that are no longer wanted. It comes last, since heldEdges may point to their relationships.
func dropWithdrawn(ctx context.Context, db *neo.DB) error {
	return db.Write(ctx, "conclusions/drop_withdrawn", nil)
}
