package conclude

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/delta"
	"github.com/markergraph/markergraph/internal/neo"
)

// concludedEdge is a concluded relationship, between the ids, keys or codes of two nodes.
type concludedEdge struct {
	From, To   string
	Properties properties
}

// edgeIdentity is the same for two edges of a type that need no write to make one of the other.
type edgeIdentity struct{ from, to, properties string }

func (e concludedEdge) identity() edgeIdentity {
	id := edgeIdentity{from: e.From, to: e.To}
	if len(e.Properties) > 0 {
		id.properties = fmt.Sprint(e.Properties) // in the order of their names
	}
	return id
}

// heldEdges has the element id of each relationship that the last analysis concluded, by type.
type heldEdges map[string]map[edgeIdentity]string

func readHeldEdges(ctx context.Context, db *neo.DB, of *neo.Layer) (heldEdges, error) {
	type row struct {
		concludedEdge
		Type, Element string
	}
	held := heldEdges{}
	return held, neo.Each(ctx, db, "conclusions/held_edges", neo.Params{"types": of.Words}, func(r row) {
		if held[r.Type] == nil {
			held[r.Type] = map[edgeIdentity]string{}
		}
		maps.DeleteFunc(r.Properties, func(_ string, value any) bool { return value == nil })
		id := r.identity()
		if _, twice := held[r.Type][id]; twice {
			id = edgeIdentity{properties: r.Element} // no edge is wanted under this, so the copy goes
		}
		held[r.Type][id] = r.Element
	})
}

// replace makes the relationships of one type those that are wanted. Call it once for each type.
func (h heldEdges) replace(ctx context.Context, db *neo.DB, kind string, wanted []concludedEdge) error {
	missing, err := h.dropOthers(ctx, db, kind, wanted)
	if err != nil {
		return err
	}
	return putEdges(ctx, db, kind, missing)
}

// dropOthers deletes the relationships of one type that are not wanted, and returns the wanted ones that are missing.
func (h heldEdges) dropOthers(ctx context.Context, db *neo.DB, kind string, wanted []concludedEdge) ([]concludedEdge, error) {
	held := h[kind]
	delete(h, kind)
	missing := delta.Rule[concludedEdge, edgeIdentity, string]{Key: concludedEdge.identity}.Subtract(held, wanted)
	return missing, neo.WriteRows(ctx, db, "conclusions/drop_edges", slices.Sorted(maps.Values(held)))
}

func putEdges(ctx context.Context, db *neo.DB, kind string, edges []concludedEdge) error {
	var rows []neo.Params
	for _, e := range edges {
		if e.Properties == nil {
			e.Properties = properties{}
		}
		rows = append(rows, neo.Params{"from": e.From, "to": e.To, "properties": e.Properties})
	}
	return neo.WriteRows(ctx, db, "conclusions/put_"+strings.ToLower(kind), rows)
}
