package graph

import (
	"cmp"
	"context"
	"hash/fnv"
	"maps"
	"slices"
	"strings"

	"github.com/segmentio/encoding/json"
	"golang.org/x/sync/errgroup"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/delta"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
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
	plural  string // ends the names of its queries: link/held_, link/new_ and link/put_
	id      func(T) string
	idField string // where a row has the id
	row     func(T) neo.Params
	linked  bool // its queries also write relationships, so it has one writer
}

var (
	markerNodes = nodeKind[*markers.Marker]{
		plural: "markers", id: func(m *markers.Marker) string { return m.Key }, idField: "key", row: markerRow,
	}
	paperNodes = nodeKind[*works.Work]{plural: "papers", id: func(w *works.Work) string { return w.ID }, idField: "id", row: paperRow}
)

func markerRow(m *markers.Marker) neo.Params {
	years, byYear := make([]int32, len(m.Years)), make([]int32, len(m.Years))
	for i, y := range m.Years {
		years[i], byYear[i] = y.Year, y.Papers
	}
	row := neo.Params{
		"key": m.Key, "kind": m.Kind.String(), "name": m.Name, "aliases": m.Aliases, "papers": m.Papers, "general": m.General,
		"lookup": strings.Join(m.Lookup, " "), "spelled": m.Spelled, "early": table.OrNull(m.Early()),
		"years": years, "papersByYear": byYear,
		"type": table.OrNull(m.Type), "compared": table.OrNull(m.Compared), "voters": nil, "partOf": nil,
		"ballot": table.OrNull(m.Ballot), "retrace": table.OrNull(m.Ballot != 0), "noOrigin": table.OrNull(m.NoOrigin),
		"sources": m.Sources, "formerName": table.OrNull(m.FormerName),
	}
	if m.PartOf != nil {
		row["partOf"] = m.PartOf.Key
	}
	if row["noArrows"] = nil; len(m.NoArrows) > 0 {
		row["noArrows"] = m.NoArrows
	}
	if len(m.Voters) > 0 {
		voters := make([]string, len(m.Voters))
		for i, w := range m.Voters {
			voters[i] = w.ID
		}
		row["voters"] = voters
	}
	return row
}

func paperRow(w *works.Work) neo.Params {
	row := neo.Params{
		"id": w.ID, "title": w.Title, "authors": w.Authors,
		"year": table.OrNull(w.Year), "yearSource": table.OrNull(w.YearSource),
		"venue": table.OrNull(w.Venue), "venueSource": table.OrNull(w.VenueSource),
		"doi": table.OrNull(w.DOI), "arxiv": table.OrNull(w.ArXiv), "country": table.OrNull(w.FirstCountry),
		"inCorpus": w.Source != nil, "file": nil, "reader": nil, "files": nil, "hashes": nil, "warnings": nil,
		"supplement": nil, "authorSplits": nil, "fromMetadata": nil, "code": nil, "citers": w.Citers,
	}
	if w.Source != nil {
		var files, hashes []string
		for _, v := range w.Versions {
			files = append(files, v.File)
			hashes = append(hashes, v.Hash)
		}
		row["file"], row["reader"] = w.Source.Header.File, w.Source.Header.Reader
		row["files"], row["hashes"] = files, hashes
		for name, list := range map[string][]string{"warnings": w.Source.Header.Warnings, "authorSplits": w.Splits, "fromMetadata": w.Stated} {
			if len(list) > 0 {
				row[name] = list
			}
		}
		if i := slices.IndexFunc(w.Versions, func(v *extract.Paper) bool { return len(v.Code) > 0 }); i >= 0 {
			row["code"] = w.Versions[i].Code // the file in use may be an anonymous version
		}
		if w.Supplement != nil {
			row["supplement"] = w.Supplement.File
		}
	}
	return row
}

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
	rows := make([]neo.Params, len(nodes))
	for i, node := range nodes {
		rows[i] = k.row(node)
		rows[i]["digest"] = digest(rows[i])
	}
	return delta.Rule[neo.Params, string, heldNode]{
		Key:  func(row neo.Params) string { return row[k.idField].(string) },
		Same: func(row neo.Params, old heldNode) bool { return row["digest"] == old.Digest },
	}.Differing(held, rows)
}
