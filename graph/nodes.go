package graph

import (
	"cmp"
	"context"
	"hash/fnv"
	"maps"
	"slices"

	"github.com/segmentio/encoding/json"
	"golang.org/x/sync/errgroup"

	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/delta"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/stage"
)

// digest stands for what was written, so that only what differs is written again.
func digest(values ...any) int64 {
	sum := fnv.New64a()
	if err := json.NewEncoder(sum).Encode(values); err != nil {
		panic(err) // our own types always encode
	}
	return int64(sum.Sum64() | 1)
}

// nodeKind says how one kind of node is written.
type nodeKind[T any] struct {
	plural string // ends the names of its queries: link/held_, link/new_ and link/put_
	id     func(T) string
	row    func(T) any // a struct of its properties
	linked bool        // its queries also write relationships, so it has one writer
}

var (
	markerNodes = nodeKind[*markers.Marker]{
		plural: "markers", id: func(m *markers.Marker) string { return m.Key }, row: markerRow,
	}
	paperNodes = nodeKind[*works.Work]{plural: "papers", id: func(w *works.Work) string { return w.ID }, row: paperRow}
)

// heldNode is what is stored of a node: the digests of its properties and, for a paper, of its relationships.
type heldNode struct {
	Digest, Links int64
	InCorpus      bool
}

// gone returns the ids of the held nodes that are no longer wanted. It uses the map up.
func (k nodeKind[T]) gone(held map[string]heldNode, wanted []T) []string {
	delta.Rule[T, string, heldNode]{Key: k.id}.Subtract(held, wanted)
	return slices.Collect(maps.Keys(held))
}

// upsert writes the nodes that differ, and returns all that were stored before, by id.
func (k nodeKind[T]) upsert(ctx context.Context, r *Run, all []T, done func(int)) (map[string]heldNode, error) {
	held, err := k.held(ctx, r)
	if err != nil {
		return nil, err
	}
	return held, k.write(ctx, r, all, held, done)
}

func (k nodeKind[T]) write(ctx context.Context, r *Run, all []T, held map[string]heldNode, done func(int)) error {
	writers, failed := errgroup.WithContext(ctx)
	if writers.SetLimit(nodeWriters); k.linked {
		writers.SetLimit(1)
	}
	for batch := range slices.Chunk(all, neo.BatchSize) {
		if failed.Err() != nil {
			break
		}
		writers.Go(func() error {
			defer done(len(batch))
			fresh, altered := k.differing(batch, held)
			if err := neo.WriteRows(ctx, r.conn(), "link/new_"+k.plural, fresh); err != nil {
				return err
			}
			return neo.WriteRows(ctx, r.conn(), "link/put_"+k.plural, altered)
		})
	}
	return cmp.Or(writers.Wait(), ctx.Err())
}

// nodeWriters is how many batches of nodes are written at once. They share no node, so none waits for another.
// Batches of relationships do share nodes, and could deadlock, so those have one writer.
const nodeWriters = 3

// held reads the stored nodes in groups, since the driver takes much longer for a row than for a value.
func (k nodeKind[T]) held(ctx context.Context, r *Run) (map[string]heldNode, error) {
	type group struct {
		InCorpus       bool
		IDs            []string
		Digests, Links []int64
	}
	held := map[string]heldNode{}
	return held, neo.Each(ctx, r.conn(), "link/held_"+k.plural, nil, func(g group) {
		for i, id := range g.IDs {
			held[id] = heldNode{Digest: g.Digests[i], Links: g.Links[i], InCorpus: g.InCorpus}
		}
	})
}

// differing returns the rows of the nodes that are not held, and of those that are held otherwise.
func (k nodeKind[T]) differing(nodes []T, held map[string]heldNode) (fresh, altered []neo.Params) {
	added, changed := delta.Rule[T, string, heldNode]{
		Key: k.id, Same: func(node T, old heldNode) bool { return rowDigest(k.row(node)) == old.Digest },
	}.Differing(held, nodes)
	return k.params(added), k.params(changed)
}

func (k nodeKind[T]) params(nodes []T) []neo.Params {
	all := make([]neo.Params, len(nodes))
	for i, node := range nodes {
		row := k.row(node)
		all[i] = neo.ParamsOf(row)
		all[i]["digest"] = rowDigest(row)
	}
	return all
}

func rowDigest(row any) int64 { return int64(stage.Of(row) | 1) }
