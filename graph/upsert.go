package graph

import (
	"cmp"
	"context"
	"hash/fnv"
	"maps"
	"slices"
	"strings"

	"github.com/segmentio/encoding/json"

	"github.com/markergraph/markergraph/graph/internal/link"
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

func markerRow(m *link.Marker) neo.Params {
	row := neo.Params{
		"key": m.Key, "kind": m.Kind.String(), "name": m.Name, "aliases": m.Aliases, "papers": m.Papers,
		"lookup": strings.Join(m.Lookup, " "), "spelled": m.Spelled, "early": table.OrNull(m.Early),
		"years": append([]int{}, m.Years...), "papersByYear": append([]int{}, m.ByYear...),
		"compared": table.OrNull(m.Compared), "voters": nil,
	}
	if voters := m.Voters(); voters != nil {
		row["voters"] = voters
	}
	return row
}

func paperRow(w *link.Work) neo.Params {
	row := neo.Params{
		"id": w.ID, "title": w.Title, "authors": w.Authors, "year": table.OrNull(w.Year), "yearSource": table.OrNull(w.YearSource), "venue": table.OrNull(w.Venue),
		"venueSource": table.OrNull(w.VenueSource), "doi": table.OrNull(w.DOI), "arxiv": table.OrNull(w.ArXiv), "country": table.OrNull(w.FirstCountry),
		"inCorpus": w.Source() != nil, "file": nil, "reader": nil, "files": nil, "hashes": nil,
	}
	if source := w.Source(); source != nil {
		var files, hashes []string
		for _, v := range w.Versions {
			files, hashes = append(files, v.File), append(hashes, v.Hash)
		}
		row["file"], row["reader"], row["files"], row["hashes"] = source.File, source.Reader, files, hashes
	}
	return row
}

// held is a node as it is stored.
type held struct {
	digest, links int64
	inCorpus      bool
}

// upsert writes nodes, then relationships, and deletes last, so that nothing points into the void.
func (r *Run) upsert(ctx context.Context, g *link.Graph) error {
	markers, err := upsertNodes(ctx, r, "markers", "key", g.Markers, markerRow)
	if err != nil {
		return err
	}
	for _, m := range g.Markers {
		delete(markers, m.Key)
	}
	markers, g.Markers = maps.Collect(maps.All(markers)), nil // frees the memory for the long step below
	papers, err := upsertNodes(ctx, r, "papers", "id", g.Works, paperRow)
	if err != nil {
		return err
	}
	// Filling a text index is much quicker than keeping it up, and the server does it while relationships are written.
	if err := r.conn().Write(ctx, "schema/search", nil); err != nil {
		return err
	}
	if err := r.upsertEdges(ctx, g.Works, papers); err != nil {
		return err
	}
	added, removed := 0, 0
	for _, w := range g.Works {
		if is, was := w.Source() != nil, papers[w.ID].inCorpus; is && !was {
			added++
		} else if was && !is {
			removed++
		}
		delete(papers, w.ID)
	}
	for query, gone := range map[string]map[string]held{"link/drop_markers": markers, "link/drop_papers": papers} {
		var ids []any
		for id, h := range gone {
			if ids = append(ids, id); h.inCorpus {
				removed++
			}
		}
		if err := neo.WriteRows(ctx, r.conn(), query, ids); err != nil {
			return err
		}
	}
	r.conn().Record("newPapers", added)
	r.conn().Record("removedPapers", removed)
	if err := r.conn().Write(ctx, "link/drop_places", nil); err != nil {
		return err
	}
	return r.conn().Write(ctx, "schema/await", nil)
}

// upsertNodes writes the nodes that differ, and returns all that were stored before.
func upsertNodes[T any](ctx context.Context, r *Run, plural, id string, all []T, describe func(T) neo.Params) (map[string]held, error) {
	before := map[string]held{}
	err := r.each(ctx, "link/held_"+plural, nil, func(row []any) {
		before[row[0].(string)] = held{row[1].(int64), int64(table.Int(row[2])), row[3] == true}
	})
	step := r.step("Writing "+plural, len(all))
	defer step.End()
	var writing background
	for chunk := range slices.Chunk(all, 4000) {
		if err != nil {
			break
		}
		var fresh, altered []any
		for _, node := range chunk {
			row := describe(node)
			row["digest"] = digest(row)
			if old, found := before[row[id].(string)]; !found {
				fresh = append(fresh, row)
			} else if row["digest"] != old.digest {
				altered = append(altered, row)
			}
		}
		step.Add(len(chunk))
		err = writing.start(func() error {
			if err := neo.WriteRows(ctx, r.conn(), "link/new_"+plural, fresh); err != nil {
				return err
			}
			return neo.WriteRows(ctx, r.conn(), "link/put_"+plural, altered)
		})
	}
	return before, cmp.Or(writing.Wait(), err)
}
